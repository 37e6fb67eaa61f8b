package tuning

import (
	"image"
	"math"
	"slices"

	"peel/models/normalization/divnorm"
	"peel/models/numeric/matrix"
	"peel/models/numeric/parallel"
	"peel/models/numeric/vector"
	"peel/models/signal/grating"
	"peel/models/signal/plane"
	"peel/models/signal/pyramid"
)

// Fields holds the receptive fields of the neuron and then of its neighbours: two
// rows for each, the real and imaginary parts.
type Fields struct{ rows matrix.Matrix }

// NewFields returns the fields of the neuron and its neighbours.
func NewFields(neighbours divnorm.Neighbourhood) Fields {
	filters := []divnorm.Filter{divnorm.Neuron}
	filters = append(filters, slices.Concat(neighbours...)...)
	rows := matrix.New(2*len(filters), Side*Side)
	impulse := pyramid.Impulse(Side)
	centred := map[pyramid.Band][2]plane.Plane{}
	for i, f := range filters {
		if _, known := centred[f.Band]; !known {
			even, odd := impulse.Quadrature(f.Band, 1)
			// A receptive field is the impulse response reversed, which negates the odd one.
			vector.Scale(odd.Pix, odd.Pix, -1)
			centred[f.Band] = [2]plane.Plane{even, odd}
		}
		for part, field := range centred[f.Band] {
			shift(rows.Row(2*i+part), field, f.Offset)
		}
	}
	return Fields{rows: rows}
}

// shift copies a field to dst, moved by an offset and wrapped around the screen's edges.
func shift(dst []float32, field plane.Plane, offset image.Point) {
	cut := (Side - offset.X) % Side
	for y := range Side {
		from := field.Row((y - offset.Y + Side) % Side)
		to := dst[y*Side:][:Side]
		copy(to, from[cut:])
		copy(to[Side-cut:], from[:cut])
	}
}

// Drive is every field's response to a grating. The zero Drive is a blank screen.
type Drive struct {
	cosine []float32 // at phase 0
	sine   []float32 // at phase 90°
}

// Drives filters gratings.
func (f Fields) Drives(gratings ...grating.Grating) []Drive {
	screens := matrix.New(2*len(gratings), Side*Side)
	parallel.Each(len(gratings), func(i int) {
		screen.Paint(gratings[i], screens.Row(2*i), screens.Row(2*i+1))
	})
	responses := matrix.Product(screens, f.rows.T())
	drives := make([]Drive, len(gratings))
	for i := range drives {
		drives[i] = Drive{cosine: responses.Row(2 * i), sine: responses.Row(2*i + 1)}
	}
	return drives
}

// phases is how many phases of a grating are averaged.
const phases = 8

// byPhase returns so many fields' responses to the grating at contrast 1, for each phase.
func (d Drive) byPhase(fields int) [][]float32 {
	if d.cosine == nil {
		return [][]float32{make([]float32, fields)}
	}
	responses := make([][]float32, phases)
	for k := range responses {
		sin, cos := math.Sincos(2 * math.Pi * float64(k) / phases)
		responses[k] = make([]float32, fields)
		vector.Scale(responses[k], d.cosine, float32(cos/2))
		vector.AddScaled(responses[k], d.sine, float32(sin/2))
	}
	return responses
}
