package fourier

import (
	"math/rand/v2"
	"testing"

	"peel/models/numeric/internal/looptest"
	"peel/models/numeric/matrix"
	"peel/models/numeric/vector"
)

func TestFiltersMatchPlainTransforms(t *testing.T) {
	looptest.EachVariant(t, func(t *testing.T, rng *rand.Rand) {
		for _, s := range []size{{4, 4}, {128, 40}, {21, 144}, {53, 70}} {
			n := s.rows * s.cols
			noise := func() matrix.Matrix { return matrix.View(s.rows, s.cols, looptest.Noise(rng, n)) }
			gains := []matrix.Matrix{noise(), noise()}
			for i := range s.rows {
				clear(gains[1].Row(i)[:s.cols/2])
			}
			filters := NewFilters(gains)
			spectrum := Complex{noise(), noise()}
			images := []Complex{{noise(), noise()}, {noise(), noise()}}
			filters.Apply(images, spectrum)
			back := NewComplex(s.rows, s.cols)
			for i, gain := range gains {
				want := NewComplex(s.rows, s.cols)
				want.setFiltered(spectrum, gain.Data)
				vector.Scale(want.Re.Data, want.Re.Data, float32(n))
				vector.Scale(want.Im.Data, want.Im.Data, float32(n))
				InverseFFT(want)
				off := looptest.Distance(images[i].Re, want.Re) + looptest.Distance(images[i].Im, want.Im)
				if !looptest.Within(off, 1e-3) {
					t.Errorf("%v: image %d is off by %g", s, i, off)
				}
				FFT(want)
				vector.MulAdd(back.Re.Data, want.Re.Data, gain.Data)
				vector.MulAdd(back.Im.Data, want.Im.Data, gain.Data)
			}
			filters.Adjoint(spectrum, images)
			off := looptest.Distance(spectrum.Re, back.Re) + looptest.Distance(spectrum.Im, back.Im)
			if !looptest.Within(off/float64(n), 1e-5) {
				t.Errorf("%v: the adjoint is off by %g", s, off)
			}
		}
	})
}
