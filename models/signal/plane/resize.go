package plane

import (
	"math"

	"peel/models/numeric/matrix"
	"peel/models/numeric/parallel"
	"peel/models/numeric/vector"
)

// Tap lists the weights with which consecutive inputs make one output.
type Tap struct {
	First   int
	Weights []float32
}

// End is the first input after those of the tap.
func (t Tap) End() int { return t.First + len(t.Weights) }

// Filter is a symmetric resampling kernel that is zero beyond Radius.
type Filter struct {
	Radius float64
	At     func(x float64) float64
}

// Lanczos keeps the spectrum flat up to half the new Nyquist frequency, so a
// reduced photo keeps its slope.
var Lanczos = Filter{Radius: 3, At: lanczos}

func lanczos(x float64) float64 {
	if x == 0 {
		return 1
	}
	third := math.Sin(math.Pi * x / 3)
	whole := third * (3 - 4*third*third) // sin πx
	return 3 * whole * third / (math.Pi * math.Pi * x * x)
}

// Tent is linear interpolation, widened when it reduces. It never overshoots.
var Tent = Filter{Radius: 1, At: func(x float64) float64 { return 1 - math.Abs(x) }}

// Taps returns the weights that turn from samples into to samples.
func (f Filter) Taps(from, to int) []Tap {
	ratio := float64(from) / float64(to)
	width := max(ratio, 1)
	reach := f.Radius * width
	taps := make([]Tap, to)
	store := make([]float32, 0, to*int(2*reach+1))
	for i := range taps {
		centre := (float64(i)+0.5)*ratio - 0.5
		first := max(int(math.Ceil(centre-reach)), 0)
		last := min(int(math.Floor(centre+reach)), from-1)
		start := len(store)
		sum := 0.0
		for j := first; j <= last; j++ {
			w := f.At((float64(j) - centre) / width)
			store = append(store, float32(w))
			sum += w
		}
		weights := store[start:]
		vector.Scale(weights, weights, float32(1/sum))
		taps[i] = Tap{first, weights}
	}
	return taps
}

// Resize returns p resampled to w×h.
func (p Plane) Resize(w, h int, f Filter) Plane {
	if w == p.W && h == p.H {
		return p.Clone()
	}
	const bandRows = 48
	out := New(w, h)
	down := f.Taps(p.H, h)
	across := f.Across(p.W, w)
	parallel.Ranges(h, bandRows, func(lo, hi int) {
		across.Resample(out.Matrix().RowRange(lo, hi), func(wide matrix.Matrix) {
			for i, tap := range down[lo:hi] {
				vector.AddRuns(wide.Row(i), p.Pix[tap.First*p.W:], tap.Weights, p.W)
			}
		})
	})
	return out
}

// FitSize returns w×h reduced so that neither side exceeds longSide.
func FitSize(w, h, longSide int) (int, int) {
	scale := min(float64(longSide)/float64(max(w, h)), 1)
	side := func(n int) int {
		scaled := math.Round(float64(n) * scale)
		return max(int(scaled), 1)
	}
	return side(w), side(h)
}

// Fit returns a copy of p, reduced if a side exceeds longSide.
func (p Plane) Fit(longSide int) Plane {
	w, h := FitSize(p.W, p.H, longSide)
	return p.Resize(w, h, Lanczos)
}

// AverageBlocks returns the means of w×h blocks, dropping any that are incomplete.
func (p Plane) AverageBlocks(w, h int) Plane {
	out := New(p.W/w, p.H/h)
	sums := make([]float32, p.W)
	for y := range out.H {
		clear(sums)
		for k := range h {
			vector.AddScaled(sums, p.Row(y*h+k), 1/float32(w*h))
		}
		row := out.Row(y)
		for k := range w {
			for x := range row {
				row[x] += sums[x*w+k]
			}
		}
	}
	return out
}

// Every returns every step-th row and column of p, from the first, unfiltered.
func (p Plane) Every(step int) Plane {
	out := New((p.W+step-1)/step, (p.H+step-1)/step)
	for y := range out.H {
		dst := out.Row(y)
		src := p.Row(y * step)
		for x := range dst {
			dst[x] = src[x*step]
		}
	}
	return out
}

// Square returns the largest middle square of p, resampled to side×side.
func (p Plane) Square(side int) Plane {
	shorter := min(p.W, p.H)
	return p.Centre(shorter, shorter).Resize(side, side, Lanczos)
}
