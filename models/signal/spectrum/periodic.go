package spectrum

import (
	"math"

	"peel/models/numeric/matrix"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
)

// Periodic returns p less the smoothest image that has the same steps between
// opposite borders (Moisan 2011). A transform then sees no false edges there.
func Periodic(p plane.Plane) plane.Plane {
	steps := plane.New(p.W, p.H)
	vector.Sub(steps.Row(0), p.Row(p.H-1), p.Row(0))
	vector.Sub(steps.Row(p.H-1), p.Row(0), p.Row(p.H-1))
	for y := range p.H {
		step := p.At(p.W-1, y) - p.At(0, y)
		steps.Row(y)[0] += step
		steps.Row(y)[p.W-1] -= step
	}
	// The smooth image's Laplacian is those steps.
	laplacian := func(k, n int) float32 { return float32(2*math.Cos(2*math.Pi*float64(k)/float64(n)) - 2) }
	gains := matrix.New(p.H, p.W/2+1)
	across := make([]float32, gains.Cols)
	for x := range across {
		across[x] = laplacian(x, p.W)
	}
	for y := range p.H {
		down := laplacian(y, p.H)
		for x, part := range across {
			gains.Set(y, x, 1/(part+down))
		}
	}
	gains.Data[0] = 0
	smooth := Forward(steps).Filter(gains)
	vector.Sub(smooth.Pix, p.Pix, smooth.Pix)
	return smooth
}
