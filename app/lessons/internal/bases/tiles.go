package bases

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat/distuv"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/histograms"
	"peel/models/numeric/matrix"
	"peel/models/numeric/vector"
	"peel/models/signal/gabor"
	"peel/models/signal/plane"
	"peel/models/signal/spectrum"
	"peel/models/statistics/stats"
)

// This file is the viewer that the ica and sparse lessons share.

var PatchSide = lesson.NewInt(lesson.Param{
	Name:    "patch",
	Label:   "Patch side",
	Unit:    "pixels",
	Min:     8,
	Max:     16,
	Default: 12,
	Help:    "The side of the square patches.",
})

const (
	// GaborLike is the median R² above which tiles look like Gabor functions.
	GaborLike = 0.75

	GaborPhysiology = "Simple cells in cat visual cortex are well fitted by Gabor functions (Jones and Palmer 1987)."
	ShapePhysiology = "Macaque simple cells lie along one curve, and more of them are round blobs than in learned bases (Ringach 2002)."
	ShapeEquation   = "n_{x} = σ_{x}·f,   n_{y} = σ_{y}·f"
)

// TileParam declares the index of one of count tiles.
func TileParam(count lesson.IntParam) lesson.IntParam {
	return lesson.NewInt(lesson.Param{
		Name:      "tile",
		Label:     "Tile",
		Min:       -1,
		MinLabel:  "automatic",
		Default:   -1,
		Max:       count.Max - 1,
		More:      true,
		Cap:       func(r lesson.Reader) float64 { return float64(count.Of(r) - 1) },
		CapReason: "that is the last tile",
		Help:      "The tile to enlarge, counted from 0. Click one to choose it; −1 takes the clearest Gabor function.",
	})
}

// View is a set of square tiles, with their Gabor fits and one of them chosen.
type View struct {
	// title names the tiles, and tells apart the views of one snapshot.
	Title  string
	Tiles  matrix.Matrix
	Side   int
	Fits   []gabor.Fit
	Chosen int
	picker lesson.IntParam
}

func NewView(j *lesson.Job, title string, tiles matrix.Matrix, picker lesson.IntParam) (View, error) {
	type key string
	v := View{
		Title:  title,
		Tiles:  tiles,
		Side:   PatchSide.Of(j),
		Chosen: min(picker.Of(j), tiles.Rows-1),
		picker: picker,
	}
	var err error
	v.Fits, err = lesson.Derived(j, key(title), func(j *lesson.Job) ([]gabor.Fit, error) {
		return gabor.FitAll(j, tiles, v.Side)
	})
	if v.Chosen < 0 {
		v.Chosen = v.clearest()
	}
	return v, err
}

// clearest returns the best-fitted tile, preferring those with more than one stripe.
func (v View) clearest() (best int) {
	merit := func(fit gabor.Fit) float64 {
		nx, _ := fit.Shape()
		if fit.Reliable(v.Side) && nx > 0.3 {
			return 1 + fit.R2
		}
		return fit.R2
	}
	for i, fit := range v.Fits {
		if merit(fit) > merit(v.Fits[best]) {
			best = i
		}
	}
	return best
}

func (v View) MedianR2() float64 {
	r2 := make([]float64, len(v.Fits))
	for i, fit := range v.Fits {
		r2[i] = fit.R2
	}
	return stats.Median(r2)
}

// shapes returns Ringach's coordinates of the reliable fits.
func (v View) shapes() (nx, ny []float64) {
	for _, fit := range v.Fits {
		if fit.Reliable(v.Side) {
			x, y := fit.Shape()
			nx, ny = append(nx, x), append(ny, y)
		}
	}
	return nx, ny
}

// values returns the measures of the tiles' shapes.
func (v View) Values() map[string]float64 {
	values := map[string]float64{"gabor_r2": v.MedianR2()}
	nx, ny := v.shapes()
	if nx != nil {
		values["shape_nx"], values["shape_ny"] = stats.Median(nx), stats.Median(ny)
	}
	return values
}

func (v View) Grid() *figure.Figure {
	f := figure.TileGrid("tiles", fmt.Sprintf("%d %s", v.Tiles.Rows, v.Title), v.Tiles, v.Side)
	f.Tiles.Outlined, f.Pointers, f.Hint = []int{v.Chosen}, v.picker.PickIndex(), "Click a tile"
	return f
}

// inspection shows all the tiles beside the chosen one, its Gabor fit, its
// spectrum and the histogram of its responses.
func (v View) Inspection(responses []float32, name string) figure.Layout {
	tile, fit := v.Tiles.Row(v.Chosen), v.Fits[v.Chosen]
	limit := float64(vector.MaxAbs(tile))
	large := figure.Picture(
		"tile", fmt.Sprint("Tile ", v.Chosen), plane.Plane{W: v.Side, H: v.Side, Pix: tile}, -limit, limit,
	)
	large.Caption = fmt.Sprintf("%d×%[1]d pixels", v.Side)

	limit /= max(math.Sqrt(vector.Dot(tile, tile)), 1e-30) // The fit has unit length.
	fitted := figure.Picture("gabor", "Gabor fit", fit.Image(v.Side), -limit, limit)
	fitted.Caption = fmt.Sprintf("R² = %.2f", fit.R2)

	power := spectrum.Power{W: gabor.SpectrumSide, H: gabor.SpectrumSide, Matrix: gabor.Power(tile, v.Side)}.Centred()
	peak := float64(slices.Max(power.Pix))
	bands := figure.Picture("tile_spectrum", "Spectrum", power, peak-2, peak)
	bands.Images[0].Palette, bands.Caption = figure.Heat, fmt.Sprintf("%.2f cycles/px", fit.Frequency)

	return figure.Row(
		v.Grid(), figure.Column(figure.Row(large, fitted, bands), responseHistogram(responses, name).Weighted(1.35)),
	)
}

func responseHistogram(responses []float32, name string) *figure.Figure {
	const reach, bins = 8, 41
	h := stats.NewHistogram(stats.Standardize(responses, 0, 1), -reach, reach, bins)
	return &figure.Figure{
		ID: "responses",
		X:  figure.Axis{Label: name, Unit: "deviations", Min: -reach, Max: reach},
		Y:  figure.Axis{Label: "Density", Min: 1e-4, Max: 4, Log: true},
		Series: []figure.Series{
			histograms.DensitySeries(
				fmt.Sprintf("this tile, kurtosis %.1f", stats.Describe(responses).Kurtosis), h,
			).Styled(figure.Bars, figure.Blue),
			figure.Curve(
				"Gaussian, 3", figure.Linspace(-4.5, 4.5, 61), distuv.UnitNormal.Prob,
			).Styled(figure.Dashed, figure.Orange),
		},
	}
}

// shapeScene is Ringach's plot of the envelopes' widths and lengths.
func (v View) ShapeScene() lesson.Scene {
	nx, ny := v.shapes()
	reach := 1.5
	if nx != nil && stats.Quantile(ny, 0.9) > reach {
		reach = 3
	}
	ticks := figure.TicksAt("%g", figure.Linspace(0, reach, 4)...)
	plot := &figure.Figure{
		ID:      "shapes",
		Title:   "Envelopes of the " + v.Title,
		Caption: "Fits with R² > 0.7, centred in the patch",
		Aspect:  1,
		X:       figure.Axis{Label: "Width n_{x}", Unit: "periods", Max: reach, Ticks: ticks},
		Y:       figure.Axis{Label: "Length n_{y}", Unit: "periods", Max: reach, Ticks: ticks},
		Series: []figure.Series{
			{
				X:     []float64{0, reach},
				Y:     []float64{0, reach},
				Mark:  figure.Dashed,
				Ink:   figure.Muted,
				Size:  0.5,
				Guide: true,
			},
			{X: nx, Y: ny, Mark: figure.Dots, Ink: figure.Blue},
		},
		Labels: []figure.Label{{X: 0.87 * reach, Y: 0.75 * reach, Text: "round", Ink: figure.Muted}},
	}
	fit := v.Fits[v.Chosen]
	if fit.Reliable(v.Side) {
		plot.Series = append(plot.Series, figure.Marker(fit.Shape()).Styled(figure.Dots, figure.Orange))
	}
	scene := lesson.Scene{
		Answer: fmt.Sprintf(
			"Too few to have a typical shape: *{%d of the %d} %s are close to a centred Gabor function.",
			len(nx),
			len(v.Fits),
			v.Title,
		),
		Figures: figure.Row(v.Grid(), plot.Weighted(1.15)),
	}
	if 4*len(nx) >= len(v.Fits) {
		scene.Answer = fmt.Sprintf("The %d good fits have a median envelope *{%.2f periods} wide across the stripes and *{%.2f} long.",
			len(nx), stats.Median(nx), stats.Median(ny))
	}
	return scene
}
