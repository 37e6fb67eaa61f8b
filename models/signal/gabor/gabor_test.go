package gabor

import (
	"context"
	"fmt"
	"math"
	"testing"

	"peel/models/numeric/matrix"
	"peel/models/numeric/random"
	"peel/models/statistics/stats"
)

func TestSyntheticGaborsAreRecovered(t *testing.T) {
	const (
		side  = 12
		count = 300
	)
	rng := random.New(1, "gabors")
	between := func(lo, hi float64) float64 { return lo + (hi-lo)*rng.Float64() }
	tiles := matrix.New(count, side*side)
	truths := make([]Gabor, count)
	for i := range truths {
		odd, even := math.Sincos(between(0, 2*math.Pi))
		truths[i] = Gabor{
			X:         between(3, 8),
			Y:         between(3, 8),
			Angle:     between(0, math.Pi),
			Frequency: between(0.12, 0.35),
			Width:     between(1.2, 2.5),
			Length:    between(1.5, 3.5),
			Even:      5 * even,
			Odd:       5 * odd,
		}
		copy(tiles.Row(i), truths[i].Image(side).Pix)
	}
	fits, _ := FitAll(t.Context(), tiles, side)
	var shapeErrors []float64
	for i, fit := range fits {
		turn := math.Abs(math.Remainder(fit.Orientation()-truths[i].Orientation(), 180))
		r := stats.Correlation(fit.Image(side).Pix, tiles.Row(i))
		if fit.R2 < 0.99 || r < 0.99 || turn > 3 || !fit.Reliable(side) {
			t.Errorf("%.2f was fitted by %.3f", truths[i], fit)
		}
		nx, ny := fit.Shape()
		wantX, wantY := truths[i].Shape()
		shapeErrors = append(shapeErrors, math.Hypot(nx-wantX, ny-wantY))
	}
	off := stats.Quantile(shapeErrors, 0.9)
	if off > 0.01 {
		t.Errorf("a tenth of the shapes are off by more than %.3f", off)
	}
}

func TestNoiseAndBlanksFitBadly(t *testing.T) {
	tiles := matrix.New(50, 144)
	random.FillNormal(random.New(1, "noise"), tiles.Data[144:], 1)
	fits, _ := FitAll(t.Context(), tiles, 12)
	for _, fit := range fits {
		if !(fit.R2 >= 0 && fit.R2 < 0.3) || fit.Reliable(12) {
			t.Errorf("got %.2f", fit)
		}
	}
}

func TestEachOptionCanCutTheDescentShort(t *testing.T) {
	patch := Gabor{X: 5, Y: 6, Angle: 1, Frequency: 0.2, Width: 2, Length: 3, Odd: 1}.Image(12)
	tiles := matrix.View(1, 144, patch.Pix)
	full, _ := FitAll(t.Context(), tiles, 12)
	for _, options := range []Options{{Steps: 1}, {Settled: 1}, {Damping: 1e9}} {
		short, _ := options.FitAll(t.Context(), tiles, 12)
		if short[0].R2 >= full[0].R2 {
			t.Errorf("%+v reaches R² = %g, and the defaults %g", options, short[0].R2, full[0].R2)
		}
	}
}

func ExampleFitAll() {
	patch := Gabor{X: 5, Y: 6, Angle: -math.Pi / 6, Frequency: 0.2, Width: 2, Length: 3, Odd: 1}.Image(12)
	fits, _ := FitAll(context.Background(), matrix.View(1, 144, patch.Pix), 12)
	nx, ny := fits[0].Shape()
	fmt.Printf("R² %.2f at %.0f°, shape (%.1f, %.1f)\n", fits[0].R2, fits[0].Orientation(), nx, ny)
	// Output: R² 1.00 at 30°, shape (0.4, 0.6)
}
