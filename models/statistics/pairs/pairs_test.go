package pairs

import (
	"fmt"
	"image"
	"math"
	"slices"
	"testing"

	"peel/models/numeric/matrix"
	"peel/models/numeric/random"
	"peel/models/signal/mask"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
	"peel/models/uses/texture"
)

func ExampleAutocorrelation() {
	stripes := plane.FromFunc(64, 64, func(x, _ int) float64 { return math.Sin(2 * math.Pi * float64(x) / 8) })
	m := Autocorrelation(stripes, 8)
	fmt.Printf("%.2f %.2f %.2f\n", m.R(image.Pt(4, 0)), m.R(image.Pt(8, 0)), m.R(image.Pt(0, 4)))
	// Output: -1.00 1.00 1.00
}

// markov has independent rows, along which the correlation is rho^distance.
func markov(seed uint64, w, h int, rho float64) plane.Plane {
	rng := random.New(seed, "markov")
	v := 0.0
	return plane.FromFunc(w, h, func(x, _ int) float64 {
		if x == 0 {
			v = rng.NormFloat64()
		}
		v = rho*v + math.Sqrt(1-rho*rho)*rng.NormFloat64()
		return v
	})
}

func TestAMarkovChainDecaysGeometrically(t *testing.T) {
	m := Autocorrelation(markov(1, 400, 300, 0.8), 10)
	for d := 1; d <= 10; d++ {
		along := m.R(image.Pt(d, 0))
		across := m.R(image.Pt(0, d))
		if math.Abs(along-math.Pow(0.8, float64(d))) > 0.02 || math.Abs(across) > 0.02 {
			t.Errorf("at distance %d, r = %.3f along the rows and %.3f across them", d, along, across)
		}
	}
}

func TestTheTransformAgreesWithPairingThePixels(t *testing.T) {
	const reach = 9
	noise := markov(2, 37, 23, 0.5)
	p := plane.FromFunc(noise.W, noise.H, func(x, y int) float64 { return float64(noise.At(x, y)) + float64(x*y)/100 })
	m := Autocorrelation(p, reach)
	for i := range m.Pix {
		offset := image.Pt(i%m.W-reach, i/m.W-reach)
		got := m.R(offset)
		want := KeptCorrelation(mask.Plane{Plane: p}, offset)
		if math.Abs(got-want) > 1e-4 {
			t.Fatalf("at %v, r = %g, want %g", offset, got, want)
		}
	}
}

func TestTheAverageIgnoresOrderAndStopsAtTheShortestReach(t *testing.T) {
	maps := []Map{
		Autocorrelation(markov(1, 40, 40, 0.9), 7),
		Autocorrelation(markov(2, 40, 40, 0.2), 3),
		Autocorrelation(markov(3, 40, 40, 0.5), 5),
	}
	var forward, backward Average
	offset := image.Pt(3, -1)
	want := 0.0
	for i, m := range maps {
		forward.Add(m)
		backward.Add(maps[len(maps)-1-i])
		want += m.R(offset) / 3
	}
	mean := forward.Map()
	got := mean.R(offset)
	if mean.Reach() != 3 || math.Abs(got-want) > 1e-6 {
		t.Errorf("the mean reaches %d, with r = %g; want 3 and %g", mean.Reach(), got, want)
	}
	if !slices.Equal(mean.Pix, backward.Map().Pix) {
		t.Error("the mean depends on the order")
	}
}

func TestRaysStopAtTheBorder(t *testing.T) {
	p := plane.FromFunc(10, 10, func(x, y int) float64 { return float64(10*y + x) })
	rays := matrix.New(50, 6)
	Rays(rays, random.New(1, "rays"), mask.Plane{Plane: p}, image.Pt(1, -1))
	for i := range rays.Rows {
		start := int(rays.At(i, 0))
		for k, v := range rays.Row(i) {
			inside := start%10+k < 10 && start/10 >= k
			if inside && v != float32(start-9*k) || inside == math.IsNaN(float64(v)) {
				t.Fatalf("step %d from pixel %d is %g", k, start, v)
			}
		}
	}
}

func TestShufflingKeepsTheValuesAndThinsTheCorrelation(t *testing.T) {
	p := markov(4, 300, 300, 0.9)
	order := random.New(4, "order").Perm(len(p.Pix))
	for _, moved := range []float64{0, 0.5, 1} {
		count := int(moved * float64(len(order)))
		shuffled := texture.ShuffleSome(p, order[:count])
		r := KeptCorrelation(mask.Plane{Plane: shuffled}, image.Pt(1, 0))
		want := 0.9 * (1 - moved) * (1 - moved)
		if math.Abs(r-want) > 0.02 || !slices.Equal(stats.Sorted(shuffled.Pix), stats.Sorted(p.Pix)) {
			t.Errorf("with %g moved, r = %.3f, want %.3f and the same values", moved, r, want)
		}
	}
}
