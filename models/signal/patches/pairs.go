package patches

import (
	"image"
	"math"
	"math/rand/v2"

	"peel/models/numeric/matrix"
	"peel/models/signal/mask"
	"peel/models/signal/plane"
)

// DrawPairs fills each row of dst with two side×side patches without their
// means: one at a random place and angle, then the same one moved by Gaussian
// noise of deviation shift pixels along each axis. They stand in for two frames
// of a film. Both lie where the mask keeps, in a box √2·side + 6·shift + 2 pixels
// across, rounded up to an even number, which must fit in img.
func DrawPairs(rng *rand.Rand, dst matrix.Matrix, img plane.Plane, scene mask.Mask, side int, shift float64) {
	const mostDeviations = 3
	margin := int(math.Ceil(float64(side)/math.Sqrt2 + mostDeviations*shift))
	box := image.Pt(2*margin+2, 2*margin+2)
	pixels := side * side
	move := func() float64 {
		deviations := min(max(rng.NormFloat64(), -mostDeviations), mostDeviations)
		return shift * deviations
	}
	for i := range dst.Rows {
		corner := scene.Place(rng, image.Pt(img.W, img.H), box)
		x := float64(corner.X+margin) + rng.Float64()
		y := float64(corner.Y+margin) + rng.Float64()
		angle := 2 * math.Pi * rng.Float64()
		sample(dst.Row(i)[:pixels], img, side, x, y, angle)
		x += move()
		y += move()
		sample(dst.Row(i)[pixels:], img, side, x, y, angle)
	}
	RemoveMeans(dst.Block(0, 0, dst.Rows, pixels))
	RemoveMeans(dst.Block(0, pixels, dst.Rows, pixels))
}

// sample interpolates, bilinearly, the turned patch whose centre is (x, y).
func sample(patch []float32, img plane.Plane, side int, x, y, angle float64) {
	sin, cos := math.Sincos(angle)
	half := float64(side-1) / 2
	for row := range side {
		down := float64(row) - half
		atX := x - half*cos - down*sin
		atY := y - half*sin + down*cos
		for column := range side {
			left := int(atX)
			top := int(atY)
			right := float32(atX - float64(left))
			below := float32(atY - float64(top))
			upper := img.Pix[top*img.W+left:][:2]
			lower := img.Pix[(top+1)*img.W+left:][:2]
			a := upper[0] + right*(upper[1]-upper[0])
			b := lower[0] + right*(lower[1]-lower[0])
			patch[row*side+column] = a + below*(b-a)
			atX += cos
			atY += sin
		}
	}
}
