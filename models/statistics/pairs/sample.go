package pairs

import (
	"image"
	"math"
	"math/rand/v2"

	"peel/models/numeric/matrix"
	"peel/models/signal/mask"
)

// Rays fills each row of dst with the pixels met by walking in steps from a
// random kept pixel, so that columns 0 and k hold pairs k steps apart. Pixels
// that are left out or beyond the border are NaN.
func Rays(dst matrix.Matrix, rng *rand.Rand, p mask.Plane, step image.Point) {
	bounds := image.Rect(0, 0, p.W, p.H)
	for i := range dst.Rows {
		at := p.Kept.Place(rng, bounds.Max, image.Pt(1, 1))
		ray := dst.Row(i)
		// Most rays are nowhere near anything that is left out.
		open := p.Kept.Holds(image.Rectangle{Min: at, Max: at.Add(step.Mul(len(ray)))}.Canon().Inset(-1))
		for k := range ray {
			ray[k] = float32(math.NaN())
			if at.In(bounds) && (open || p.Kept.Keeps(at.X, at.Y)) {
				ray[k] = p.Pix[at.Y*p.W+at.X]
			}
			at = at.Add(step)
		}
	}
}
