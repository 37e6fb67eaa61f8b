package tour

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"peel/app/export"
	"peel/app/lesson/lessontest"
)

func workOn(photos ...string) string {
	const format = "version = 2\nstudent = 'Ada'\n[[step]]\nlesson = 'mean'\nask = 'Why?'\nphotos = ['%s']\n"
	return fmt.Sprintf(format, strings.Join(photos, "', '"))
}

func zipFile(t *testing.T, path string, entries map[string]string) string {
	t.Helper()
	var content bytes.Buffer
	archive := zip.NewWriter(&content)
	for name, text := range entries {
		entry, err := archive.Create(name)
		if err == nil {
			_, err = entry.Write([]byte(text))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return lessontest.File(t, path, content.String())
}

func pdfFile(t *testing.T, path, work string) string {
	t.Helper()
	printout := export.NewHandout("Work")
	printout.AddPage(nil, nil, nil)
	printout.Attachment = []byte(work)
	if err := (export.Guard{}).Save(path, printout.Write); err != nil {
		t.Fatal(err)
	}
	return path
}

// unpacked returns an archive's tour, and the content of its files by the names that they were given.
func unpacked(t *testing.T, s Submission) (Tour, map[string]string) {
	t.Helper()
	kept := map[string]string{}
	shown, err := s.Unpack(t.Context(), course, func(name string, content []byte) (string, error) {
		kept[name] = string(content)
		return filepath.Join("kept", name), nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return shown, kept
}

func TestASubmissionReachesNoFileOutsideItsFolder(t *testing.T) {
	home := t.TempDir()
	t.Chdir(home)
	private := lessontest.Photo(t, filepath.Join(home, "private.png"), 10)
	own := lessontest.Photo(t, filepath.Join(home, "class", "own.png"), 20)
	folder := filepath.Dir(own)
	if err := os.Symlink(private, filepath.Join(folder, "link.png")); err != nil {
		t.Fatal(err)
	}
	work := workOn(private, "private.png", "../private.png", `..\private.png`, "../../private.png",
		"link.png", "own.png")
	lessontest.File(t, filepath.Join(folder, "a.peel"), work)
	pdfFile(t, filepath.Join(folder, "b.pdf"), work)
	zipFile(t, filepath.Join(folder, "c.zip"), map[string]string{"c.peel": work})

	class := ReadClass(t.Context(), course, []string{folder})
	if len(class.Submissions) != 3 {
		t.Fatal(class.Unread)
	}
	for _, s := range class.Submissions {
		var want []string
		if IsFile(s.Name) {
			want = []string{own}
		}
		if s.Archived() {
			s.Tour, _ = unpacked(t, s)
		}
		found := slices.DeleteFunc(s.Tour.Files(course), func(file string) bool { return CheckFile(file) != nil })
		if !slices.Equal(found, want) {
			t.Errorf("%s reaches %q", s.Name, found)
		}
	}
}

func TestAnArchivesFilesAreUnpackedUnderPlainDistinctNames(t *testing.T) {
	entries := map[string]string{
		`work\a\x.png`: "1",
		"work/b/X.png": "2",
		"../up.png":    "3",
		"work/c.lock":  "4",
		`work\w.peel`:  workOn("a/x.png", `b\X.png`, "../../up.png", "c.lock"),
	}
	class := ReadClass(t.Context(), course, []string{zipFile(t, filepath.Join(t.TempDir(), "a.zip"), entries)})
	_, kept := unpacked(t, class.Submissions[0])
	if len(kept) != 4 || kept["x.png"] != "1" || kept["X 2.png"] != "2" || kept["up.png"] != "3" {
		t.Errorf("it was unpacked as %q", kept)
	}
}

func TestAHugeOrDamagedSubmissionIsRefusedByName(t *testing.T) {
	folder := t.TempDir()
	padding := "version = 2\n#" + strings.Repeat(" ", mostSubmissionBytes/2)
	zipFile(t, filepath.Join(folder, "many.zip"), map[string]string{"a.peel": padding, "b.peel": padding})
	whole := lessontest.Read(t, zipFile(t, filepath.Join(folder, "cut.zip"), map[string]string{"a.peel": workOn("a")}))
	lessontest.File(t, filepath.Join(folder, "cut.zip"), whole[:len(whole)/2])
	lessontest.File(t, filepath.Join(folder, "empty.pdf"), "")
	essay := "work.answer = '" + strings.Repeat("a", mostLetters+1) + "'"
	lessontest.File(t, filepath.Join(folder, "essay.peel"), workOn("a")+essay)

	class := ReadClass(t.Context(), course, []string{folder})
	causes := fmt.Sprint(class.Unread)
	for _, want := range []string{
		"many.zip: a tour can have at most 8 MB",
		"cut.zip: it is damaged, or is not a zip file",
		"empty.pdf: it is not a PDF as Peel hands it in",
		"essay.peel: it has a text of more than",
	} {
		if !strings.Contains(causes, want) {
			t.Errorf("%q is not among %s", want, causes)
		}
	}
}

func TestOnlyInputsAreHandedInOrGathered(t *testing.T) {
	home := t.TempDir()
	photo := lessontest.Photo(t, filepath.Join(home, "photo.png"), 10)
	data := lessontest.File(t, filepath.Join(home, "data.txt"), "1,2\n3,4\n")
	diary := lessontest.File(t, filepath.Join(home, "diary"), "Dear diary")
	work := openText(t, workOn(photo, data, diary))

	var archive strings.Builder
	if err := work.Archive(t.Context(), course, "work")(&archive); err != nil {
		t.Fatal(err)
	}
	if strings.Contains(archive.String(), "Dear diary") || !strings.Contains(archive.String(), "3,4") {
		t.Error("the archive has the diary, or lacks the data")
	}
	outside := work.Outside(course, filepath.Join(t.TempDir(), "work.peel"))
	if !slices.Equal(outside, []string{photo, data}) {
		t.Errorf("saving offers to gather %q", outside)
	}
}

func TestAnArchiveOfTooManyBytesIsRefusedBeforeAnyAreUnpacked(t *testing.T) {
	var content bytes.Buffer
	archive := zip.NewWriter(&content)
	work, _ := archive.Create("a.peel")
	_, _ = work.Write([]byte(workOn("small.png", "large.png")))
	_, _ = archive.Create("small.png")
	_, _ = archive.CreateRaw(&zip.FileHeader{Name: "large.png", UncompressedSize64: mostUnpackedBytes + 1})
	_ = archive.Close() // Memory does not fail.
	path := lessontest.File(t, filepath.Join(t.TempDir(), "a.zip"), content.String())

	s := ReadClass(t.Context(), course, []string{path}).Submissions[0]
	_, err := s.Unpack(t.Context(), course, func(name string, _ []byte) (string, error) {
		t.Errorf("%s was unpacked", name)
		return name, nil
	})
	if err == nil || !strings.Contains(err.Error(), "a.zip: its photos have more than 1024 MB") {
		t.Error(err)
	}
}
