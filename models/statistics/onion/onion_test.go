package onion

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"peel/models/numeric/random"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

// field returns an image in which each pixel is predicted by two neighbours, with a given error.
func field(w, h int, noise func(x, y int) float64) plane.Plane {
	p := plane.FromFunc(w, h, func(int, int) float64 { return midGrey })
	for y := 1; y < h; y++ {
		for x := 1; x < w; x++ {
			v := 0.1*midGrey + 0.45*float64(p.At(x-1, y)+p.At(x, y-1)) + noise(x, y)
			p.Set(x, y, float32(min(max(math.Round(v), 0), Levels-1)))
		}
	}
	return p
}

// patchwork has errors of deviation 2 on its left and 12 on its right.
func patchwork(w, h int) plane.Plane {
	rng := random.New(1, "patchwork")
	return field(w, h, func(x, _ int) float64 { return float64(2+10*(2*x/w)) * rng.NormFloat64() })
}

func peel(t testing.TB, grey plane.Plane) *Message {
	t.Helper()
	m, err := Options{}.Peel(t.Context(), grey)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// gaussianBits is the entropy of Gaussian noise after rounding.
func gaussianBits(deviation float64) float64 {
	return math.Log2(2*math.Pi*math.E*(deviation*deviation+1.0/12)) / 2
}

func Example() {
	ramp := plane.FromFunc(256, 256, func(x, y int) float64 { return float64(x+y) / 510 })
	m, _ := Options{}.Peel(context.Background(), Quantize(ramp))
	fmt.Printf("%.1f %.1f %t\n", m.Bits(Raw), m.Bits(Histogram), m.Bits(Normalization) < 1)
	// Output: 8.0 7.7 true
}

func TestAGaussianFieldCostsTheEntropyOfItsInnovations(t *testing.T) {
	rng := random.New(1, "gaussian")
	m := peel(t, field(300, 300, func(int, int) float64 { return 5 * rng.NormFloat64() }))
	for step := Correlation; step < Steps; step++ {
		got := m.Bits(step)
		want := gaussianBits(5)
		if math.Abs(got-want) > 0.02 {
			t.Errorf("step %d costs %.3f bits, want %.3f", step, got, want)
		}
	}
}

func TestHeavyTailsAreSavedBySparsityAndNotByNormalization(t *testing.T) {
	const (
		freedom = 3
		scale   = 3
	)
	source := distuv.StudentsT{Sigma: scale, Nu: freedom, Src: random.New(1, "student")}
	m := peel(t, field(300, 300, func(int, int) float64 { return source.Rand() }))
	const entropy = 1.7735 // Of a unit t with 3 degrees of freedom, in nats.
	want := entropy/math.Ln2 + math.Log2(scale)
	correlation := m.Bits(Correlation)
	sparsity := m.Bits(Sparsity)
	normalization := m.Bits(Normalization)
	if math.Abs(sparsity-want) > 0.03 || correlation < want+0.15 || normalization < want-0.03 {
		t.Errorf("the steps cost %.3f, %.3f and %.3f bits, for %.3f", correlation, sparsity, normalization, want)
	}
}

func TestNormalizationFindsALocalVarianceAndLeavesUniformNoise(t *testing.T) {
	m := peel(t, patchwork(300, 300))
	// Twelve neighbours only estimate the variance, which costs up to a tenth of a bit.
	ideal := (gaussianBits(2) + gaussianBits(12)) / 2
	got := m.Bits(Normalization)
	if got < ideal-0.02 || got > ideal+0.1 || m.Bits(Sparsity) < got+0.2 {
		t.Errorf("normalization costs %.3f bits and sparsity %.3f; the source has %.3f", got, m.Bits(Sparsity), ideal)
	}
	for _, step := range []Step{Histogram, Normalization} {
		left := stats.Describe(m.Left(step).Pix)
		if math.Abs(left.Mean-0.5) > 0.01 || math.Abs(left.Variance-1.0/12) > 0.004 {
			t.Errorf("step %d leaves %+v, which is not uniform", step, left)
		}
	}
}

func TestNoPredictionSeesItsOwnPixelOrALaterOne(t *testing.T) {
	code := peel(t, patchwork(64, 64)).Code()
	grey := patchwork(7, 5)
	before := code.encode(grey)
	for i := range grey.Pix {
		changed := grey.Clone()
		for later := i; later < len(grey.Pix); later++ {
			changed.Pix[later] = float32((int(grey.Pix[later]) + 77) % Levels)
		}
		after := code.encode(changed)
		shift := (changed.Pix[i] - after.Residual.Pix[i]) - (grey.Pix[i] - before.Residual.Pix[i])
		sameResiduals := slices.Equal(after.Residual.Pix[:i], before.Residual.Pix[:i])
		sameDeviations := slices.Equal(after.Deviation.Pix[:i+1], before.Deviation.Pix[:i+1])
		if math.Abs(float64(shift)) > 1e-4 || !sameResiduals || !sameDeviations {
			t.Fatalf("changing pixel %d onwards changed a prediction up to it", i)
		}
	}
}

// With causality, this is Kraft's inequality for whole images: the costs are the lengths of a real code.
func TestTheProbabilitiesOfAPixelsLevelsSumToAtMostOne(t *testing.T) {
	cases := map[string]plane.Plane{
		"noisy":    patchwork(64, 64),
		"two-tone": plane.FromFunc(64, 64, func(x, _ int) float64 { return float64(100 + x/32*50) }),
	}
	for name, source := range cases {
		code := peel(t, source).Code()
		grey := source.Centre(5, 4)
		for i := range grey.Pix {
			var sums [Steps]float64
			changed := grey.Clone()
			for level := range Levels {
				changed.Pix[i] = float32(level)
				m := code.encode(changed)
				for step := range Steps {
					sums[step] += math.Exp2(-float64(m.Costs(step).Pix[i]))
				}
			}
			// Wide densities lose some of their mass beyond black and white.
			if slices.Max(sums[:]) > 1+1e-4 || slices.Min(sums[:]) < 0.5 {
				t.Fatalf("%s, pixel %d: the steps' probabilities sum to %v", name, i, sums)
			}
		}
	}
}

func TestDecodingRebuildsEveryPixel(t *testing.T) {
	rng := random.New(1, "decode")
	cases := map[string]plane.Plane{
		"patchwork": patchwork(61, 47),
		"snow":      plane.FromFunc(40, 40, func(int, int) float64 { return float64(rng.IntN(Levels)) }),
		"specks":    plane.FromFunc(90, 90, func(int, int) float64 { return float64(rng.IntN(500) / 499 * 255) }),
		"flat":      plane.New(20, 20),
	}
	for name, grey := range cases {
		m := peel(t, grey)
		decoded, err := m.Code().Decode(t.Context(), m.Sent(Normalization))
		if err != nil || !slices.Equal(decoded.Pix, grey.Pix) {
			t.Errorf("%s did not come back: %v", name, err)
		}
	}
}

func TestTheTableFollowsTheDensity(t *testing.T) {
	code := Code{errors: [Steps]density{Correlation: gaussian(4), Sparsity: student(2.5)}}
	for _, x := range []float64{-9, -1, 0, 0.3, 2, 12} {
		cases := map[Step]float64{
			Correlation: distuv.Normal{Sigma: 4}.Prob(x),
			Sparsity:    distuv.StudentsT{Sigma: 1, Nu: 2.5}.Prob(x),
		}
		for step, want := range cases {
			got := code.Density(step, x)
			if math.Abs(got/want-1) > 0.06 {
				t.Errorf("step %d at %g has density %g, want %g", step, x, got, want)
			}
		}
	}
}

// Longer is not always cheaper: the variance is fitted for Gaussian errors, and then used with heavy tails.
func TestEachOptionReachesItsFit(t *testing.T) {
	grey := patchwork(100, 100)
	full := peel(t, grey).Bits(Normalization)
	for _, options := range []Options{{VarianceSteps: 1}, {TailSteps: 1}, {ScaleSteps: 1}} {
		m, err := options.Peel(t.Context(), grey)
		if err != nil {
			t.Fatal(err)
		}
		short := m.Bits(Normalization)
		if short == full {
			t.Errorf("%+v costs %g bits, as the defaults do", options, short)
		}
	}
}

func TestPeelingStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := Options{}.Peel(ctx, patchwork(64, 64))
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkPeel(b *testing.B) {
	grey := patchwork(1024, 768)
	for b.Loop() {
		m := peel(b, grey)
		for step := range Steps {
			m.Bits(step)
		}
	}
}

// encode applies the code, as it is, to an image of whole levels.
func (c *Code) encode(grey plane.Plane) *Message {
	residual := c.predictor.residuals(newPast(grey, midGrey))
	deviation := deviations(c.variance, squaredPast(residual))
	return &Message{code: c, Grey: grey, Residual: residual, Deviation: deviation}
}
