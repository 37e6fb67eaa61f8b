package denoise

import (
	"context"
	"errors"
	"fmt"
	"math"
	"testing"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat/distmv"
	"gonum.org/v1/gonum/stat/distuv"

	"peel/models/bases/mixing"
	"peel/models/numeric/random"
	"peel/models/numeric/vector"
	"peel/models/signal/mask"
	"peel/models/signal/plane"
	"peel/models/signal/pyramid"
	"peel/models/signal/spectrum"
	"peel/models/statistics/gengauss"
	"peel/models/statistics/stats"
)

func TestShrinkageMatchesTheClosedForms(t *testing.T) {
	const deviation = 0.1
	cdf := distuv.UnitNormal.CDF
	cases := map[float64]func(y float64) float64{
		2: func(y float64) float64 { return y * 2 / 3 },
		// Under a Laplace prior the posterior is two truncated Gaussians, at y − 1 and y + 1.
		1: func(y float64) float64 {
			above := math.Exp(-y) * cdf(y-1)
			below := math.Exp(y) * cdf(-y-1)
			return y - (above-below)/(above+below)
		},
	}
	for p, want := range cases {
		s := Shrinkage{Prior: gengauss.WithVariance(p, 2*deviation*deviation), Noise: deviation * deviation}
		s.tabulate()
		for _, y := range []float64{0, 0.3, -1, 2.1, -5, 20, 100} {
			got := []float32{float32(y * deviation)}
			s.Apply(got, got)
			if !(math.Abs(float64(got[0])/deviation-want(y)) < 0.005) {
				t.Errorf("p = %g, y = %g: got %g, want %g", p, y, got[0]/deviation, want(y))
			}
		}
	}
}

func TestThePriorIsRecoveredThroughNoise(t *testing.T) {
	rng := random.New(1, "laplace")
	y := make([]float32, 400_000)
	for i := range y {
		y[i] = float32(mixing.Laplace(rng) + rng.NormFloat64())
	}
	s := FitShrinkage(y, 1)
	if math.Abs(s.Prior.Exponent-1) > 0.05 || math.Abs(s.Signal-1) > 0.02 {
		t.Errorf("p = %g and variance = %g, want 1 and 1", s.Prior.Exponent, s.Signal)
	}
}

func TestAnImpulsePredictsTheCovarianceOfWhiteNoise(t *testing.T) {
	noise := spectrum.WhiteNoise(random.New(1, "white"), 512, 512)
	n := New(noise, 1)
	for _, band := range []pyramid.Band{{Scale: pyramid.HighPass, Orientation: 2}, {Scale: 1, Orientation: 1}} {
		want := n.noise(band)
		got := newFamily(nil, n.bank, n.transform, band).covariance()
		if !mat.EqualApprox(got, want, 0.04*want.At(0, 0)) {
			t.Errorf("%v: got\n%.4f\nwant\n%.4f", band, mat.Formatted(got), mat.Formatted(want))
		}
	}
}

func TestTheLevelOfNoiseIsFoundBesideEdgesAndBlankAreas(t *testing.T) {
	for _, deviation := range []float64{0.004, 0.03, 0.2} {
		_, noisy := discs(384, 384, deviation)
		clear(noisy.Pix[:len(noisy.Pix)/4])
		got := Level(mask.New(384, 384, func(_, row int) bool { return row < 96/mask.Cell }).On(noisy))
		if math.Abs(got/deviation-1) > 0.06 {
			t.Errorf("got %g, want %g", got, deviation)
		}
	}
}

// discs is a bright disc on each of a grid of cells, plus noise.
func discs(w, h int, deviation float64) (clean, noisy plane.Plane) {
	clean = plane.FromFunc(w, h, func(x, y int) float64 {
		radius := math.Hypot(float64(x%48-24), float64(y%48-24))
		return min(max(14-radius, 0), 1)
	})
	noisy = clean.Clone()
	white := spectrum.WhiteNoise(random.New(1, "discs"), w, h)
	vector.AddScaled(noisy.Pix, white.Pix, float32(deviation))
	return clean, noisy
}

func TestTheMixtureEstimateIsBayesRuleWrittenOut(t *testing.T) {
	for _, deviation := range []float64{0.02, 0.3} {
		_, noisy := discs(96, 96, deviation)
		band := pyramid.Band{Scale: 1}
		n := New(noisy, deviation)
		f := newFamily(nil, newBank(n.bank.W, n.bank.H, 3, false), n.transform, band)
		y, noise := f.band, n.noise(band)
		// With the band's own covariance as the signal's, no eigenvalue needs its floor.
		signal := f.covariance()
		observed := mat.NewSymDense(neighbours, nil)
		observed.AddSym(signal, noise)
		m, err := fitMixture(observed, noise)
		if err != nil {
			t.Fatal(err)
		}
		got := plane.New(y.W, y.H)
		m.apply(t.Context(), got, f)
		for x := 2; x < 48; x += 3 {
			near := make([]float64, neighbours)
			near[parent] = float64(f.parent.At(x, 20))
			for k := range parent {
				near[k] = float64(y.At(x+2*(k%3-1), 20+2*(k/3-1)))
			}
			var sum, total float64
			for logZ := -20.5; logZ < 4; logZ += 2 {
				var scaled, both mat.SymDense
				var solved, estimate mat.VecDense
				scaled.ScaleSym(math.Exp(logZ), signal)
				both.AddSym(&scaled, noise)
				if err := solved.SolveVec(&both, mat.NewVecDense(neighbours, near)); err != nil {
					t.Fatal(err)
				}
				estimate.MulVec(&scaled, &solved)
				normal, _ := distmv.NewNormal(make([]float64, neighbours), &both, nil)
				sum += normal.Prob(near) * estimate.AtVec(centre)
				total += normal.Prob(near)
			}
			if !(math.Abs(float64(got.At(x, 20))-sum/total) < 1e-5) {
				t.Errorf("σ = %g, x = %d: got %g, want %g", deviation, x, got.At(x, 20), sum/total)
			}
		}
	}
}

func TestBothMethodsRemoveNoiseAtAnySizeAndStopWhenCancelled(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, size := range [][2]int{{32, 32}, {97, 61}, {50, 131}} {
		clean, noisy := discs(size[0], size[1], 0.2)
		n := New(noisy, 0.2)
		estimates, err := n.Estimate(t.Context(), Marginal, Mixture)
		if err != nil {
			t.Fatal(err)
		}
		for _, estimate := range estimates {
			e := stats.MeanSquaredError(estimate.Pix, clean.Pix)
			if !(e < 0.2*0.2/3) {
				t.Errorf("%v: error %g", size, e)
			}
		}
		_, err = n.Estimate(cancelled, Marginal, Mixture)
		if !errors.Is(err, context.Canceled) {
			t.Errorf("a cancelled run gave %v", err)
		}
	}
}

func Example() {
	clean, noisy := discs(192, 192, 0.1)
	estimates, _ := New(noisy, 0.1).Estimate(context.Background(), Mixture)
	for _, p := range []plane.Plane{noisy, estimates[0]} {
		fmt.Printf("%.0f dB\n", stats.PSNR(stats.MeanSquaredError(p.Pix, clean.Pix)))
	}
	// Output:
	// 20 dB
	// 28 dB
}

func BenchmarkBothMethods(b *testing.B) {
	_, noisy := discs(512, 512, 0.1)
	for b.Loop() {
		_, _ = New(noisy, 0.1).Estimate(b.Context(), Marginal, Mixture)
	}
}
