package joint

import (
	"context"
	"errors"
	"math"
	"runtime"
	"slices"
	"testing"

	"peel/models/numeric/random"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
	"peel/models/signal/pyramid"
	"peel/models/signal/spectrum"
	"peel/models/statistics/stats"
)

// leaves returns overlapping discs with a little noise: edges, as a photo has.
func leaves(seed uint64, w, h int) plane.Plane {
	rng := random.New(seed, "leaves")
	p := plane.New(w, h)
	for range w * h / 40 {
		cx, cy, radius, grey := rng.IntN(w), rng.IntN(h), 3+rng.IntN(9), 0.2+0.6*rng.Float32()
		for y := max(cy-radius, 0); y < min(cy+radius, h); y++ {
			for x := max(cx-radius, 0); x < min(cx+radius, w); x++ {
				if (x-cx)*(x-cx)+(y-cy)*(y-cy) < radius*radius {
					p.Set(x, y, grey)
				}
			}
		}
	}
	vector.AddScaled(p.Pix, spectrum.WhiteNoise(rng, w, h).Pix, 0.01)
	return p
}

func grow(t *testing.T, target *Texture, side int, chosen Choice, evaluations int) (last Frame) {
	t.Helper()
	options := Options{W: side, H: side, Families: chosen, Evaluations: evaluations}
	err := target.Synthesize(t.Context(), random.New(1, "start"), options, func(f Frame) { last = f })
	if err != nil {
		t.Fatal(err)
	}
	return last
}

func TestEachFamilysGradientAgreesWithFiniteDifferences(t *testing.T) {
	const w, h = 80, 64
	target := Measure(leaves(1, 64, 96))
	for family := range Families {
		var chosen Choice
		chosen[family] = true
		o := newObjective(target, w, h, chosen)
		rng := random.New(uint64(family), "directions")
		draw := func() []float32 {
			z := spectrum.WhiteNoise(rng, w, h).Pix
			vector.MulElem(z, z, o.spread)
			return z
		}
		z := draw()
		gradient := make([]float32, len(z))
		o.evaluate(gradient, z)
		for range 4 {
			const step = 0.001 // A longer one crosses too many of the kinks of |h|.
			direction := draw()
			at := func(distance float32) float64 {
				moved := slices.Clone(z)
				vector.AddScaled(moved, direction, distance)
				return o.evaluate(make([]float32, len(z)), moved)
			}
			got := vector.Dot(gradient, direction)
			want := (at(step) - at(-step)) / (2 * step)
			typical := math.Sqrt(vector.Dot(gradient, gradient)) * stats.RMS(direction)
			if !(math.Abs(got-want) <= 0.01*typical) {
				t.Errorf("family %d: the slope is %g, and differences give %g", family, got, want)
			}
		}
	}
}

// The averages are checked pixel by pixel, on the subbands that the rest of Peel uses.
func TestAveragesAreThoseOfPlainSums(t *testing.T) {
	const w, h = 64, 80
	p := leaves(2, w, h)
	l := newLevel(w, h, 0)
	l.average(pyramid.Spectrum(p))
	bank := pyramid.New(w, h, pyramid.Options{Scales: 2, Orientations: bands})
	band := func(scale, k int) func(x, y int) (re, im, size float64) {
		z := bank.Quadrature(spectrum.Forward(p), pyramid.Band{Scale: scale, Orientation: k}, 1)
		return func(x, y int) (re, im, size float64) {
			re, im = float64(z.Re.At(y%h, (x+w)%w)), float64(z.Im.At(y%h, (x+w)%w))
			return re, im, math.Hypot(re, im)
		}
	}
	child, parent := band(0, 1), band(1, 3)
	check := func(name string, sum int, term func(x, y int) float64) {
		want := stats.Mean(plane.FromFunc(w, h, term).Pix)
		if !(math.Abs(l.averages[sum]-want) <= 1e-3*math.Abs(want)) {
			t.Errorf("%s is %g, want %g", name, l.averages[sum], want)
		}
	}
	find := func(a, b feature) int {
		return l.statistics[slices.IndexFunc(l.statistics, func(s statistic) bool { return s.a == a && s.b == b })].sum
	}
	check("the lag (−3, 2)", find(size+1, size+1)+2*lagsAcross, func(x, y int) float64 {
		_, _, here := child(x, y)
		_, _, there := child(x-3, y+2)
		return here * there
	})
	check("the relative phase", find(even+1, parentDoubled+7), func(x, y int) float64 {
		even, _, _ := child(x, y)
		re, im, size := parent(x, y)
		return even * 2 * re * im / size
	})
}

func TestASampleMatchesItsSourceAndIsNoCopy(t *testing.T) {
	source := leaves(3, 128, 128)
	frame := grow(t, Measure(source), 128, All, 80)
	start, end := frame.Steps[0].Errors.Loss(All), frame.Last().Errors.Loss(All)
	if !(end < start/300) || frame.Progress != 1 {
		t.Errorf("the loss went from %g to %g", start, end)
	}
	want, got := stats.Describe(source.Pix), stats.Describe(frame.Sample.Pix)
	if math.Abs(got.Mean-want.Mean) > 0.005 || math.Abs(got.Kurtosis-want.Kurtosis) > 0.15 {
		t.Errorf("the pixels have %+v, want %+v", got, want)
	}
	r := stats.Correlation(source.Pix, frame.Sample.Pix)
	if math.Abs(r) > 0.3 {
		t.Errorf("it correlates with its source by %g", r)
	}
}

func TestAFamilyThatIsLeftOutStaysWrong(t *testing.T) {
	target := Measure(leaves(4, 96, 96))
	whole := grow(t, target, 96, All, 50).Last().Errors
	for family := range Families {
		chosen := All
		chosen[family] = false
		left := grow(t, target, 96, chosen, 50).Last().Errors[family]
		if !(left > 3*whole[family]) {
			t.Errorf("family %d has an error of %g when left out, and %g when not", family, left, whole[family])
		}
	}
}

func TestTheSameSeedGivesTheSameSampleOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	alone := grow(t, Measure(leaves(5, 96, 64)), 128, All, 15)
	runtime.GOMAXPROCS(5)
	shared := grow(t, Measure(leaves(5, 96, 64)), 128, All, 15)
	if !slices.Equal(alone.Sample.Pix, shared.Sample.Pix) {
		t.Error("the samples differ")
	}
}

func TestAMixLiesBetweenItsSources(t *testing.T) {
	dark := leaves(6, 64, 64)
	vector.Scale(dark.Pix, dark.Pix, 0.4)
	a, b := Measure(dark), Measure(leaves(7, 64, 64))
	got := stats.Describe(grow(t, Mix(a, b, 0.25), 64, All, 40).Sample.Pix)
	mean, variance := 0.75*a.mean+0.25*b.mean, 0.75*a.variance+0.25*b.variance
	if math.Abs(got.Mean-mean) > 1e-4 || math.Abs(got.Variance/variance-1) > 0.05 {
		t.Errorf("the pixels have %+v, want mean %g and variance %g", got, mean, variance)
	}
}

func TestSourcesWithEmptyBandsGiveFiniteSamples(t *testing.T) {
	for name, value := range map[string]func(x, y int) float64{
		"flat":    func(int, int) float64 { return 0.5 },
		"grating": func(x, _ int) float64 { return 0.5 + 0.3*math.Sin(math.Pi*float64(x)/4) },
		"checks":  func(x, y int) float64 { return float64((x + y) % 2) },
	} {
		frame := grow(t, Measure(plane.FromFunc(64, 64, value)), 64, All, 20)
		rms := stats.RMS(frame.Sample.Pix)
		if !(rms < 1) || math.IsNaN(frame.Last().Errors.Loss(All)) {
			t.Errorf("%s: the sample has an RMS of %g, and errors %v", name, rms, frame.Last().Errors)
		}
	}
}

func TestItStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	options := Options{W: 64, H: 64, Families: All, Evaluations: 1 << 30}
	err := Measure(leaves(8, 64, 64)).Synthesize(ctx, random.New(1, "start"), options, func(Frame) { cancel() })
	if !errors.Is(err, context.Canceled) {
		t.Errorf("it ended with %v", err)
	}
}

func TestFitSide(t *testing.T) {
	for n, want := range map[int]int{64: 64, 79: 64, 127: 96, 256: 256, 239: 192} {
		got := FitSide(n)
		if got != want {
			t.Errorf("FitSide(%d) = %d, want %d", n, got, want)
		}
	}
}
