package pyramid

import (
	"sync"

	"peel/models/numeric/fourier"
	"peel/models/numeric/matrix"
	"peel/models/signal/plane"
)

// Space lends memory for the work on one band, and the same again for the next: touching
// fresh memory takes longer than a transform. A nil Space gives fresh memory, to keep.
type Space struct {
	buffers [][]float32
	used    int
}

var spaces = sync.Pool{New: func() any { return new(Space) }}

// Plane returns a plane of arbitrary contents.
func (s *Space) Plane(w, h int) plane.Plane {
	if s == nil {
		return plane.New(w, h)
	}
	if s.used == len(s.buffers) {
		s.buffers = append(s.buffers, nil)
	}
	if len(s.buffers[s.used]) < w*h {
		s.buffers[s.used] = make([]float32, w*h)
	}
	s.used++
	return plane.Plane{W: w, H: h, Pix: s.buffers[s.used-1][:w*h]}
}

// complex returns a complex matrix of arbitrary contents.
func (s *Space) complex(rows, cols int) fourier.Complex {
	both := s.Plane(cols, 2*rows).Pix
	return fourier.Complex{Re: matrix.View(rows, cols, both), Im: matrix.View(rows, cols, both[rows*cols:])}
}

// takeBack takes back what was lent last.
func (s *Space) takeBack() {
	if s != nil {
		s.used--
	}
}
