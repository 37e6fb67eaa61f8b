package auditory

import (
	"fmt"
	"slices"

	"gonum.org/v1/gonum/floats"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/bases/spikes"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
	"peel/models/signal/wave"
	"peel/models/statistics/stats"
)

// The grid of kernels is filled column by column.
const (
	gridColumns = 4
	gridRows    = spikes.Count / gridColumns
)

func drawKernels(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	d, err := s.describe(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	chosen := chosenPlace(j)
	grid := kernelGrid(s, d.order, chosen)
	grid.Pointers = chosenKernel.Pick(j)

	k := d.order[chosen]
	shape := d.shapes[k]
	learned := enlargedPlot("kernel", s.kernels.Row(k), shape, figure.Orange)
	learned.Title = fmt.Sprintf("One kernel, %.0f Hz", shape.Centre)

	gammatone := wave.Gammatone(shape.Centre, gammatones().Cols)
	ear := enlargedPlot("gammatone", gammatone, wave.Describe(gammatone), figure.Green)
	ear.Title = "The ear's model: a gammatone"

	return lesson.Scene{
		Answer:  kernelsAnswer(s.step, d),
		Figures: figure.Row(grid.Weighted(1.6), figure.Column(learned, ear)),
	}, nil
}

// chosenPlace returns the place in the grid that the user clicked.
func chosenPlace(j *lesson.Job) int {
	x, y := chosenKernel.Of(j)
	column := min(int(x*gridColumns), gridColumns-1)
	row := min(int(y*gridRows), gridRows-1)
	return column*gridRows + row
}

func kernelGrid(s *snapshot, order []int, chosen int) *figure.Figure {
	grid := &figure.Figure{
		ID:      "kernels",
		Title:   fmt.Sprintf("Kernels after %d steps, low to high", s.step),
		Caption: "Each is 10 ms wide",
		Hint:    "Click one",
		Bare:    true,
		X:       figure.Axis{Max: gridColumns},
		Y:       figure.Axis{Min: gridRows},
	}
	for place, k := range order {
		column := float64(place / gridRows)
		row := float64(place % gridRows)
		line := waveform(s.kernels.Row(k), column+0.03, column+0.97, 2)
		floats.Scale(-0.46, line.Y) // The grid's y axis points down.
		floats.AddConst(row+0.5, line.Y)
		line.Size = 0.55
		line.Guide = true
		line.Ink = figure.Blue
		if place == chosen {
			line.Ink = figure.Orange
		}
		grid.Series = append(grid.Series, line)
	}
	return grid
}

// enlargedPlot draws a kernel and its envelope about the middle of its energy.
func enlargedPlot(id string, x []float32, shape wave.Shape, ink figure.Ink) *figure.Figure {
	from := -1000 * shape.Middle / wave.Rate
	to := 1000 * (float64(len(x)-1) - shape.Middle) / wave.Rate
	line := waveform(x, from, to, 4).Styled(figure.Line, ink)
	line.Size = 0.7
	envelope := figure.Series{
		X:    figure.Linspace(from, to, len(x)),
		Y:    slices.Clone(shape.Envelope),
		Mark: figure.Dashed,
		Ink:  figure.Muted,
		Size: 0.6,
	}
	floats.Scale(1/float64(vector.MaxAbs(x)), envelope.Y)
	return &figure.Figure{
		ID:     id,
		Series: []figure.Series{envelope, line},
		X:      figure.Axis{Label: "Time", Unit: "ms", Min: -5, Max: 6},
		Y:      figure.Axis{Label: "Amplitude", Min: -1.4, Max: 1.4, Ticks: figure.TicksAt("%g", -1, 0, 1)},
	}
}

// waveform returns x over its peak, at several points a sample so that high frequencies look smooth.
func waveform(x []float32, from, to float64, points int) figure.Series {
	column := plane.Plane{W: 1, H: len(x), Pix: x}
	fine := column.Resize(1, points*len(x), plane.Lanczos)
	y := stats.Float64s(fine.Pix)
	floats.Scale(1/float64(vector.MaxAbs(x)), y)
	return figure.Series{X: figure.Linspace(from, to, len(y)), Y: y}
}

func kernelsAnswer(step int, d description) string {
	ratio := fmt.Sprintf("%s takes *{%.2f times} as long to decay as to rise", d.typical(), d.asymmetry)
	switch {
	case step == 0:
		return "Learning starts from bursts of noise: " + ratio + "."
	case d.asymmetry > 1.3:
		return "Ones with a sharp attack and a slow decay, like the ear's filters: " + ratio + "."
	case d.asymmetry < 1/1.3:
		return "Ones that swell slowly and stop sharply, the reverse of the ear's filters: " + ratio + "."
	}
	return "These have no clear direction in time, unlike the ear's filters: " + ratio + "."
}
