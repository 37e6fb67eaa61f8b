package overview

import (
	"fmt"
	"slices"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/signal/plane"
	"peel/models/statistics/onion"
)

func drawPeel(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	var layers [onion.Steps]plane.Plane
	for step := range onion.Steps {
		layer, err := s.left(j, step)
		if err != nil {
			return lesson.Scene{}, err
		}
		layers[step] = layer
	}

	step := onion.Step(layersPeeled.Of(j))
	answer := s.saving(step)
	if step == onion.Normalization {
		answer = s.summary()
	}
	sheets := s.hatched(peeled(s.photo.Title(), layers[:step+1]))
	stairs := staircase(s.bits, layers, step)
	return lesson.Scene{
		Answer:  answer,
		Links:   stepLinks(),
		Figures: figure.Row(sheets.Weighted(0.9), stairs),
	}, nil
}

// summary says what all the steps save together.
func (s *snapshot) summary() string {
	histogram := s.bits[onion.Histogram]
	last := s.bits[onion.Normalization]
	if histogram-last < negligible {
		return fmt.Sprintf(
			"Here only the histogram helps: it takes a pixel from 8 bits to *{%.2f bits}, "+
				"and these codes gain nothing from its neighbours.",
			histogram,
		)
	}
	saved := 1 - last/8
	return fmt.Sprintf(
		"At least *{%.0f%%} of its bits. Peel off one regularity after another, "+
			"and the cost of a pixel falls from 8 bits to *{%.2f bits}, with nothing lost.",
		100*saved, last,
	)
}

// halfStair is half a stair's width, where the stairs are 1 apart.
const halfStair = 0.46

// staircase plots the bits of every step, with what is left standing on its stair.
func staircase(bits [onion.Steps]float64, layers [onion.Steps]plane.Plane, chosen onion.Step) *figure.Figure {
	const (
		aspect     = 1.55 // Wide enough for the five names on a low screen.
		labelShare = 0.07
	)
	var names []string
	for _, about := range steps {
		names = append(names, about.name)
	}
	across := figure.Categories("Regularity removed", names...)
	across.Min = -0.5
	across.Max = float64(onion.Steps) - 0.5

	// A picture is as tall as it is wide, and the highest one leaves room for its label.
	pictureShare := 2 * halfStair * aspect / float64(onion.Steps)
	highest := max(8, slices.Max(bits[:]))
	top := highest / (1 - pictureShare - labelShare)

	f := &figure.Figure{
		ID:       "staircase",
		Title:    "What is left after each step",
		Aspect:   aspect,
		Pointers: layersPeeled.PickX(),
		X:        across,
		Y: figure.Axis{
			Label: "Cost",
			Unit:  "bits per pixel",
			Max:   top,
			Ticks: figure.TicksAt("%g", 0, 2, 4, 6, 8),
		},
	}
	for step := range onion.Steps {
		x := float64(step)
		cost := bits[step]
		pictureTop := cost + pictureShare*top
		picture := figure.Image{
			Plane: thumbnail(layers[step], step),
			Hi:    1,
			Box:   figure.Box{Left: x - halfStair, Right: x + halfStair, Bottom: cost, Top: pictureTop},
		}
		label := figure.Label{
			X:    x,
			Y:    pictureTop,
			Text: fmt.Sprintf("*{%.2f}", cost),
			Lift: 0.8,
		}
		f.Images = append(f.Images, picture)
		f.Series = append(f.Series, stair(step, cost, step <= chosen))
		f.Labels = append(f.Labels, label)
	}
	return f
}

// stair is solid for a step that has been taken, and pale for one to come.
func stair(step onion.Step, cost float64, taken bool) figure.Series {
	x := float64(step)
	if taken {
		return figure.Series{
			X:    []float64{x},
			Y:    []float64{cost},
			Mark: figure.Bars,
			Ink:  steps[step].ink,
			Size: 2 * halfStair,
		}
	}
	return figure.Series{
		X:    []float64{x - halfStair, x + halfStair},
		Y:    []float64{cost, cost},
		Mark: figure.Area,
		Ink:  steps[step].ink,
	}
}

// thumbnail returns the middle square of a layer. Averaging would turn
// residuals into flat grey, so it only picks some of them.
func thumbnail(layer plane.Plane, step onion.Step) plane.Plane {
	square := min(layer.W, layer.H)
	left := (layer.W - square) / 2
	top := (layer.H - square) / 2
	side := min(square, 128)
	if step < onion.Correlation {
		side = min(square, 256)
	}
	return plane.FromFunc(side, side, func(x, y int) float64 {
		return float64(layer.At(left+x*square/side, top+y*square/side))
	})
}
