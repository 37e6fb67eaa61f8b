package spectrum

import (
	"math/cmplx"

	"peel/models/signal/plane"
)

// ShiftPhases gives p the change of phases that turned before into after. So the channels of a
// colour image can be scrambled together, and keep their correlations (Galerne, Gousseau & Morel 2011).
func ShiftPhases(p plane.Plane, before, after Transform) plane.Plane {
	at := func(t Transform, i int) complex128 { return complex(float64(t.Re.Data[i]), float64(t.Im.Data[i])) }
	t := Forward(p)
	for i := 1; i < len(t.Re.Data); i++ {
		turn := at(after, i) * cmplx.Conj(at(before, i))
		if turn == 0 {
			continue
		}
		shifted := at(t, i) * turn * complex(1/cmplx.Abs(turn), 0)
		t.Re.Data[i] = float32(real(shifted))
		t.Im.Data[i] = float32(imag(shifted))
	}
	return t.Image()
}
