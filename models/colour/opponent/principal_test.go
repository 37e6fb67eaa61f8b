package opponent

import (
	"math"
	"testing"

	"peel/models/numeric/matrix"
	"peel/models/numeric/random"
	"peel/models/numeric/vector"
	"peel/models/statistics/stats"
)

// alongAxes returns patches of a number of pixels, whose channels vary independently by these deviations.
func alongAxes(pixels int, deviations [3]float64) matrix.Matrix {
	rng := random.New(1, "channels")
	x := matrix.New(20_000, 3*pixels)
	for i := range x.Rows {
		for p := range pixels {
			for c, axis := range Axes {
				amount := deviations[c] * rng.NormFloat64()
				for cone, weight := range axis {
					x.Row(i)[cone*pixels+p] += float32(amount * weight)
				}
			}
		}
	}
	return x
}

func TestComponentsAreNamedByDirectionAndNotBySize(t *testing.T) {
	p, err := Fit(t.Context(), alongAxes(1, [3]float64{2, 1, 4}))
	if err != nil {
		t.Fatal(err)
	}
	for c, want := range []float64{4. / 21, 1. / 21, 16. / 21} {
		if math.Abs(p.Share(Channel(c))-want) > 0.01 || p.Degrees(Channel(c)) > 1 {
			t.Errorf("%s has %.3f of the variance, %.1f° away", Channel(c), p.Share(Channel(c)), p.Degrees(Channel(c)))
		}
	}
	if math.Abs(p.ColourShare()-17./21) > 0.01 {
		t.Errorf("colour has %.3f of the variance", p.ColourShare())
	}
}

func TestRGBUndoesTheAxesAndTheirGains(t *testing.T) {
	x := alongAxes(2, [3]float64{1, 0.25, 1. / 16})
	want := x.RowRange(0, 1).Clone()
	frame, err := Prepare(t.Context(), x, true)
	if err != nil || math.Abs(frame.Gains[1]-2) > 0.05 || math.Abs(frame.Gains[2]-4) > 0.1 {
		t.Fatalf("the gains are %v (%v)", frame.Gains, err)
	}
	for _, cone := range channelsOf(want.Data) {
		vector.Affine(cone, cone, 1, -(cone[0]+cone[1])/2)
	}
	got := frame.RGB(x.RowRange(0, 1))
	mix(got, Cones)
	if stats.Correlation(got.Data, want.Data) < 0.9999 {
		t.Errorf("the patch came back as %v, not as a multiple of %v", got.Data, want.Data)
	}
}

func TestAGratingHasItsChannelAndItsFrequency(t *testing.T) {
	const side, frequency = 12, 0.25
	for c, axis := range Axes {
		rgb := make([]float32, 3*side*side)
		for i := range rgb {
			rgb[i] = float32(axis[i/(side*side)] * math.Sin(2*math.Pi*frequency*float64(i%side)))
		}
		kind := KindOf(rgb)
		if kind.Channel != Channel(c) || kind.Mixed() || math.Abs(kind.Frequency()-frequency) > 0.02 {
			t.Errorf("a %s grating is %s at %.3f cycles per pixel", Channel(c), kind.Channel, kind.Frequency())
		}
	}
}
