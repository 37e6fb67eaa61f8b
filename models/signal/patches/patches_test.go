package patches

import (
	"math"
	"testing"

	"peel/models/numeric/matrix"
	"peel/models/numeric/random"
	"peel/models/numeric/vector"
	"peel/models/signal/mask"
	"peel/models/signal/plane"
	"peel/models/signal/spectrum"
	"peel/models/statistics/stats"
)

func TestDrawCutsWholePatchesFromEveryPlace(t *testing.T) {
	img := plane.FromFunc(7, 5, func(x, y int) float64 { return float64(x + 100*y) })
	x := matrix.New(500, 4*3)
	corners := map[float32]bool{}
	Draw(random.New(1, "test"), x, img, mask.Mask{}, 4)
	for i := range x.Rows {
		corners[x.At(i, 0)] = true
		for j, v := range x.Row(i) {
			want := x.At(i, 0) + float32(j%4+100*(j/4))
			if v != want {
				t.Fatalf("pixel %d of patch %d is %v, want %v", j, i, v, want)
			}
		}
	}
	if len(corners) != 4*3 {
		t.Errorf("patches came from %d of the 12 places", len(corners))
	}
}

func TestGainControlFollowsItsFormula(t *testing.T) {
	x := matrix.View(3, 2, []float32{6, 4, 3, -3, 7, 7})
	RemoveMeans(x)
	meanSquare := ControlGain(x)
	const offset = 0.1 * (1 + 9 + 0) / 3
	for i, want := range []float64{1 / math.Sqrt(1+offset), 3 / math.Sqrt(9+offset), 0} {
		if math.Abs(float64(x.At(i, 0))-want) > 1e-6 || x.At(i, 1) != -x.At(i, 0) {
			t.Errorf("patch %d is %v, want ±%v", i, x.Row(i), want)
		}
	}
	rms := stats.RMS(x.Data)
	if math.Abs(meanSquare-rms*rms) > 1e-6 {
		t.Errorf("the mean square is %v, not %v", rms*rms, meanSquare)
	}
	flat := matrix.New(2, 2)
	if ControlGain(flat) != 0 || flat.At(0, 0) != 0 {
		t.Error("flat patches did not stay zero")
	}
}

func TestFlattenWhitensPinkNoise(t *testing.T) {
	white := spectrum.WhiteNoise(random.New(1, "test"), 256, 256)
	pink := spectrum.Colour(spectrum.Forward(white), 2)
	flat := Flatten(pink, mask.Mask{}, 0.4)
	law, err := spectrum.Measure(flat, true).Rings().Fit()
	rms := stats.RMS(flat.Pix)
	if err != nil || math.Abs(law.Alpha) > 0.25 || math.Abs(rms-1) > 1e-4 {
		t.Errorf("α = %.2f, RMS = %v, %v", law.Alpha, rms, err)
	}
}

func TestPairsAreTurnedAndShiftedCopies(t *testing.T) {
	// Shifting a patch of this bowl tilts it by the size of the shift.
	const (
		side  = 4
		shift = 2
	)
	bowl := plane.FromFunc(24, 24, func(x, y int) float64 { return float64((x-12)*(x-12)+(y-12)*(y-12)) / 2 })
	pairs := matrix.New(4000, 2*side*side)
	DrawPairs(random.New(1, "test"), pairs, bowl, mask.Mask{}, side, shift)
	tilts := make([]float32, pairs.Rows)
	for i := range tilts {
		first := pairs.Row(i)[:side*side]
		second := pairs.Row(i)[side*side:]
		tilts[i] = (second[side-1] - second[0] - first[side-1] + first[0]) / (side - 1)
		mean := stats.Mean(second)
		if math.Abs(mean) > 1e-4 {
			t.Fatalf("pair %d has a mean of %v", i, mean)
		}
	}
	rms := stats.RMS(tilts)
	if math.Abs(rms-shift) > 0.1 {
		t.Errorf("the frames are %.2f pixels apart, want %v", rms, shift)
	}
}

func TestPairsKeepClearOfWhatIsLeftOut(t *testing.T) {
	scene := mask.New(96, 96, func(col, _ int) bool { return col < 12 })
	img := plane.FromFunc(96, 96, func(x, y int) float64 {
		if scene.Keeps(x, y) {
			return 0
		}
		return float64(x + y)
	})
	pairs := matrix.New(2000, 2*12*12)
	DrawPairs(random.New(1, "test"), pairs, img, scene, 12, 2)
	if stats.RMS(pairs.Data) != 0 {
		t.Error("a pair holds pixels that were left out")
	}
}

func TestPastingALatticeUndoesCuttingIt(t *testing.T) {
	img := spectrum.WhiteNoise(random.New(1, "test"), 36, 24)
	lattice := NewLattice(img, mask.Mask{}, 12, 12)
	pasted := plane.New(img.W, img.H)
	lattice.Paste(pasted, lattice.Cut(img))
	if len(lattice.Corners) != 6 || stats.MeanSquaredError(img.Pix, pasted.Pix) != 0 {
		t.Errorf("the %d patches do not make the image", len(lattice.Corners))
	}
}

func TestUnfilterRestoresMiddleFrequencies(t *testing.T) {
	const f = 1. / 8
	stripes := plane.FromFunc(128, 128, func(x, _ int) float64 { return math.Cos(2 * math.Pi * f * float64(x)) })
	before := stripes.Trim(32).Pix
	after := Unfilter(Filter(stripes, 0.4)).Trim(32).Pix
	gain := vector.Dot(after, before) / vector.Dot(before, before)
	want := f * f / (f*f + 0.02*0.02) * math.Exp(-math.Pow(f/0.4, 4)) // 0.97
	if math.Abs(gain-want) > 0.002 {
		t.Errorf("the gain is %v, want %v", gain, want)
	}
}
