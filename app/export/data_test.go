package export

import (
	"bytes"
	"image/color"
	"math"
	"strings"
	"testing"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/signal/plane"
)

func csvOf(t *testing.T, f *figure.Figure) string {
	t.Helper()
	var file strings.Builder
	if err := Table(FigureRows(f))(&file); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func TestCSVGainsColumnsOnlyForIntervalsAndSources(t *testing.T) {
	f := &figure.Figure{Series: []figure.Series{{Name: "model", X: []float64{1}, Y: []float64{2}}}}
	got := csvOf(t, f)
	if got != "series,x,y\nmodel,1,2\n" {
		t.Errorf("a model alone gave\n%s", got)
	}
	cell := figure.Recording("cell", "Test 2000", []float64{1, 2}, []float64{3, 4})
	band := figure.Interval("range", []float64{5}, []float64{6}, []float64{7})
	f.Series = append(f.Series, cell.WithErrors([]float64{0.5, math.NaN()}), band)
	f.Spans = []figure.Span{{Lo: 1, Hi: 2}}
	want := `series,x,y,low,high,source
model,1,2,,,
cell,1,3,2.5,3.5,Test 2000
cell,2,4,,,Test 2000
range,5,,6,7,
`
	got = csvOf(t, f)
	if got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestAStillKeepsEveryPixel(t *testing.T) {
	const width, height = 37, 11
	level := func(x, y, channel int) uint8 { return uint8(31*x + 97*y + 50*channel) }
	var rgb [3]plane.Plane
	for c := range rgb {
		rgb[c] = plane.FromFunc(width, height, func(x, y int) float64 { return float64(level(x, y, c)) / 255 })
	}
	for step, f := range []*figure.Figure{figure.Picture("", "", rgb[0], 0, 1), figure.ColourPicture("", "", rgb)} {
		f.Images[0].LeftOut = rgb[0]
		var file bytes.Buffer
		still := lesson.Still{Image: func() (figure.Image, error) { return f.Images[0], nil }}
		if err := Still(still)(&file); err != nil {
			t.Fatal(err)
		}
		got := decoded(t, file.Bytes())
		if got.Rect.Dx() != width || got.Rect.Dy() != height {
			t.Fatalf("the picture is %v", got.Rect)
		}
		for i := range width * height {
			x, y := i%width, i/width
			want := color.RGBA{level(x, y, 0), level(x, y, step), level(x, y, 2*step), 255}
			if got.RGBAAt(x, y) != want {
				t.Fatalf("pixel %d, %d is %v, not %v", x, y, got.RGBAAt(x, y), want)
			}
		}
	}
}
