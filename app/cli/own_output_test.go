package cli

import (
	"bytes"
	"image"
	"image/gif"
	"image/png"
	"io"
	"math"
	"path/filepath"
	"strings"
	"testing"

	"peel/app/export"
	"peel/app/input"
	"peel/app/input/photo"
	"peel/app/input/sound"
	"peel/app/lesson/lessontest"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

func save(t *testing.T, path string, encode func(io.Writer) error) string {
	t.Helper()
	var content bytes.Buffer
	if err := encode(&content); err != nil {
		t.Fatal(err)
	}
	return lessontest.File(t, path, content.String())
}

func TestAFolderGivesTheSamePhotosAfterPeelHasWrittenInIt(t *testing.T) {
	folder := t.TempDir()
	lessontest.Photo(t, filepath.Join(folder, "a.png"), 153)
	out := filepath.Join(folder, "figures")
	for range 2 {
		peel(t, exitOK, "run", "mean", folder, "--out", out, "--format", "png,npy")
		peel(t, exitOK, "info", folder, "--out", out)
	}
	save(t, filepath.Join(out, "film.gif"), input.Result.Marking(func(w io.Writer) error {
		return gif.Encode(w, image.NewGray(image.Rect(0, 0, 8, 8)), nil)
	}))
	infos := peelJSON[[]infoJSON](t, exitOK, "info", folder)
	if len(infos) != 1 {
		t.Errorf("the folder gives %v", infos)
	}
	pages, _ := filepath.Glob(filepath.Join(out, "page-*.png"))
	for _, figure := range []string{pages[0], filepath.Join(out, "film.gif")} {
		_, stderr := peel(t, exitBadInput, "info", figure)
		if !strings.Contains(stderr, "Peel wrote") {
			t.Errorf("%s gives %q", figure, stderr)
		}
	}
}

func TestAResultThatIsAPictureOrASoundOpensByName(t *testing.T) {
	folder := t.TempDir()
	ramp := func(from float64) plane.Plane {
		return plane.FromFunc(64, 64, func(x, _ int) float64 { return from + float64(x)/64 })
	}
	picture := save(t, filepath.Join(folder, "result.png"), input.Rendition.Marking(func(w io.Writer) error {
		return png.Encode(w, image.NewGray(image.Rect(0, 0, 8, 8)))
	}))
	sample := save(t, filepath.Join(folder, "sample.npy"), export.Array(ramp(0).Matrix()))
	tiles := save(t, filepath.Join(folder, "tiles.npy"), export.Array(ramp(-0.5).Matrix()))
	peel(t, exitOK, "info", picture, sample)
	peel(t, exitBadInput, "info", tiles)
	peel(t, exitOK, "info", tiles, "--set", "array_values=linear")
	peel(t, exitBadUsage, "info", tiles, "--set", "size=256")

	tone := plane.FromFunc(sound.Rate, 1, func(x, _ int) float64 { return math.Sin(float64(x)) / 2 }).Pix
	clip := export.Bytes(func() ([]byte, error) { return sound.WAV(tone) })
	heard, err := sound.Load(t.Context(), save(t, filepath.Join(folder, "a.wav"), input.Rendition.Marking(clip)), 2)
	if err != nil || len(heard.Samples) != len(tone) {
		t.Errorf("the sound has %d samples (%v)", len(heard.Samples), err)
	}
}

func TestWhatInfoWritesComesBackAsItLeft(t *testing.T) {
	folder := t.TempDir()
	peel(t, exitOK, "info", "builtin:cat", "--out", folder)
	infos := peelJSON[[]infoJSON](t, exitOK, "info", folder)
	if len(infos) != 1 || len(infos[0].Notes) != 0 {
		t.Fatalf("the folder gives %v", infos)
	}
	var means [2]float64
	for i, ref := range []input.Ref{"builtin:cat", input.Ref(infos[0].File)} {
		decoded, err := photo.Load(t.Context(), ref, photo.Options{LongSide: 1024})
		if err != nil {
			t.Fatal(err)
		}
		means[i] = stats.Mean(decoded.Linear.Pix)
	}
	if means[0] != means[1] {
		t.Errorf("the means are %v", means)
	}
}
