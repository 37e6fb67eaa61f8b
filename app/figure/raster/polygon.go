package raster

import (
	"image"
	"math"
	"sync"

	"peel/app/figure/pen"
)

// steps holds how much more of each pixel a polygon covers than of the pixel to its left.
// That is zero away from the edges, so what lies between them is painted in runs. Above
// 512 pixels, x/image/vector takes 10 ms for the area under one histogram.
type steps struct {
	bounds image.Rectangle
	// values is all zero between polygons. Each row has room for a step beyond its end.
	values []float32
}

var spareSteps = sync.Pool{New: func() any { return new(steps) }}

func (s *steps) row(y int) []float32 {
	stride := s.bounds.Dx() + 2
	return s.values[(y-s.bounds.Min.Y)*stride:][:stride]
}

func (c *Canvas) fillPolygon(outline []pen.Point) {
	s := spareSteps.Get().(*steps)
	s.bounds = c.around(outline, 1)
	size := (s.bounds.Dx() + 2) * s.bounds.Dy()
	if len(s.values) < size {
		s.values = make([]float32, size)
	}
	for i, p := range outline {
		s.addEdge(p, outline[(i+1)%len(outline)])
	}
	for y := s.bounds.Min.Y; y < s.bounds.Max.Y; y++ {
		row := s.row(y)
		c.paintSteps(s.bounds.Min.X, y, row[:s.bounds.Dx()])
		clear(row)
	}
	spareSteps.Put(s)
}

// addEdge covers all that lies to the right of an edge that goes down, and uncovers it for one that goes up.
func (s *steps) addEdge(a, b pen.Point) {
	sign := 1.0
	if a.Y > b.Y {
		a, b, sign = b, a, -1
	}
	xAt := func(y float64) float64 {
		x := a.X + (b.X-a.X)*(y-a.Y)/(b.Y-a.Y)
		return min(max(x-float64(s.bounds.Min.X), 0), float64(s.bounds.Dx()))
	}
	end := min(b.Y, float64(s.bounds.Max.Y))
	for top := max(a.Y, float64(s.bounds.Min.Y)); top < end; {
		bottom := min(math.Floor(top)+1, end)
		from, to := xAt(top), xAt(bottom)
		addCrossing(s.row(int(top)), min(from, to), max(from, to), sign*(bottom-top))
		top = bottom
	}
}

// addCrossing shares out the height by which an edge crosses a row, between left and right.
func addCrossing(row []float32, left, right, height float64) {
	for x := int(left); x <= int(right); x++ {
		from, to := max(left, float64(x)), min(right, float64(x+1))
		share := height
		if right > left {
			share *= (to - from) / (right - left)
		}
		uncovered := (from+to)/2 - float64(x)
		row[x] += float32(share * (1 - uncovered))
		row[x+1] += float32(share * uncovered)
	}
}

// paintSteps paints a row that starts at pixel (left, y).
func (c *Canvas) paintSteps(left, y int, row []float32) {
	covered := 0.0
	for x := 0; x < len(row); {
		covered += float64(row[x])
		end := x + 1
		for end < len(row) && row[end] == 0 {
			end++
		}
		cover := uint8(255*min(math.Abs(covered), 1) + 0.5)
		if cover > 0 {
			c.blendRun(left+x, y, end-x, cover)
		}
		x = end
	}
}
