package wavelet

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"peel/models/numeric/random"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
	"peel/models/signal/spectrum"
	"peel/models/statistics/stats"
)

var models = []Model{Marginal, Context}

// anyImage is flat, noisy, speckled or striped, and from faint to very strong.
func anyImage(rng *rand.Rand) plane.Plane {
	kind, gain := rng.IntN(4), math.Pow(10, 4*rng.Float64()-2)
	side := func() int { return 1 + rng.IntN(1<<(1+rng.IntN(7))) }
	return plane.FromFunc(side(), side(), func(x, y int) float64 {
		kinds := [...]float64{1, rng.NormFloat64(), math.Floor(1.02 * rng.Float64()), float64((x + 2*y) / 7 % 2)}
		return gain * kinds[kind]
	})
}

// patchy is noise whose strength varies slowly from place to place.
func patchy(side int) plane.Plane {
	rng := random.New(1, "patchy")
	return plane.FromFunc(side, side, func(x, y int) float64 {
		return 0.02 * rng.NormFloat64() * math.Exp(2*math.Sin(float64(x)/20)*math.Sin(float64(y)/20))
	})
}

func encoder(t testing.TB, p plane.Plane) *Encoder {
	t.Helper()
	e, err := New(p)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func errorOf(t *testing.T, code Code, p plane.Plane) float64 {
	t.Helper()
	decoded, err := Decode(slices.Clone(code.Bytes))
	if err != nil || decoded.W != p.W || decoded.H != p.H {
		t.Fatalf("%d×%d came back %d×%d: %v", p.W, p.H, decoded.W, decoded.H, err)
	}
	return stats.MeanSquaredError(decoded.Pix, p.Pix)
}

// atRate also returns the share of the budget that was spent.
func atRate(t *testing.T, p plane.Plane, model Model, rate float64) (psnr, spent float64) {
	t.Helper()
	budget := int(rate * float64(len(p.Pix)) / 8)
	code, err := encoder(t, p).Within(t.Context(), model, budget)
	if err != nil || len(code.Bytes) > budget {
		t.Fatalf("%d bytes of %d: %v", len(code.Bytes), budget, err)
	}
	return stats.PSNR(errorOf(t, code, p)), float64(len(code.Bytes)) / float64(budget)
}

func TestTheFiltersAreThoseOfJPEG2000(t *testing.T) {
	// The analysis low-pass of ISO 15444-1, from its middle outwards, has a sum of 1.
	taps := []float64{0.602949018, 0.266864118, -0.078223267, -0.016864118, 0.026748757}
	for offset, tap := range taps {
		impulse := plane.New(1, 32)
		impulse.Pix[16+offset] = 1
		low, _ := split(impulse)
		if math.Abs(float64(low.Pix[8])-math.Sqrt2*tap) > 1e-6 {
			t.Errorf("tap %d is %g, want %g", offset, low.Pix[8]/math.Sqrt2, tap)
		}
	}
}

func TestAnyImageComesBackFromItsBytesToWithinAStep(t *testing.T) {
	rng := random.New(1, "round trips")
	for range 300 {
		p := anyImage(rng)
		size := float64(vector.MaxAbs(p.Pix))
		rounding := 1e-5 * size
		miss := math.Sqrt(stats.MeanSquaredError(Analyse(p).Image().Pix, p.Pix))
		if !(miss <= rounding) {
			t.Errorf("%d×%d: the transform is off by %g", p.W, p.H, miss)
		}
		for _, model := range models {
			code := encoder(t, p).Encode(model, size*math.Pow(10, -5*rng.Float64()))
			miss = math.Sqrt(errorOf(t, code, p))
			if !(miss <= 0.7*code.Step+rounding) {
				t.Errorf("%d×%d, model %d: off by %g with a step of %g", p.W, p.H, model, miss, code.Step)
			}
		}
	}
}

func TestAnyBudgetAboveTheHeaderIsKept(t *testing.T) {
	rng := random.New(1, "budgets")
	for range 100 {
		p, budget := anyImage(rng), 40+rng.IntN(1<<rng.IntN(13))
		code, err := encoder(t, p).Within(t.Context(), Context, budget)
		if err != nil || len(code.Bytes) > budget {
			t.Errorf("%d×%d: %d bytes of %d: %v", p.W, p.H, len(code.Bytes), budget, err)
		}
	}
}

// No coder of a Gaussian beats 6.02 dB a bit, and rounding each value by itself falls up to 1.53 dB short of that.
// A wavelet that is not quite orthogonal correlates white noise, and loses some tenths more.
func TestOnWhiteNoiseContextGainsNothing(t *testing.T) {
	white := spectrum.WhiteNoise(random.New(1, "white"), 256, 256)
	for _, rate := range []float64{0.25, 1, 3} {
		// Each is credited with the most that its unspent bits could have bought.
		psnr := func(model Model) float64 {
			reached, spent := atRate(t, white, model, rate)
			return reached + 6.02*rate*(1-spent)
		}
		marginal, context := psnr(Marginal), psnr(Context)
		if context > marginal+0.1 || context < marginal-0.2 {
			t.Errorf("at %g bits: %.2f dB alone and %.2f in context", rate, marginal, context)
		}
		short := 6.02*rate - marginal
		if short < 0 || short > 1.53+0.5 {
			t.Errorf("at %g bits the coder is %.2f dB from the bound", rate, short)
		}
	}
}

func TestContextGainsWhereSizesCluster(t *testing.T) {
	p := patchy(256)
	for _, rate := range []float64{0.5, 1} {
		marginal, spentAlone := atRate(t, p, Marginal, rate)
		context, spent := atRate(t, p, Context, rate)
		if context < marginal+1 || min(spent, spentAlone) < 0.99 {
			t.Errorf("%.2f and %.2f dB, from %.3f and %.3f of the bytes", marginal, context, spentAlone, spent)
		}
	}
}

func TestStrongShadingDoesNotSpoilThePredictionOfFineDetail(t *testing.T) {
	detail := patchy(256)
	p := plane.FromFunc(256, 256, func(x, y int) float64 {
		return math.Sin(float64(x+2*y)/90) + float64(detail.At(x, y))/50
	})
	explanation, err := Explain(encoder(t, p).Encode(Context, 2e-4).Bytes)
	if err != nil {
		t.Fatal(err)
	}
	r := stats.Correlation(explanation.Sizes.Levels[0][0].Pix, explanation.Predicted.Levels[0][0].Pix)
	if r < 0.5 {
		t.Errorf("the prediction correlates %.2f with the sizes", r)
	}
}

func TestTheMapAccountsForEveryByte(t *testing.T) {
	const overhead = 14 + 1 // the header and the last byte
	for _, model := range models {
		code := encoder(t, patchy(101)).Encode(model, 0.05)
		explanation, err := Explain(code.Bytes)
		if err != nil {
			t.Fatal(err)
		}
		mapped := vector.Sum(explanation.Map().Pix) / 8
		if math.Abs(mapped+overhead-float64(len(code.Bytes))) > 2 {
			t.Errorf("the map has %.1f bytes of %d", mapped, len(code.Bytes))
		}
	}
}

func TestWhatCannotBeDoneIsRefused(t *testing.T) {
	for _, bytes := range [][]byte{nil, {1, 2, 3}, make([]byte, 40), slices.Repeat([]byte{0xff}, 40)} {
		if _, err := Decode(bytes); !errors.Is(err, errBytes) {
			t.Errorf("%x gave %v", bytes, err)
		}
	}
	if _, err := New(plane.New(MostSide+1, 1)); !errors.Is(err, errSize) {
		t.Errorf("a long image gave %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := encoder(t, patchy(16)).Within(ctx, Context, 100); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled search gave %v", err)
	}
}

func Example() {
	ramp := plane.FromFunc(300, 200, func(x, y int) float64 { return float64(x+y) / 500 })
	e, _ := New(ramp)
	code, _ := e.Within(context.Background(), Context, 200)
	decoded, _ := Decode(code.Bytes)
	fmt.Println(len(code.Bytes) <= 200, stats.PSNR(stats.MeanSquaredError(decoded.Pix, ramp.Pix)) > 50)
	// Output: true true
}

func BenchmarkWithin(b *testing.B) {
	p := patchy(512)
	for b.Loop() {
		_, _ = encoder(b, p).Within(b.Context(), Context, len(p.Pix)/16)
	}
}
