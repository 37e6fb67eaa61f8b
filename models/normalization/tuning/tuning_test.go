package tuning

import (
	"fmt"
	"math"
	"testing"

	"peel/models/normalization/divnorm"
	"peel/models/numeric/random"
	"peel/models/numeric/vector"
	"peel/models/signal/grating"
	"peel/models/signal/plane"
	"peel/models/signal/pyramid"
)

var (
	pool   = divnorm.NewPool(1, 2)
	fields = NewFields(pool)
)

func Example() {
	cell := NewCell(pool, divnorm.Uniform(len(pool), 0.05, 0.0004))
	drives := fields.Drives(grating.Grating{Frequency: 0.125}, grating.Grating{Frequency: 0.125, Degrees: 90})
	r := cell.Show(drives[0], drives[1])
	fmt.Println("saturates:", r(1, 0) < 1.1*r(0.5, 0))
	fmt.Println("is masked:", r(0.2, 0.5) < r(0.2, 0)/2)
	// Output:
	// saturates: true
	// is masked: true
}

func TestWithoutDivisionTheResponseIsTheFiltersPower(t *testing.T) {
	cell := NewCell(pool, divnorm.Uniform(len(pool), 1, 1)).Unnormalized()
	for _, degrees := range []float64{0, 20, -45, 90} {
		const contrast = 0.6
		got := cell.Show(fields.Drives(grating.Grating{Frequency: 0.125, Degrees: degrees})[0], Drive{})(contrast, 0)
		want := math.Pow(contrast/2*math.Pow(math.Cos(degrees*math.Pi/180), 3), 2) / 2
		if math.Abs(got-want) > 1e-4 {
			t.Errorf("at %g° the response is %g, want %g", degrees, got, want)
		}
	}
}

// The shortcut must agree with painting each pair of phases and filtering it as a photo.
func TestResponsesMatchThoseOfTheFittedModel(t *testing.T) {
	rng, m := random.New(1, "weights"), divnorm.Uniform(len(pool), 0, 0.0004)
	for k := range m.Weights {
		m.Weights[k] = 0.2 * rng.Float64()
	}
	gratings, contrasts := []grating.Grating{
		{Frequency: 0.11, Degrees: 15, Diameter: 20},
		{Frequency: 0.09, Degrees: 50, Diameter: 14, Outside: true},
	}, []float64{0.4, 0.7}
	cosine, sine := make([]float32, Side*Side), make([]float32, Side*Side)
	var want float64
	for i := range phases * phases {
		picture := plane.New(Side, Side)
		for g, phase := range []int{i / phases, i % phases} {
			sin, cos := math.Sincos(2 * math.Pi * float64(phase) / phases)
			screen.Paint(gratings[g], cosine, sine)
			vector.AddScaled(picture.Pix, cosine, float32(contrasts[g]*cos/2))
			vector.AddScaled(picture.Pix, sine, float32(contrasts[g]*sin/2))
		}
		seen := pool.Observe(pyramid.Analyse(picture), 8, math.MaxInt)
		cols, rows := divnorm.Grid(Side, Side, 8)
		middle := rows/2*cols + cols/2
		want += math.Pow(float64(seen.Responses[middle]), 2) / float64(m.Variances(seen.Features)[middle]) / (phases * phases)
	}
	drives := fields.Drives(gratings...)
	got := NewCell(pool, m).Show(drives[0], drives[1])(contrasts[0], contrasts[1])
	if math.Abs(got/want-1) > 1e-4 {
		t.Errorf("R = %g, want %g", got, want)
	}
}
