package ganglion

import (
	"math"
	"sync"

	"peel/models/numeric/curve"
	"peel/models/numeric/matrix"
	"peel/models/numeric/parallel"
	"peel/models/numeric/vector"
)

// A receptive field is sampled every FieldStep out to FieldRadius, in minutes of arc.
const (
	FieldStep   = 0.25
	FieldRadius = 45
)

const minutesPerDegree = 60

// hankel holds J₀(2πfr)·f, with a row for each ring and a column for each radius.
var hankel = sync.OnceValue(func() matrix.Matrix {
	m := matrix.New(len(rings), FieldRadius/FieldStep+1)
	parallel.Each(m.Rows, func(i int) {
		f := rings[i]
		for k := range m.Cols {
			phase := 2 * math.Pi * f * float64(k) * FieldStep / minutesPerDegree
			m.Set(i, k, float32(f*math.J0(phase)))
		}
	})
	return m
})

// Field is a receptive field's weight at each radius, with 1 at the centre.
type Field []float32

// FieldOf returns the round receptive field that has a given sensitivity:
//
//	h(r) ∝ ∫ S(f)·J₀(2πfr)·f df
func FieldOf(sensitivity func(f float64) float64) Field {
	field := make(Field, hankel().Cols)
	for i, s := range overRings(sensitivity) {
		vector.AddScaled(field, hankel().Row(i), float32(s))
	}
	vector.Scale(field, field, 1/field[0])
	return field
}

// At returns the weight at a distance from the centre, in minutes of arc, up to FieldRadius.
func (h Field) At(distance float64) float64 {
	steps := math.Abs(distance) / FieldStep
	return float64(curve.At(h, float32(steps)))
}
