// Package lessontest has small lessons and photos for testing the code that runs lessons.
package lessontest

import (
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"peel/app/figure"
	"peel/app/input"
	"peel/app/lesson"
	"peel/models/numeric/matrix"
	"peel/models/statistics/stats"
)

// The parameters of the test lessons.
var (
	Gain = lesson.NewNumber(lesson.Param{
		Name:    "gain",
		Label:   "Gain",
		Min:     0,
		Max:     10,
		Default: 1,
	})
	Steps = lesson.NewInt(lesson.Param{
		Name:    "steps",
		Label:   "Steps",
		Min:     1,
		Max:     20,
		Default: 5,
	})
	Tile = lesson.NewInt(lesson.Param{
		Name:      "tile",
		Label:     "Tile",
		Max:       20,
		CapReason: "there are no more tiles",
		Cap:       func(r lesson.Reader) float64 { return float64(Steps.Of(r) - 1) },
	})
	Fault = lesson.NewChoice(lesson.Param{
		Name:  "fault",
		Label: "Fault",
		More:  true,
	},
		lesson.Opt("none", "None", func(*lesson.Job) error { return nil }),
		lesson.Opt("error", "Error", func(*lesson.Job) error { return errors.New("asked to fail") }),
		lesson.Opt("panic", "Panic", func(*lesson.Job) error { panic("asked to panic") }),
		lesson.Opt("hang", "Hang", func(j *lesson.Job) error {
			<-j.Done()
			return j.Err()
		}))
)

// Mean reports its photos' mean times Gain, a parameter of the view.
var Mean = lesson.Define(lesson.Spec[float64]{
	Info: lesson.Info{
		ID:      "mean",
		Title:   "Mean",
		Outputs: []lesson.Output{{Name: "mean", Label: "Mean value"}},
		Medium:  input.Photo,
		Count:   lesson.Several,
		MinSide: 8,
	},
	Model: []lesson.Parameter{Fault},
	Compute: func(j *lesson.Job) (float64, error) {
		means, err := lesson.MapPhotos(j, func(_ *lesson.Job, _ int, img lesson.Image) (float32, error) {
			return float32(stats.Mean(img.Pix)), nil
		})
		if err != nil {
			return 0, err
		}
		return stats.Mean(means), Fault.Of(j)(j)
	},
	Measure: func(j *lesson.Job, mean float64) (lesson.Findings, error) {
		return lesson.Findings{Values: map[string]float64{"mean": Gain.Of(j) * mean}}, nil
	},
	Pages: []lesson.Page[float64]{{
		PageInfo: lesson.PageInfo{
			ID:       "line",
			Title:    "Line",
			Question: "How bright?",
			Equation: "μ = ∑ x_{i}^{α} / n",
			Params:   []lesson.Parameter{Gain},
			Overlay:  "line",
		},
		Draw: func(j *lesson.Job, mean float64) (lesson.Scene, error) {
			img, err := j.Photo()
			if err != nil {
				return lesson.Scene{}, err
			}
			picture, err := j.RegionPicture("photo", img)
			line := &figure.Figure{
				ID:     "line",
				X:      figure.Axis{Label: "x"},
				Y:      figure.Axis{Label: "y"},
				Series: []figure.Series{{Name: img.Name(), X: []float64{0, 1}, Y: []float64{0, Gain.Of(j)}}},
			}
			return lesson.Scene{
				Answer:  fmt.Sprintf("gain %g, mean %.2f, preview %t", Gain.Of(j), mean, j.Preview()),
				Figures: figure.Row(picture, line),
			}, err
		},
	}},
})

// Count learns by counting to Steps.
var Count = lesson.Define(lesson.Spec[int]{
	Info: lesson.Info{
		ID:      "count",
		Title:   "Count",
		Outputs: []lesson.Output{{Name: "count", Label: "Steps counted", Scale: lesson.Whole}},
		Medium:  input.Photo,
		Count:   lesson.Many,
	},
	Model: []lesson.Parameter{Steps},
	Learn: func(j *lesson.Job, yield func(int, float64)) error {
		for i := range Steps.Of(j) + 1 {
			yield(i, float64(i)/float64(Steps.Of(j)))
		}
		return nil
	},
	Measure: func(_ *lesson.Job, count int) (lesson.Findings, error) {
		return lesson.Findings{
			Values: map[string]float64{"count": float64(count)},
			Arrays: map[string]matrix.Matrix{"basis": matrix.Identity(4)},
		}, nil
	},
	Pages: []lesson.Page[int]{{
		PageInfo: lesson.PageInfo{
			ID:       "tiles",
			Title:    "Tiles",
			Question: "How many?",
			Params:   []lesson.Parameter{Tile},
		},
		Draw: func(j *lesson.Job, count int) (lesson.Scene, error) {
			tiles := figure.TileGrid("tiles", "Tiles", matrix.Identity(4), 2)
			tiles.Tiles.Columns, tiles.Pointers = 2, Tile.PickIndex()
			return lesson.Scene{Answer: fmt.Sprintf("count %d, tile %d", count, Tile.Of(j)), Figures: tiles}, nil
		},
	}},
})

// Slow returns a lesson that says how it was made. Its full model calls work, and its preview fails at the most Steps.
func Slow(work func(*lesson.Job)) *lesson.Lesson {
	words := map[bool]string{true: "rough", false: "full"}
	return lesson.Define(lesson.Spec[string]{
		Info:  lesson.Info{ID: "slow", Title: "Slow", Medium: input.None, Slow: true},
		Model: []lesson.Parameter{Steps},
		Compute: func(j *lesson.Job) (string, error) {
			switch {
			case !j.Preview():
				work(j)
			case Steps.Of(j) == int(Steps.Max):
				return "", errors.New("too few samples")
			}
			return words[j.Preview()], nil
		},
		Pages: []lesson.Page[string]{{
			PageInfo: lesson.PageInfo{ID: "words", Title: "Words"},
			Draw: func(j *lesson.Job, model string) (lesson.Scene, error) {
				return lesson.Scene{Answer: fmt.Sprintf("%s model, %s page", model, words[j.Preview()])}, nil
			},
		}},
	})
}

// Course holds Mean and Count.
var Course = lesson.Course{
	{Title: "First", Lessons: []*lesson.Lesson{Mean}},
	{Title: "Second", Lessons: []*lesson.Lesson{Count}},
}

// Photo writes a PNG whose columns alternate one grey level either side of grey.
func Photo(t testing.TB, path string, grey uint8) string {
	t.Helper()
	img := image.NewGray(image.Rect(0, 0, 64, 48))
	for i := range img.Pix {
		img.Pix[i] = grey - 1 + 2*uint8(i%2)
	}
	file, err := os.Create(File(t, path, ""))
	if err == nil {
		err = errors.Join(png.Encode(file, img), file.Close())
	}
	if err != nil {
		t.Fatal(err)
	}
	return path
}

// File writes a file, and the folders above it.
func File(t testing.TB, path, content string) string {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

// Read returns a file's content.
func Read(t testing.TB, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}
