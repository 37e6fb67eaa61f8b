package tuning

import (
	"fmt"
	"math"
	"testing"

	"peel/models/normalization/divnorm"
	"peel/models/numeric/random"
	"peel/models/numeric/vector"
	"peel/models/signal/grating"
	"peel/models/signal/mask"
	"peel/models/signal/plane"
	"peel/models/signal/pyramid"
)

var (
	neighbours = divnorm.NewNeighbourhood(1, 2)
	fields     = NewFields(neighbours)
)

func Example() {
	model := divnorm.Uniform(len(neighbours), 0.05, 0.0004)
	cell := NewCell(neighbours, model)
	vertical := grating.Grating{Frequency: 0.125}
	horizontal := grating.Grating{Frequency: 0.125, Degrees: 90}
	drives := fields.Drives(vertical, horizontal)
	response := cell.Show(drives[0], drives[1])
	fmt.Println("saturates:", response(1, 0) < 1.1*response(0.5, 0))
	fmt.Println("is masked:", response(0.2, 0.5) < response(0.2, 0)/2)
	// Output:
	// saturates: true
	// is masked: true
}

func TestWithoutDivisionTheResponseIsTheFiltersPower(t *testing.T) {
	const contrast = 0.6
	model := divnorm.Uniform(len(neighbours), 1, 1)
	cell := NewCell(neighbours, model).Unnormalized()
	for _, degrees := range []float64{0, 20, -45, 90} {
		drives := fields.Drives(grating.Grating{Frequency: 0.125, Degrees: degrees})
		response := cell.Show(drives[0], Drive{})
		got := response(contrast, 0)
		cos := math.Cos(degrees * math.Pi / 180)
		amplitude := contrast / 2 * cos * cos * cos
		want := amplitude * amplitude / 2
		if math.Abs(got-want) > 1e-4 {
			t.Errorf("at %g° the response is %g, want %g", degrees, got, want)
		}
	}
}

// addAtPhase adds a grating to a picture, at one of the phases that Show averages.
func addAtPhase(picture plane.Plane, g grating.Grating, contrast float64, phase int) {
	cosine := make([]float32, Side*Side)
	sine := make([]float32, Side*Side)
	screen.Paint(g, cosine, sine)
	sin, cos := math.Sincos(2 * math.Pi * float64(phase) / phases)
	vector.AddScaled(picture.Pix, cosine, float32(contrast*cos/2))
	vector.AddScaled(picture.Pix, sine, float32(contrast*sin/2))
}

// respondToPhoto returns L²/v at the middle of a picture.
func respondToPhoto(m divnorm.Model, picture plane.Plane) float64 {
	const step = 8
	seen := neighbours.Observe(pyramid.Analyse(picture), mask.Mask{}, step, math.MaxInt)
	cols, rows := divnorm.Grid(Side, Side, step)
	middle := rows/2*cols + cols/2
	linear := float64(seen.Responses[middle])
	variance := float64(m.Variances(seen.Features)[middle])
	return linear * linear / variance
}

// The shortcut must agree with painting each pair of phases and filtering it as a photo.
func TestResponsesMatchThoseOfTheFittedModel(t *testing.T) {
	const (
		centreContrast   = 0.4
		surroundContrast = 0.7
	)
	centre := grating.Grating{Frequency: 0.11, Degrees: 15, Diameter: 20}
	// It ends short of the screen's borders, whose step is removed from a photo.
	surround := grating.Grating{Frequency: 0.09, Degrees: 50, Diameter: Side - 8}
	rng := random.New(1, "weights")
	m := divnorm.Uniform(len(neighbours), 0, 0.0004)
	for k := range m.Weights {
		m.Weights[k] = 0.2 * rng.Float64()
	}

	var want float64
	for centrePhase := range phases {
		for surroundPhase := range phases {
			picture := plane.New(Side, Side)
			addAtPhase(picture, centre, centreContrast, centrePhase)
			addAtPhase(picture, surround, surroundContrast, surroundPhase)
			want += respondToPhoto(m, picture) / (phases * phases)
		}
	}
	drives := fields.Drives(centre, surround)
	response := NewCell(neighbours, m).Show(drives[0], drives[1])
	got := response(centreContrast, surroundContrast)
	if math.Abs(got/want-1) > 1e-4 {
		t.Errorf("R = %g, want %g", got, want)
	}
}
