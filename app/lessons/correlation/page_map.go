package correlation

import (
	"fmt"

	"gonum.org/v1/gonum/floats"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/wording"
	"peel/models/signal/contour"
)

func drawMap(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	photo, err := j.RegionPicture("map-photo", s.photo)
	if err != nil {
		return lesson.Scene{}, err
	}
	plot := s.mapPlot(s.chosen(j))
	return lesson.Scene{
		Answer:  s.mapAnswer(),
		Figures: figure.Row(photo, plot.Weighted(1.25)),
	}, nil
}

// mapPlot shows r at every offset, with a dot at the chosen pair's.
func (s *snapshot) mapPlot(chosen pair) *figure.Figure {
	edge := float64(s.reach()) + 0.5
	colours := figure.Image{
		Plane:   s.autocorrelation.Plane,
		Box:     figure.Box{Left: -edge, Right: edge, Top: edge, Bottom: -edge},
		Lo:      -1,
		Hi:      1,
		Palette: figure.Diverging,
		Scale:   "r",
	}
	offset := chosen.step.Mul(chosen.steps)
	dot := figure.Marker(float64(offset.X), -float64(offset.Y))
	return &figure.Figure{
		ID:      "autocorrelation",
		Title:   "Autocorrelation",
		Aspect:  1,
		Caption: fmt.Sprintf("Lines at r = ¼, ½ and ¾; at the dot, r = %s", wording.ThreeDecimals(chosen.r)),
		X:       figure.Axis{Label: "Δx, to the right", Unit: "pixels", Min: -edge, Max: edge},
		Y:       figure.Axis{Label: "Δy, upwards", Unit: "pixels", Min: -edge, Max: edge},
		Images:  []figure.Image{colours},
		Series:  append(s.contours(), dot),
	}
}

// contours outlines the offsets at which r is above ¼, ½ and ¾.
func (s *snapshot) contours() []figure.Series {
	var lines []figure.Series
	reach := float64(s.reach())
	for _, level := range []float32{0.25, 0.5, 0.75} {
		for _, loop := range contour.Trace(s.autocorrelation.Plane, level) {
			// Columns and rows become offsets from the middle, with y upwards.
			for i := range loop.X {
				loop.X[i] -= reach
				loop.Y[i] = reach - loop.Y[i]
			}
			lines = append(lines, figure.Series{
				X:     loop.X,
				Y:     loop.Y,
				Ink:   figure.Plain,
				Size:  0.4,
				Guide: true,
			})
		}
	}
	return lines
}

// mapAnswer compares the directions with the most and the least correlation.
func (s *snapshot) mapAnswer() string {
	// Neighbours are alike in every direction, so the comparison is made farther out.
	pixels := max(s.reach()/4, 7)
	directions := direction.Options()
	r := make([]float64, len(directions))
	for i, option := range directions {
		r[i] = s.pairAt(option.Value, pixels).r
	}
	most := floats.MaxIdx(r)
	least := floats.MinIdx(r)
	if r[most]-r[least] < 0.05 {
		return fmt.Sprintf(
			"Nearly: at %d pixels, r stays between *{%s} and *{%s} in all four directions.",
			pixels, wording.TwoDecimals(r[least]), wording.TwoDecimals(r[most]),
		)
	}
	return fmt.Sprintf(
		"No: at %d pixels, r is *{%s} in the %s direction and *{%s} in the %s one.",
		pixels,
		wording.TwoDecimals(r[most]), directions[most].Name,
		wording.TwoDecimals(r[least]), directions[least].Name,
	)
}
