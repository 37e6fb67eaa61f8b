// Package trial runs lessons in tests, and checks what they show.
package trial

import (
	"image"
	"image/color"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"peel/app/figure"
	"peel/app/input"
	"peel/app/lesson"
	"peel/app/lessons/internal/bases"
)

var Cache = lesson.NewCache(400 << 20)

// Request reads a lesson's inputs and NAME=VALUE settings.
func Request(t testing.TB, l *lesson.Lesson, words ...string) lesson.Request {
	t.Helper()
	var err error
	r := lesson.Request{Lesson: l, Seed: lesson.DefaultSeed}
	var inputs []string
	for _, word := range words {
		name, text, isSetting := strings.Cut(word, "=")
		if isSetting && err == nil {
			r.Settings, err = l.Set(r.Settings, name, text)
		} else {
			inputs = append(inputs, word)
		}
	}
	if err == nil {
		r.Inputs, err = lesson.ParseInputs(inputs)
	}
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func SnapshotOf(t testing.TB, r lesson.Request) *lesson.Snapshot {
	t.Helper()
	snapshot, err := r.Run(t.Context(), Cache)
	if err != nil {
		t.Fatal(err)
	}
	return snapshot
}

func ResultOf(t testing.TB, r lesson.Request) lesson.Result {
	t.Helper()
	result, err := SnapshotOf(t, r).Measure(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// Run returns what `peel run` would report.
func Run(t testing.TB, l *lesson.Lesson, words ...string) lesson.Result {
	t.Helper()
	return ResultOf(t, Request(t, l, words...))
}

// MeanOverSeeds is run for values that scatter from seed to seed.
func MeanOverSeeds(t testing.TB, l *lesson.Lesson, words ...string) (mean lesson.Result) {
	t.Helper()
	const seeds = 8
	r := Request(t, l, words...)
	mean.Values = map[string]float64{}
	for r.Seed = 1; r.Seed <= seeds; r.Seed++ {
		for name, value := range ResultOf(t, r).Values {
			mean.Values[name] += value / seeds
		}
	}
	return mean
}

// ViewOf returns the view of one page of a request.
func ViewOf(r lesson.Request, page lesson.PageInfo) lesson.View {
	r.Settings = r.Settings.With(lesson.PageParam, lesson.Value{Text: page.ID})
	return lesson.View{Request: r}
}

// Draw returns the page that the words choose with page=ID.
func Draw(t testing.TB, l *lesson.Lesson, words ...string) lesson.Drawing {
	t.Helper()
	r := Request(t, l, words...)
	drawing, err := SnapshotOf(t, r).Draw(t.Context(), lesson.View{Request: r})
	if err != nil {
		t.Fatal(err)
	}
	return drawing
}

// Near checks that a result has a value, within tolerance of want.
func Near(t testing.TB, result lesson.Result, name string, want, tolerance float64) {
	t.Helper()
	Between(t, result, name, want-tolerance, want+tolerance)
}

// Between checks that a result has a value from lo to hi.
func Between(t testing.TB, result lesson.Result, name string, lo, hi float64) {
	t.Helper()
	got, ok := result.Values[name]
	if !ok || got < lo || got > hi {
		t.Errorf("%s = %.4g (present: %t), want %.4g to %.4g; %q", name, got, ok, lo, hi, result.Notes)
	}
}

// GreyFile writes a 16-bit PNG of display values in 0..1, and returns its path.
func GreyFile(t testing.TB, w, h int, value func(x, y int) float64) string {
	t.Helper()
	img := image.NewGray16(image.Rect(0, 0, w, h))
	for y := range h {
		for x := range w {
			img.SetGray16(x, y, color.Gray16{Y: level(value(x, y))})
		}
	}
	return saved(t, img)
}

// ColourFile is GreyFile for red, green and blue.
func ColourFile(t testing.TB, w, h int, value func(x, y int) [3]float64) string {
	t.Helper()
	img := image.NewRGBA64(image.Rect(0, 0, w, h))
	for y := range h {
		for x := range w {
			rgb := value(x, y)
			img.SetRGBA64(x, y, color.RGBA64{R: level(rgb[0]), G: level(rgb[1]), B: level(rgb[2]), A: level(1)})
		}
	}
	return saved(t, img)
}

func level(v float64) uint16 { return uint16(math.Round(65535 * min(max(v, 0), 1))) }

func saved(t testing.TB, img image.Image) string {
	t.Helper()
	file, err := os.Create(filepath.Join(t.TempDir(), "made.png"))
	if err == nil {
		err = png.Encode(file, img)
	}
	if err != nil || file.Close() != nil {
		t.Fatal("cannot write the test image:", err)
	}
	return file.Name()
}

// Says checks that a page's answer holds some words.
func Says(t *testing.T, want string, l *lesson.Lesson, words ...string) {
	t.Helper()
	answer := Draw(t, l, words...).Sheet.Lead
	if !strings.Contains(answer, want) {
		t.Errorf("%s %v answers %q, want %q", l.ID, words, answer, want)
	}
}

// FigureOf returns the figure with an ID on a page.
func FigureOf(t *testing.T, drawing lesson.Drawing, id string) *figure.Figure {
	t.Helper()
	figures := drawing.Sheet.Figures.Figures()
	i := slices.IndexFunc(figures, func(f *figure.Figure) bool { return f.ID == id })
	if i < 0 {
		t.Fatalf("the page has no figure %q", id)
	}
	return figures[i]
}

// Noted reports whether a result's notes hold some words.
func Noted(result lesson.Result, words string) bool {
	return strings.Contains(strings.Join(result.Notes, " "), words)
}

// ProbeModel runs compute as the model of a lesson that takes a pool.
func ProbeModel[T any](t *testing.T, inputs []lesson.Input, compute func(*lesson.Job) (T, error)) (got T) {
	t.Helper()
	probe := lesson.Define(lesson.Spec[T]{
		Info: lesson.Info{
			ID:      "probe",
			Medium:  input.Photo,
			Count:   lesson.Many,
			MinSide: bases.MinSide,
		},
		Pages: []lesson.Page[T]{{}},
		Compute: func(j *lesson.Job) (_ T, err error) {
			got, err = compute(j)
			return got, err
		},
	})
	SnapshotOf(t, lesson.Request{Lesson: probe, Inputs: inputs})
	return got
}

// AllNear is near for several values, each with its tolerance.
func AllNear(t *testing.T, result lesson.Result, want map[string][2]float64) {
	t.Helper()
	for name, value := range want {
		Near(t, result, name, value[0], value[1])
	}
}

// PreviewPages draws every page as it is during a drag.
func PreviewPages(t *testing.T, r lesson.Request) (rough bool) {
	t.Helper()
	err := r.Compute(t.Context(), Cache, true, func(s *lesson.Snapshot) {
		rough = s.Rough
		for _, page := range r.Lesson.Pages {
			view := ViewOf(r, page)
			view.Preview = true
			if err := CheckPage(t, s, view); err != nil {
				t.Errorf("page %s: %v", page.ID, err)
			}
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	return rough
}
