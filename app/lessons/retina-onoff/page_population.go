package retinaonoff

import (
	"fmt"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/numeric/matrix"
	"peel/models/retina/onoff"
)

func drawPopulation(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	c := s.census()
	tiles := c.tileGrid()
	if s.steps == nil {
		tiles.Title = "Filters, at their random start"
	}
	answer := populationAnswer(j, s, c)

	control := figure.TileGrid("control", "", matrix.New(len(c.fields), onoff.Side*onoff.Side), onoff.Side)
	control.Title = "Control: learned when this run ends"
	control.Tiles.Palette = figure.Diverging
	if s.steps != nil && !j.Preview() {
		scrambled := s.problem
		scrambled.source.scrambled = true
		filters, err := scrambled.filters(j, onoff.LearnSteps)
		if err != nil {
			return lesson.Scene{}, err
		}
		twin := censusOf(filters)
		control.Title = "Control: the same, from random phases"
		control.Tiles = twin.tileGrid().Tiles
		answer += credit(c, twin, equalise.Of(j))
	}
	return lesson.Scene{
		Answer: answer,
		Figures: figure.Row(
			figure.Column(tiles, control).Weighted(1.15),
			figure.Column(
				s.nonlinearities("nonlinearities", "Nonlinearities", c, c.order, 0.5).Weighted(1.15),
				figure.Row(c.mosaic("", true), c.mosaic("", false)),
			),
		),
	}, nil
}

func populationAnswer(j *lesson.Job, s *snapshot, c census) string {
	curves := "the nonlinearities are still sigmoids"
	if c.rectified() {
		curves = "the nonlinearities rectify"
	}
	they := "They"
	if equalise.Of(j) && !gaussian.Of(j) {
		they = "On equalised input they"
	}
	switch {
	case s.steps == nil:
		return fmt.Sprintf(
			"They start with *{%d} filters of white noise and symmetric sigmoids. "+
				"Nothing favours ON, OFF or any shape.",
			len(c.fields),
		)
	case c.retinal():
		return fmt.Sprintf(
			"%s split into *{%d ON} and *{%d OFF} cells: %d are compact spots, %d have a surround, and %s.",
			they, c.on, c.off, c.compact, c.surround, curves,
		)
	case c.orientation > 0.5:
		return fmt.Sprintf(
			"Oriented filters, as in the cortex: their median orientation index is *{%.2f} (a spot has 0), and %s.",
			c.orientation, curves,
		)
	}
	return fmt.Sprintf(
		"No retina here: *{%d of %d} filters are compact spots, and %s.", c.compact, len(c.fields), curves,
	)
}

// credit says what caused the filters' shapes, given those of their phase-scrambled twin.
func credit(c, twin census, equalised bool) string {
	switch {
	case !c.retinal() && c.orientation > 0.5:
		return fmt.Sprintf(" Random phases give an index of %.2f.", twin.orientation)
	case !c.retinal():
		return fmt.Sprintf(" Random phases give %d.", twin.compact)
	case 2*twin.compact < c.compact:
		return fmt.Sprintf(" The spots need the scene's structure: random phases give *{%d}.", twin.compact)
	case equalised:
		return fmt.Sprintf(" Equalising is enough for the spots: random phases give *{%d}.", twin.compact)
	}
	return fmt.Sprintf(" The spots need no scene: random phases give *{%d}.", twin.compact)
}
