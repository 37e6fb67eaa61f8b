package retinamosaic

import (
	"fmt"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/wording"
	"peel/models/retina/mosaic"
	"peel/models/statistics/stats"
)

// allCells takes the wired cells as one mosaic.
var allCells = mosaic.Type{Count: mosaic.CellCount, Sign: 1}

func drawWiring(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	view, err := viewOf(j, s.Patch)
	if err != nil {
		return lesson.Scene{}, err
	}
	surrounds := s.wiring.Surrounds(s.wired)
	chosen := s.wiring.Nearest(chosenPlace(j))
	cell := view.field(j, "wired", "One cell", s.wired.Row(chosen))
	cell.Caption = "Red cones excite, and blue inhibit"

	all := frame("wired_mosaic", fmt.Sprintf("All %d cells", mosaic.CellCount))
	all.Caption = "Outlines at half of each peak"
	all.Hint = "Click a cell"
	all.Pointers = cellPlace.Pick(j)
	outlines := view.outlines(s.wired, allCells, figure.Muted)
	outlines.Size = 0.4
	highlight := view.outlines(s.wired, mosaic.Type{First: chosen, Count: 1, Sign: 1}, figure.Red)
	highlight.Mark = figure.Polygon
	bodies := centres(s.wiring.Bodies, func(i int) string {
		if surrounds[i] == 0 {
			return fmt.Sprintf("Cell %d: no opposing surround", i+1)
		}
		return fmt.Sprintf("Cell %d: its surround has %s of its centre's weight", i+1, wording.Percent(surrounds[i]))
	})
	all.Series = []figure.Series{outlines, highlight, bodies}

	length, information := s.progress()
	return lesson.Scene{
		Answer:  wiringAnswer(s, surrounds),
		Figures: figure.Column(figure.Row(cell, all).Weighted(2.1), figure.Row(length, information)),
	}, nil
}

func wiringAnswer(s *snapshot, surrounds []float64) string {
	// localRadius, in spacings, is a third of a random optimum's.
	const localRadius = 2
	bits := s.Respond(s.wired).Bits()
	count := surrounded(surrounds)
	switch {
	case len(s.radii) == 1:
		return fmt.Sprintf(
			"Start from a random optimum. It carries *{%.1f bits}, and its wires reach *{%.1f} cell spacings.",
			bits, s.radius(),
		)
	case s.radius() > localRadius:
		return fmt.Sprintf(
			"The wires have shortened from %.1f to *{%.1f} cell spacings, and the code still carries *{%.1f bits}.",
			s.radii[0], s.radius(), bits,
		)
	case 2*count < mosaic.CellCount:
		return fmt.Sprintf(
			"A mosaic of plain spots: only *{%d of %d} cells have an opposing surround. It still carries *{%.1f bits}.",
			count, mosaic.CellCount, bits,
		)
	}
	return fmt.Sprintf(
		"A centre-surround mosaic, with the same *{%.1f bits} as the random start: "+
			"*{%d of %d} cells have an opposing surround, typically %s of the centre.",
		bits, count, mosaic.CellCount, wording.Percent(stats.Median(surrounds)),
	)
}

// progress plots the length of the wires, and the information, at each step so far.
func (s *snapshot) progress() (length, information *figure.Figure) {
	plot := func(id, title string, y figure.Axis, values []float64, every int, ink figure.Ink) *figure.Figure {
		curve := figure.Series{Y: values, Mark: figure.Joined, Ink: ink, Size: 0.7}
		for i := range values {
			curve.X = append(curve.X, float64(i*every))
		}
		return &figure.Figure{
			ID:     id,
			Title:  title,
			X:      figure.Axis{Label: "Step", Max: wiringSteps},
			Y:      y,
			Series: []figure.Series{curve},
		}
	}
	spacings := figure.Axis{Label: "Spacings", Max: 8}
	bits := figure.Axis{Label: "Bits", Max: 1.25 * s.best.Bits}
	length = plot("wire_length", "RMS wire length", spacings, s.radii, 1, figure.Orange)
	information = plot("wired_bits", "Information", bits, s.bits, bitsEvery, figure.Green)
	return length, information
}
