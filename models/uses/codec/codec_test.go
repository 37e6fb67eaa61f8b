package codec

import (
	"context"
	"errors"
	"fmt"
	"math"
	"testing"

	"gonum.org/v1/gonum/mat"

	"peel/models/numeric/matrix"
	"peel/models/numeric/random"
	"peel/models/signal/plane"
	"peel/models/signal/spectrum"
	"peel/models/statistics/stats"
)

func coder(t *testing.T, p plane.Plane, basis matrix.Matrix) *Coder {
	t.Helper()
	c, err := New(t.Context(), Cut(p), basis)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestDCTIsOrthonormal(t *testing.T) {
	gram := matrix.Product(DCT(), DCT().T())
	if !mat.EqualApprox(gram.Dense(), matrix.Identity(Size).Dense(), 1e-6) {
		t.Error("the basis times its transpose is not the identity")
	}
}

func TestBlocksOfAnySizeGoBackTogether(t *testing.T) {
	rng := random.New(1, "sizes")
	for range 20 {
		p := spectrum.WhiteNoise(rng, 2+rng.IntN(40), 2+rng.IntN(40))
		e := stats.MeanSquaredError(CutShifted(p, rng.IntN(Side)).Image().Pix, p.Pix)
		if e > 1e-12 {
			t.Errorf("%d×%d comes back with error %g", p.W, p.H, e)
		}
	}
}

// With a fine step Δ, a unit Gaussian costs ½·log₂(2πe) − log₂ Δ bits, for an error of Δ²/12.
func TestGaussianNoiseMeetsHighResolutionTheoryInAnyBasis(t *testing.T) {
	const step = 0.25
	noise := spectrum.WhiteNoise(random.New(1, "noise"), 512, 512)
	for _, basis := range []matrix.Matrix{matrix.Identity(Size), DCT()} {
		cost := coder(t, noise, basis).Cost(step)
		want := math.Log2(2*math.Pi*math.E)/2 - math.Log2(step)
		if math.Abs(cost.Rate()-want) > 0.02 {
			t.Errorf("rate = %g, want %g", cost.Rate(), want)
		}
		ratio := cost.Error * 12 / (step * step)
		if math.Abs(ratio-1) > 0.01 {
			t.Errorf("the error is %g times Δ²/12", ratio)
		}
	}
}

func TestTheDecodedImageHasTheRateAskedForAndTheErrorPromised(t *testing.T) {
	white := spectrum.WhiteNoise(random.New(1, "pink"), 256, 200)
	p := spectrum.Colour(spectrum.Forward(white), 2)
	c := coder(t, p, DCT())
	for _, rate := range []float64{0.1, 0.5, 1, 4} {
		cost := c.AtRate(rate, 8)
		if math.Abs(cost.Rate()/rate-1) > 0.005 {
			t.Errorf("asked for %g bits, got %g", rate, cost.Rate())
		}
		e := stats.MeanSquaredError(c.Decode(cost.Step).Pix, p.Pix)
		if math.Abs(e/cost.Error-1) > 1e-3 {
			t.Errorf("at %g bits the error is %g, not %g", rate, e, cost.Error)
		}
	}
}

func TestACancelledCoderStops(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := New(ctx, Cut(plane.New(16, 16)), DCT())
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func Example() {
	// Each block of a ramp is its mean plus the same slope, so only the mean costs bits.
	ramp := plane.FromFunc(128, 128, func(x, _ int) float64 { return float64(x) / 128 })
	for _, basis := range []matrix.Matrix{matrix.Identity(Size), DCT()} {
		c, _ := New(context.Background(), Cut(ramp), basis)
		fmt.Printf("%.2f bits/pixel\n", c.Cost(0.01).Rate())
	}
	// Output:
	// 4.00 bits/pixel
	// 0.06 bits/pixel
}
