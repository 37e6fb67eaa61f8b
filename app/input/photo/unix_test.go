//go:build unix

package photo

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"peel/app/input"
)

func TestAPipeIsRefusedWithoutWaiting(t *testing.T) {
	folder := t.TempDir()
	pipe := filepath.Join(folder, "pipe.jpg")
	if err := syscall.Mkfifo(pipe, 0o600); err != nil {
		t.Fatal(err)
	}
	refused(t, input.Ref(pipe), "pipe or a device")
	refused(t, os.DevNull, "pipe or a device")
	refs, err := Expand(t.Context(), folder)
	if err == nil {
		t.Errorf("found %v", refs)
	}
}

func TestLinksAreFollowedOnce(t *testing.T) {
	folder, outside := t.TempDir(), t.TempDir()
	write(t, filepath.Join(folder, "a.png"), nil)
	write(t, filepath.Join(outside, "b.png"), nil)
	for link, target := range map[string]string{
		"loop":         folder,
		"more":         outside,
		"more again":   outside,
		"z broken.jpg": "nowhere",
		"self":         "self",
	} {
		if err := os.Symlink(target, filepath.Join(folder, link)); err != nil {
			t.Fatal(err)
		}
	}
	expands(t, folder, "a.png", "more/b.png", "z broken.jpg")
}

func TestAnUnreadableSubfolderIsReportedBesideTheRest(t *testing.T) {
	folder := t.TempDir()
	locked := filepath.Join(folder, "locked")
	write(t, filepath.Join(folder, "z.png"), nil)
	if err := os.Mkdir(locked, 0); err != nil {
		t.Fatal(err)
	}
	_, denied := os.ReadDir(locked) // Nothing is denied to root.
	refs, err := Expand(t.Context(), folder)
	if len(refs) != 1 || (err != nil) != (denied != nil) ||
		err != nil && !strings.Contains(err.Error(), "locked: it cannot be read") {
		t.Errorf("got %v and %v, where listing gave %v", refs, err, denied)
	}
}
