package lesson

import (
	"math"
	"os"
	"slices"
	"testing"
)

func TestADragOfTheSizeReadsNoFile(t *testing.T) {
	in := framedAndSoft(t, "builtin:astronaut")
	cache := NewCache(math.MaxInt)
	photoAt := func(size float64, preview bool) (Image, bool) {
		t.Helper()
		j := photoJob(t, cache, in)
		j.request.Settings = j.request.Settings.With(Size.Name, Number(size))
		j.preview = preview
		j.draft = j.wantsDraft()
		img, err := j.ColourPhoto()
		if err != nil {
			t.Fatal(err)
		}
		if img.RGB[0].W != img.W {
			t.Errorf("at size %g the colours are %d wide, and the lightness %d", size, img.RGB[0].W, img.W)
		}
		return img.Image, j.draft
	}
	usual, _ := photoAt(DefaultSize, false)
	exact, _ := photoAt(300, false)
	if err := os.Remove(string(in.Ref)); err != nil {
		t.Fatal(err)
	}

	again, draft := photoAt(300, true)
	if draft || again.Key != exact.Key {
		t.Error("a drag of another control, at a size that has been read, got a draft")
	}
	near, draft := photoAt(301, true)
	if !draft || near.Bounds.Max.X > 301 || math.Abs(float64(near.W-exact.W)) > 4 {
		t.Errorf("the draft at size 301 is %d wide, and the photo at size 300 is %d", near.W, exact.W)
	}
	large, draft := photoAt(2048, true)
	if !draft || !slices.Equal(large.Pix, usual.Pix) {
		t.Error("the draft above the default size is not the photo at the default size")
	}
}

func TestThePhotoInUseIsNotPushedOutOfTheCache(t *testing.T) {
	const stageBytes, stages = 1 << 20, 24
	in := framedAndSoft(t, "builtin:astronaut")
	j := photoJob(t, NewCache(stages*stageBytes), in)
	if _, err := j.ColourPhoto(); err != nil {
		t.Fatal(err)
	}
	if err := os.Remove(string(in.Ref)); err != nil {
		t.Fatal(err)
	}
	for key := range testKey(stages) {
		if _, err := j.Photo(); err != nil {
			t.Fatal(err)
		}
		_, _ = Cached(j, key, func(*Job) ([]byte, error) { return make([]byte, stageBytes), nil }) // It cannot fail.
	}
	j.request.Settings = j.request.Settings.With(Size.Name, Number(300))
	j.draft = true
	if _, err := j.ColourPhoto(); err != nil {
		t.Errorf("a drag of the size read the file again: %v", err)
	}
}
