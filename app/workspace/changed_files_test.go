package workspace

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"peel/app/input/sound"
	"peel/app/lesson/lessontest"
)

func TestAPhotoOverwrittenOnDiskGivesTheNewAnswer(t *testing.T) {
	s := newShell(t)
	path := s.photo("a.png", 153)
	s.drop(path)
	s.expect("mean 0.60")
	lessontest.Photo(t, path, 204)
	if err := os.Chtimes(path, time.Time{}, time.Unix(1, 0)); err != nil {
		t.Fatal(err)
	}
	s.send(ComparePhotos{})
	s.expect("mean 0.80")
	if !slices.Equal(s.w.library.own, s.w.selection.photos) {
		t.Errorf("Compare has %v, and the lesson %v", s.w.library.own, s.w.selection.photos)
	}
}

func TestADroppedStackActsLikeAFolderAndARawTwinIsPassedOver(t *testing.T) {
	const header = "{'descr': '|u1', 'fortran_order': False, 'shape': (2, 64, 64)}\n"
	levels := slices.Concat(slices.Repeat([]byte{150, 156}, 64*32), slices.Repeat([]byte{201, 207}, 64*32))
	s := newShell(t)
	s.drop(s.file("set.npy", "\x93NUMPY\x01\x00"+string([]byte{byte(len(header)), 0})+header+string(levels)))
	s.expect("mean 0.70")
	s.drop(s.file("IMG_1.CR2", "raw"), s.photo("IMG_1.png", 153))
	s.expect("mean 0.60")
	own, _ := s.strip()
	if !slices.Equal(own, []string{"IMG_1.png", "set.npy#1", "set.npy#2"}) || s.view.Questions != nil {
		t.Errorf("the strip has %v, and the questions are %v", own, s.view.Questions)
	}
}

func TestADroppedFolderOfSoundsIsUsed(t *testing.T) {
	data, err := sound.WAV(slices.Repeat([]float32{0, 0.5, 0, -0.5}, sound.Rate/4))
	if err != nil {
		t.Fatal(err)
	}
	folder := t.TempDir()
	for _, name := range []string{"a.wav", "b.wav"} {
		lessontest.File(t, filepath.Join(folder, name), string(data))
	}
	s := newShell(t)
	s.drop(folder)
	s.until("two sounds", func() bool { return len(s.w.selection.sounds) == 2 })
}
