package render

import (
	"sync"

	"gonum.org/v1/plot/vg"

	"peel/app/figure/typeset"
)

// Words records where a sheet's text was drawn, to relate the pointer to it.
type Words struct {
	mu    sync.Mutex
	lines []placedLine
}

type placedLine struct {
	typeset.Line
	// start is the left end of the baseline. An upright line runs upwards from it.
	start   vg.Point
	upright bool
}

// add does nothing to nil Words.
func (w *Words) add(line placedLine) {
	if w != nil {
		w.mu.Lock()
		w.lines = append(w.lines, line)
		w.mu.Unlock()
	}
}

// At returns the line of text under a point, and the offset in it of the letter there.
func (w *Words) At(at vg.Point) (text string, offset int, found bool) {
	if w == nil {
		return "", 0, false
	}
	for _, line := range w.lines {
		from := at.Sub(line.start)
		if line.upright {
			from = vg.Point{X: from.Y, Y: -from.X}
		}
		if from.Y < -0.25*line.Size() || from.Y > 0.95*line.Size() {
			continue
		}
		if text, offset, found = line.LetterAt(from.X); found {
			break
		}
	}
	return text, offset, found
}
