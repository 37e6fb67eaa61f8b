package onoff

import (
	"context"
	"fmt"
	"math"
	"math/cmplx"
	"slices"
	"testing"

	"gonum.org/v1/gonum/mat"

	"peel/models/numeric/matrix"
	"peel/models/numeric/random"
	"peel/models/signal/gabor"
	"peel/models/signal/mask"
	"peel/models/signal/plane"
	"peel/models/signal/spectrum"
	"peel/models/statistics/pca"
	"peel/models/statistics/stats"
)

// cloudData returns patches of Gaussian 1/f² noise.
func cloudData(count int) *Data {
	rng := random.New(1, "clouds")
	white := spectrum.WhiteNoise(rng, 384, 384)
	clouds := spectrum.Colour(spectrum.Forward(white), 2)
	clean := matrix.New(count, Pixels)
	NewScene(clouds, mask.Mask{}).Equalised().Draw(rng, clean)
	data, err := NewData(context.Background(), rng, clean, 0.3, false)
	if err != nil {
		panic(err)
	}
	return data
}

func cloudModel() Model { return Model{Data: cloudData(5000), OutputNoise: 3, Cost: MeanRate} }

func ExampleModel_Refit() {
	model := Model{Data: cloudData(5000), OutputNoise: 3, Cost: MeanRate}
	filters := RandomFilters(random.New(1, "start"), 8)
	start := model.Start(filters)
	fitted, _ := model.Refit(context.Background(), start, Options{})
	before := stats.Median(start.Thresholds())
	after := stats.Median(fitted.Thresholds())
	fmt.Println("silent for an average patch:", before > 0, "then", after > 0)
	// Output: silent for an average patch: false then true
}

func TestOptionsSetTheStepsAndTheRates(t *testing.T) {
	m := cloudModel()
	start := m.Start(RandomFilters(random.New(1, "options"), 4))
	steps := 0
	options := Options{
		Steps:      1,
		BatchSize:  50,
		FilterRate: 1e-7,
		RampRate:   0.25,
		Watch:      func(int, Population, float64) { steps++ },
	}
	p, err := m.Learn(t.Context(), start, options)
	if err != nil || steps != 1 {
		t.Fatalf("it took %d steps: %v", steps, err)
	}
	// Adam's first step is as long as its rate.
	for cell, centre := range p.Centres {
		if math.Abs(math.Abs(float64(centre))-options.RampRate) > 1e-3 {
			t.Errorf("centre %d moved from 0 to %g", cell, centre)
		}
	}
	if !mat.EqualApprox(p.V.Dense(), start.V.Dense(), 1e-5) {
		t.Error("the filters moved, at a rate of almost zero")
	}
}

func TestRefitLeavesTheFilters(t *testing.T) {
	m := cloudModel()
	start := m.Start(RandomFilters(random.New(1, "refit"), 4))
	p, err := m.Refit(t.Context(), start, Options{Steps: 3, FilterRate: 1})
	if err != nil || !slices.Equal(p.V.Data, start.V.Data) {
		t.Errorf("the filters moved: %v", err)
	}
}

func TestTheDataAreWhite(t *testing.T) {
	_, covariance, err := pca.Covariance(t.Context(), cloudData(20000).Train)
	identity := matrix.Identity(Pixels).Dense()
	if err != nil || !mat.EqualApprox(covariance, identity, 0.05) {
		t.Errorf("the covariance is not the identity: %v", err)
	}
}

func TestEachCellsMeanRateIsOne(t *testing.T) {
	m := cloudModel()
	p := m.Start(RandomFilters(random.New(1, "rates"), 3))
	copy(p.Centres, []float32{-1, 0.5, 2.5})
	for cell := range p.V.Rows {
		outputs := m.Outputs(p).Row(cell)
		mean := stats.Mean(m.Rates(p, cell, outputs, outputs))
		if math.Abs(mean-1) > 1e-4 {
			t.Errorf("cell %d has mean rate %g", cell, mean)
		}
	}
}

func TestDescribeFindsASpot(t *testing.T) {
	spot := make([]float32, Pixels)
	for i, pixel := range disc {
		d := distance(pixel, 5, 4)
		spot[i] = float32(0.2*math.Exp(-d*d/8) - math.Exp(-d*d/2))
	}
	f := Describe(spot)
	misplacement := math.Hypot(f.X-5, f.Y-4)
	if f.On || !f.Compact() || !f.Surround || f.Orientation > 0.02 || misplacement > 1e-6 {
		t.Errorf("an OFF spot at 5,4 is described as %+v", f)
	}
	on := Gap([]Field{f}, true)
	off := Gap([]Field{f}, false)
	if on != Side || math.Abs(off-math.Hypot(4, 4)) > 1e-6 {
		t.Errorf("its gaps are %g and %g", on, off)
	}
}

// orientationByDefinition is |Σ P·exp(2iθ)| / Σ P over the frequencies below ½, with no FFT.
func orientationByDefinition(filter []float32) float64 {
	const side = gabor.SpectrumSide
	var turned, total complex128
	for i := range side * side {
		frequency := complex(float64(i%side)/side-0.5, float64(i/side)/side-0.5)
		if frequency == 0 || cmplx.Abs(frequency) >= 0.5 {
			continue
		}
		var amplitude complex128
		for k, pixel := range disc {
			cycles := real(frequency)*float64(pixel%Side) + imag(frequency)*float64(pixel/Side)
			amplitude += cmplx.Rect(float64(filter[k]), 2*math.Pi*cycles)
		}
		power := amplitude * cmplx.Conj(amplitude)
		turned += power * frequency / cmplx.Conj(frequency)
		total += power
	}
	return cmplx.Abs(turned / total)
}

func TestDescribeFindsAGratingOriented(t *testing.T) {
	grating := make([]float32, Pixels)
	for i, pixel := range disc {
		phase := 1.2*float64(pixel%Side) + 0.9*float64(pixel/Side)
		grating[i] = float32(math.Cos(phase))
	}
	f := Describe(grating)
	want := orientationByDefinition(grating)
	// The index is below 1 because the disc cuts the grating short.
	if f.Compact() || want < 0.8 || math.Abs(f.Orientation-want) > 1e-4 {
		t.Errorf("a grating has compactness %.2f and orientation %.2f", f.Compactness, f.Orientation)
	}
}

func TestTheSameSceneInMorePixelsGivesTheSamePatches(t *testing.T) {
	scene := spectrum.WhiteNoise(random.New(1, "scene"), 510, 340)
	doubled := plane.FromFunc(1020, 680, func(x, y int) float64 { return float64(scene.At(x/2, y/2)) })
	want := matrix.New(50, Pixels)
	got := matrix.New(50, Pixels)
	NewScene(scene, mask.Mask{}).Draw(random.New(1, "patches"), want)
	NewScene(doubled, mask.Mask{}).Draw(random.New(1, "patches"), got)
	r := stats.Correlation(got.Data, want.Data)
	if r < 0.9999 {
		t.Errorf("the patches correlate %.4f", r)
	}
}

func TestWhatIsLeftOutDoesNotReachThePatches(t *testing.T) {
	const side, skyCells = 240, 24
	kept := mask.New(side, side, func(_, row int) bool { return row < skyCells })
	draw := func(sky float32) []float32 {
		rng := random.New(1, "photo")
		photo := spectrum.WhiteNoise(rng, side, side)
		for i := range skyCells * mask.Cell * side {
			photo.Pix[i] = sky
		}
		x := matrix.New(200, Pixels)
		NewScene(photo, kept).Scrambled(rng).Adapted().Equalised().Draw(rng, x)
		return x.Data
	}
	if !slices.Equal(draw(50), draw(-50)) {
		t.Error("the patches depend on the sky")
	}
}
