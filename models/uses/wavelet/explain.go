package wavelet

import (
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
)

// Explanation holds what the decoder saw at each coefficient.
type Explanation struct {
	Bits Bands
	// Sizes are the magnitudes in steps, and Predicted what the Context model expected of them.
	Sizes     Bands
	Predicted Bands

	position float64
}

func newExplanation(w, h int, position float64) Explanation {
	return Explanation{Bits: newBands(w, h), Sizes: newBands(w, h), Predicted: newBands(w, h), position: position}
}

func (e *Explanation) note(position float64, scale, orientation, i, size int, predicted float32) {
	e.Bits.Levels[scale][orientation].Pix[i] = float32(position - e.position)
	e.Sizes.Levels[scale][orientation].Pix[i] = float32(size)
	e.Predicted.Levels[scale][orientation].Pix[i] = predicted
	e.position = position
}

// Map returns the bits spent on each 2×2 square of the image. A coefficient's are spread over the pixels under it.
func (e Explanation) Map() plane.Plane {
	total := plane.New(1, 1)
	for scale := len(e.Bits.Levels) - 1; scale >= 0; scale-- {
		level := e.Bits.Levels[scale]
		coarser := total
		total = plane.New(level[0].W, level[1].H)
		for y := range total.H {
			rows := min(2, total.H-y&^1)
			for x := range total.W {
				columns := min(2, total.W-x&^1)
				total.Set(x, y, coarser.At(x/2, y/2)/float32(rows*columns))
			}
		}
		for _, band := range level {
			for y := range band.H {
				row := total.Row(y)[:band.W]
				vector.Add(row, row, band.Row(y))
			}
		}
	}
	return total
}
