//go:build unix

package export

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"peel/app/lesson/lessontest"
)

func writeNew(w io.Writer) error {
	_, err := io.WriteString(w, "new")
	return err
}

func TestSavingTreatsFilesAsAnEditorDoes(t *testing.T) {
	defer syscall.Umask(syscall.Umask(0o077))
	dir := t.TempDir()
	in := func(name string) string { return filepath.Join(dir, name) }
	shared := lessontest.File(t, in("shared"), "old")
	locked := lessontest.File(t, in("locked"), "old")
	err := errors.Join(
		os.Chmod(shared, 0o664), os.Chmod(locked, 0o444),
		os.Symlink("shared", in("link")), os.Symlink("new", in("ahead")),
		Guard{}.Save(in("link"), writeNew), Guard{}.Save(in("ahead"), writeNew),
	)
	if err != nil {
		t.Fatal(err)
	}
	for name, mode := range map[string]os.FileMode{"shared": 0o664, "new": 0o600} {
		info, err := os.Lstat(in(name))
		if err != nil || info.Mode() != mode || lessontest.Read(t, in(name)) != "new" {
			t.Errorf("%s is %v, %v", name, info, err)
		}
	}
	err = Guard{}.Save(locked, writeNew)
	left, _ := os.ReadDir(dir)
	if err == nil || !strings.Contains(err.Error(), "read-only") ||
		lessontest.Read(t, locked) != "old" || len(left) != 5 {
		t.Errorf("saving over a read-only file gave %v, and left %v", err, left)
	}
}

func TestAGuardKnowsAnInputUnderAnyNameAndAfterAnEdit(t *testing.T) {
	dir := t.TempDir()
	photo := lessontest.File(t, filepath.Join(dir, "stack.npy"), "one")
	other := lessontest.File(t, filepath.Join(dir, "other.npy"), "two")
	if err := errors.Join(os.Link(photo, photo+".hard"), os.Symlink(photo, photo+".soft")); err != nil {
		t.Fatal(err)
	}
	guard := NewGuard([]string{photo + "#2"})
	if guard.Check(photo+".hard") == nil || guard.Check(photo+".soft") == nil || guard.Check(other) != nil {
		t.Error("the guard mistook a file")
	}
	if guard.Check(lessontest.File(t, photo, "edited")) == nil {
		t.Error("the guard forgot an edited file")
	}
}
