package pyramid

import (
	"fmt"
	"math"
	"testing"

	"peel/models/numeric/fourier"
	"peel/models/numeric/matrix"
	"peel/models/numeric/random"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
	"peel/models/signal/spectrum"
	"peel/models/statistics/stats"
)

func largestDifference(a, b []float32) (largest float64) {
	for i := range a {
		largest = max(largest, math.Abs(float64(a[i]-b[i])))
	}
	return largest
}

func checkRoundTrip(t *testing.T, w, h int, options Options) {
	t.Helper()
	rng := random.New(1, "round trip")
	image := plane.FromFunc(w, h, func(int, int) float64 { return rng.Float64() })
	bank := New(w, h, options)
	subbands := bank.Build(image)
	rebuilt := bank.Reconstruct(subbands)
	worst := largestDifference(image.Pix, rebuilt.Pix)
	if !(worst < 3e-6) {
		t.Errorf("%d×%d %+v is rebuilt with an error of %g", w, h, options, worst)
	}
	var power float64
	for _, subband := range subbands {
		power += math.Pow(stats.RMS(subband.Pix), 2)
	}
	want := math.Pow(stats.RMS(image.Pix), 2)
	if math.Abs(power/want-1) > 1e-5 {
		t.Errorf("%d×%d %+v has power %g, want %g", w, h, options, power, want)
	}
}

func TestOddAndOblongImagesAreRebuiltToRounding(t *testing.T) {
	for _, size := range [][2]int{{255, 255}, {451, 300}, {257, 499}} {
		checkRoundTrip(t, size[0], size[1], Options{Scales: 4, Orientations: 4, Decimated: true})
	}
}

func TestEveryBankIsATightFrame(t *testing.T) {
	rng := random.New(1, "banks")
	for range 300 {
		w := 1 + rng.IntN(40)
		h := 1 + rng.IntN(40)
		checkRoundTrip(t, w, h, Options{
			Scales:           rng.IntN(6),
			Orientations:     1 + rng.IntN(6),
			Decimated:        rng.IntN(2) == 0,
			OrientedHighPass: rng.IntN(2) == 0,
		})
	}
}

func TestResponsesFollowTheFormulaAndTheirSquaresSumToOne(t *testing.T) {
	const (
		w = 64
		h = 48
	)
	bank := New(w, h, Options{Scales: 3, Orientations: 4, OrientedHighPass: true})
	sum := matrix.New(h, w/2+1)
	for _, band := range bank.Bands() {
		response := bank.Response(band)
		vector.MulAdd(sum.Data, response.Data, response.Data)
	}
	response := bank.Response(Band{1, 1})
	for y := range h {
		for x := range sum.Cols {
			fx := float64(x) / w
			fy := fourier.Frequency(y, h)
			octaves := min(math.Abs(math.Log2(math.Hypot(fx, fy)/0.125)), 1)
			radial := math.Cos(math.Pi / 2 * octaves)
			cosine := math.Cos(math.Atan2(-fy, fx) - math.Pi/4)
			want := math.Sqrt(0.8) * radial * math.Abs(cosine*cosine*cosine)
			got := float64(response.At(y, x))
			if math.Abs(got-want) > 1e-6 || math.Abs(float64(sum.At(y, x))-1) > 2e-6 {
				t.Fatalf("at (%g, %g) the response is %g, want %g, and the sum %g", fx, fy, got, want, sum.At(y, x))
			}
		}
	}
}

func TestAMatchedGratingGivesItsAmplitudeAndPhase(t *testing.T) {
	const (
		side      = 64
		amplitude = 0.3
	)
	phase := func(_, y int) float64 { return 1 - 2*math.Pi*0.125*float64(y) }
	grating := plane.FromFunc(side, side, func(x, y int) float64 { return 0.5 + amplitude*math.Cos(phase(x, y)) })
	bank := New(side, side, Options{Scales: 3, Orientations: 4})
	z := bank.Quadrature(spectrum.Forward(grating), Band{1, 2}, 1)
	re := plane.FromFunc(side, side, func(x, y int) float64 { return amplitude * math.Cos(phase(x, y)) })
	im := plane.FromFunc(side, side, func(x, y int) float64 { return amplitude * math.Sin(phase(x, y)) })
	worst := max(largestDifference(z.Re.Data, re.Pix), largestDifference(z.Im.Data, im.Pix))
	if worst > 1e-6 {
		t.Errorf("z is off by %g", worst)
	}
}

func TestDecimatedAndComplexSubbandsSampleTheFullOnes(t *testing.T) {
	const (
		w = 80
		h = 48
	)
	noise := spectrum.WhiteNoise(random.New(1, "samples"), w, h)
	transform := spectrum.Forward(noise)
	full := New(w, h, Options{Scales: 3, Orientations: 4})
	decimated := New(w, h, Options{Scales: 3, Orientations: 4, Decimated: true})
	for _, band := range full.Bands()[1:13] {
		subband := full.Subband(transform, band)
		every := func(step int, gain float64) []float32 {
			return plane.FromFunc(w/step, h/step, func(x, y int) float64 {
				return float64(subband.At(step*x, step*y)) / gain
			}).Pix
		}
		small := decimated.Subband(transform, band)
		worst := largestDifference(small.Pix, every(1<<band.Scale, 1))
		for _, step := range []int{1, 4, 16} {
			z := full.Quadrature(transform, band, step)
			off := largestDifference(z.Im.Data, every(step, full.Gain()))
			worst = max(worst, off)
		}
		if worst > 2e-6 {
			t.Errorf("%+v is off by %g", band, worst)
		}
	}
}

func Example() {
	stripes := plane.FromFunc(64, 64, func(x, _ int) float64 { return math.Cos(2 * math.Pi * float64(x) / 8) })
	bank := New(stripes.W, stripes.H, Options{Scales: 3, Orientations: 4, Decimated: true})
	for i, subband := range bank.Build(stripes) {
		share := 2 * math.Pow(stats.RMS(subband.Pix), 2)
		if share > 0.01 {
			fmt.Printf("%+v, %d×%d: %.0f%% of the power\n", bank.Bands()[i], subband.W, subband.H, 100*share)
		}
	}
	// Output:
	// {Scale:1 Orientation:0}, 32×32: 80% of the power
	// {Scale:1 Orientation:1}, 32×32: 10% of the power
	// {Scale:1 Orientation:3}, 32×32: 10% of the power
}

func BenchmarkBuild(b *testing.B) {
	for _, size := range [][2]int{{512, 512}, {1024, 683}} {
		image := spectrum.WhiteNoise(random.New(1, "benchmark"), size[0], size[1])
		b.Run(fmt.Sprintf("%dx%d", image.W, image.H), func(b *testing.B) {
			for b.Loop() {
				New(image.W, image.H, Options{Scales: 4, Orientations: 4, Decimated: true}).Build(image)
			}
		})
	}
}

func TestAnalysisKeepsPixelsInPlaceAtAnAwkwardSize(t *testing.T) {
	const (
		w = 203
		h = 131
	)
	wave := func(x int) float64 { return 2 * math.Pi * float64(x) / 8 }
	stripes := plane.FromFunc(w, h, func(x, _ int) float64 { return math.Cos(wave(x)) })
	a := Analyse(stripes)
	_, sampled := a.Quadrature(Band{Scale: 1}, 4)
	cases := map[int]plane.Plane{
		1: a.Odd(Band{Scale: 1}, false),
		2: a.Odd(Band{Scale: 1}, true),
		4: sampled,
	}
	for step, got := range cases {
		want := plane.FromFunc((w+step-1)/step, (h+step-1)/step, func(x, _ int) float64 {
			return math.Sin(wave(step * x))
		})
		worst := largestDifference(got.Trim(32/step).Pix, want.Trim(32/step).Pix)
		if got.W != want.W || got.H != want.H || worst > 0.01 {
			t.Errorf("at step %d the subband is %d×%d and off by %g", step, got.W, got.H, worst)
		}
	}
}
