package pairs

import (
	"image"
	"math"
	"math/rand/v2"

	"peel/models/numeric/matrix"
	"peel/models/signal/plane"
)

// Rays fills each row of dst with the pixels met by walking in steps from a
// random pixel, so that columns 0 and k hold pairs k steps apart. Pixels beyond
// the border are NaN.
func Rays(dst matrix.Matrix, rng *rand.Rand, p plane.Plane, step image.Point) {
	bounds := image.Rect(0, 0, p.W, p.H)
	for i := range dst.Rows {
		at := image.Pt(rng.IntN(p.W), rng.IntN(p.H))
		ray := dst.Row(i)
		for k := range ray {
			ray[k] = float32(math.NaN())
			if at.In(bounds) {
				ray[k] = p.At(at.X, at.Y)
			}
			at = at.Add(step)
		}
	}
}
