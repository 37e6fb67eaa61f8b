package patches

import (
	"image"

	"peel/models/numeric/matrix"
	"peel/models/signal/mask"
	"peel/models/signal/plane"
)

// Lattice is the places of some square patches in an image.
type Lattice struct {
	Side int
	// Corners has each patch's top left pixel.
	Corners []image.Point
}

// NewLattice has a patch every stride pixels, wherever the mask keeps all of it.
func NewLattice(img plane.Plane, scene mask.Mask, side, stride int) Lattice {
	l := Lattice{Side: side}
	for y := 0; y+side <= img.H; y += stride {
		for x := 0; x+side <= img.W; x += stride {
			if scene.Holds(image.Rect(x, y, x+side, y+side)) {
				l.Corners = append(l.Corners, image.Pt(x, y))
			}
		}
	}
	return l
}

// Cut returns the patches of img, one to a row.
func (l Lattice) Cut(img plane.Plane) matrix.Matrix {
	x := matrix.New(len(l.Corners), l.Side*l.Side)
	for i, corner := range l.Corners {
		for y := range l.Side {
			copy(x.Row(i)[y*l.Side:], img.Row(corner.Y + y)[corner.X:][:l.Side])
		}
	}
	return x
}

// Paste writes each row of x over its place in img.
func (l Lattice) Paste(img plane.Plane, x matrix.Matrix) {
	for i, corner := range l.Corners {
		for y := range l.Side {
			copy(img.Row(corner.Y + y)[corner.X:], x.Row(i)[y*l.Side:][:l.Side])
		}
	}
}
