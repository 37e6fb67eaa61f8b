package texture

import (
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

// Repeat returns a w×h plane that is covered with copies of a tile.
func Repeat(tile plane.Plane, w, h int) plane.Plane {
	p := plane.New(w, h)
	for y := range h {
		row := p.Row(y)
		for x := 0; x < w; x += tile.W {
			copy(row[x:], tile.Row(y%tile.H))
		}
	}
	return p
}

// Seam returns the mean squared step between pixels that meet where a tile is
// repeated, over that between neighbours within it. With no seam it is about 1.
func Seam(tile plane.Plane) float64 {
	var across, within float64
	for _, m := range []plane.Plane{tile, plane.FromMatrix(tile.Matrix().Transposed())} {
		across += stats.MeanSquaredError(m.Row(0), m.Row(m.H-1))
		within += stats.MeanSquaredError(m.Pix[m.W:], m.Pix[:len(m.Pix)-m.W])
	}
	return across / within
}
