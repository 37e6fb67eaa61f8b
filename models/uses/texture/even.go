package texture

import (
	"image"
	"math"

	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

// evenCell is the side of the squares whose statistics a texture keeps from place to place.
const evenCell = 16

// MostEven returns the box of a size that is most like one texture: much contrast within
// small squares, and little change in their mean and contrast from one to another.
// Its unevenness is the second over the first. The box must fit in p.
func MostEven(p plane.Plane, size image.Point) (box image.Rectangle, unevenness float64) {
	// A smooth sky is even too. This much change is always counted, so that it does not win.
	const faint = 0.02
	means, deviations := cellStatistics(p)
	cols := max(size.X/evenCell, 1)
	rows := max(size.Y/evenCell, 1)
	box = image.Rectangle{Max: size}
	unevenness = math.Inf(1)
	for row := 0; row*evenCell+size.Y <= p.H; row++ {
		for col := 0; col*evenCell+size.X <= p.W; col++ {
			cells := image.Rect(col, row, col+cols, row+rows)
			grey := stats.Describe(means.Crop(cells).Pix)
			contrast := stats.Describe(deviations.Crop(cells).Pix)
			ratio := (grey.Deviation() + contrast.Deviation() + faint) / contrast.Mean
			if ratio < unevenness {
				unevenness = ratio
				box = image.Rectangle{Max: size}.Add(cells.Min.Mul(evenCell))
			}
		}
	}
	return box, unevenness
}

func cellStatistics(p plane.Plane) (means, deviations plane.Plane) {
	means = plane.New(p.W/evenCell, p.H/evenCell)
	deviations = plane.New(means.W, means.H)
	for row := range means.H {
		for col := range means.W {
			cell := image.Rect(col*evenCell, row*evenCell, (col+1)*evenCell, (row+1)*evenCell)
			moments := stats.Describe(p.Crop(cell).Pix)
			means.Set(col, row, float32(moments.Mean))
			deviations.Set(col, row, float32(moments.Deviation()))
		}
	}
	return means, deviations
}
