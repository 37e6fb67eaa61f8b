package luma

import (
	"image"
	"slices"

	"peel/models/signal/plane"
)

// Turn is one of the eight ways to set an image upright: an optional
// transposition, and then optional flips. The zero value does nothing.
type Turn struct {
	Transpose bool
	FlipX     bool
	FlipY     bool
}

// EXIFTurn returns the turn for an EXIF orientation. One out of range does nothing.
func EXIFTurn(orientation int) Turn {
	return Turn{
		Transpose: orientation >= 5 && orientation <= 8,
		FlipX:     slices.Contains([]int{2, 3, 6, 7}, orientation),
		FlipY:     slices.Contains([]int{3, 4, 7, 8}, orientation),
	}
}

// Then returns t followed by next.
func (t Turn) Then(next Turn) Turn {
	if next.Transpose {
		t.FlipX, t.FlipY = t.FlipY, t.FlipX
	}
	return Turn{t.Transpose != next.Transpose, t.FlipX != next.FlipX, t.FlipY != next.FlipY}
}

// Size returns the size of an image after the turn.
func (t Turn) Size(size image.Point) image.Point {
	if t.Transpose {
		return image.Pt(size.Y, size.X)
	}
	return size
}

// Apply returns p turned. It may reuse p's pixels.
func (t Turn) Apply(p plane.Plane) plane.Plane {
	if t.Transpose {
		p = plane.FromMatrix(p.Matrix().Transposed())
	}
	if t.FlipY {
		slices.Reverse(p.Pix) // Flips both ways.
	}
	if t.FlipX != t.FlipY {
		for y := range p.H {
			slices.Reverse(p.Row(y))
		}
	}
	return p
}
