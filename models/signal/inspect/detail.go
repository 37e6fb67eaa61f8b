package inspect

import (
	"image"

	"peel/models/numeric/vector"
	"peel/models/signal/mask"
	"peel/models/signal/plane"
)

// MostDetailed returns the middle of the square, about side pixels wide, whose
// kept pixels differ the most from their neighbours. Differences are not
// squared, so a box full of detail beats one with a single strong edge.
func MostDetailed(p plane.Plane, kept mask.Mask, side int) image.Point {
	const tile = 16
	detail := tileDetail(p, kept, tile)
	span := min(max(side/tile, 1), detail.W, detail.H)
	middle := image.Pt(p.W/2, p.H/2)
	most := 0.0
	for top := 0; top+span <= detail.H; top++ {
		for left := 0; left+span <= detail.W; left++ {
			sum := 0.0
			for y := top; y < top+span; y++ {
				sum += vector.Sum(detail.Row(y)[left : left+span])
			}
			if sum > most {
				most = sum
				middle = image.Pt(2*left+span, 2*top+span).Mul(tile / 2)
			}
		}
	}
	return middle
}

// tileDetail sums the size of the steps to the right and downwards in each tile that is kept.
func tileDetail(p plane.Plane, kept mask.Mask, tile int) plane.Plane {
	detail := plane.New((p.W-1)/tile, (p.H-1)/tile)
	steps := make([]float32, detail.W*tile)
	sums := make([]float32, len(steps))
	for row := range detail.H {
		clear(sums)
		for y := row * tile; y < (row+1)*tile; y++ {
			for _, beside := range [][]float32{p.Row(y)[1:], p.Row(y + 1)} {
				vector.Sub(steps, p.Row(y), beside)
				vector.Abs(steps, steps)
				vector.Add(sums, sums, steps)
			}
		}
		for col := range detail.W {
			bounds := image.Rect(col*tile, row*tile, (col+1)*tile, (row+1)*tile)
			if kept.Holds(bounds) {
				detail.Set(col, row, float32(vector.Sum(sums[bounds.Min.X:bounds.Max.X])))
			}
		}
	}
	return detail
}
