package complexcells

import (
	"fmt"
	"math"
	"slices"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/bases/probe"
	"peel/models/numeric/matrix"
	"peel/models/signal/grating"
	"peel/models/statistics/stats"
)

// tuned is the median selectivity above which cells count as tuned to orientation.
const tuned = 0.25

// cycle returns one cycle of responses over their peak, closed at span degrees.
func cycle(name string, responses []float64, span float64, ink figure.Ink) figure.Series {
	s := figure.Series{Name: name, X: figure.Linspace(0, span, len(responses)+1), Ink: ink}
	peak := max(slices.Max(responses), 1e-20)
	for i := range s.X {
		s.Y = append(s.Y, responses[i%len(responses)]/peak)
	}
	return s
}

func drawDrift(j *lesson.Job, c complexCells) (lesson.Scene, error) {
	const cyclesPerSecond, zoom = 0.4, 6
	tunings, err := c.tunings(j, true)
	if err != nil {
		return lesson.Scene{}, err
	}
	cell := c.chosen(j, tunings)
	tuning := tunings[cell]
	pictures, filters, err := c.now.parts(cell, tuning, c.white)
	if err != nil {
		return lesson.Scene{}, err
	}
	simple, strongest := probe.Simple(tuning.Drift, filters.Row(0)), 0
	for i := range filters.Rows {
		response := probe.Simple(tuning.Drift, filters.Row(i))
		if slices.Max(response) > slices.Max(simple) {
			simple, strongest = response, i
		}
	}

	now := int(j.Time()*cyclesPerSecond*probe.Phases) % probe.Phases
	enlarged := grating.Grating{Degrees: tuning.Best.Degrees, Frequency: tuning.Best.Frequency / zoom}
	best := figure.Picture(
		"grating",
		"Its best grating",
		grating.Centred(zoom*side).Image(enlarged, 2*math.Pi*float64(now)/probe.Phases),
		-1,
		1,
	)
	best.Caption = fmt.Sprintf("%.0f°, %.2f cycles/pixel", tuning.Best.Degrees, tuning.Best.Frequency)
	parts := figure.TileGrid("parts", fmt.Sprintf("The parts of cell %d", cell), pictures, side)
	parts.Tiles.Outlined, parts.Caption = []int{strongest}, "Outlined: the simple cell"

	pooled := cycle(
		fmt.Sprintf("cell %d, F2/F0 = %.2f", cell, probe.Modulation(tuning.ByPhase, 2)),
		tuning.ByPhase,
		360,
		figure.Blue,
	)
	single := cycle(fmt.Sprintf("simple cell, F1/F0 = %.2f", probe.Modulation(simple, 1)), simple, 360, figure.Orange)
	plot := &figure.Figure{
		ID:    "phase",
		Title: "Response as the grating drifts",
		X: figure.Axis{
			Label: "Phase",
			Unit:  "degrees",
			Max:   360,
			Ticks: figure.TicksAt("%g", 0, 90, 180, 270, 360),
		},
		Y: figure.Axis{Label: "Response", Unit: "× peak", Min: min(slices.Min(pooled.Y), 0) - 0.03, Max: 1.05},
		Series: []figure.Series{
			pooled,
			single,
			figure.Marker(pooled.X[now], pooled.Y[now]),
			figure.Marker(single.X[now], single.Y[now]),
		},
	}

	ripple, selectivity := stats.Median(tunings.modulations(2)), stats.Median(tunings.selectivities())
	swing := fmt.Sprintf(
		"cell %d swings *{%.0f%%} about its mean, and the median cell *{%.0f%%}",
		cell,
		100*probe.Modulation(tuning.ByPhase, 2),
		100*ripple,
	)
	answer := "Partly. A simple cell falls silent for half of each cycle, while " + swing + "."
	switch {
	case selectivity < tuned:
		answer = "Here " + swing + ". But that one hardly prefers any orientation, so it is no complex cell."
	case ripple < 0.15:
		answer = "Yes. A simple cell falls silent for half of each cycle, while " + swing + "."
	}
	return lesson.Scene{
		Answer:   answer,
		Equation: choice.Of(j).equation,
		Figures:  figure.Row(figure.Column(best, parts), plot.Weighted(2.2)),
	}, nil
}

func drawFields(j *lesson.Job, c complexCells) (lesson.Scene, error) {
	tunings, err := c.tunings(j, true)
	if err != nil {
		return lesson.Scene{}, err
	}
	cell, scene := c.chosen(j, tunings), lesson.Scene{Equation: choice.Of(j).equation}
	var grid *figure.Figure
	switch units := c.now.(type) {
	case complexPooled:
		grid, scene.Answer, err = pooledFields(j, c, units, cell)
	case complexSlow:
		grid, scene.Answer, err = slowFields(j, c, units, tunings, cell)
	}
	grid.Pointers = complexTile.PickIndex()
	curve := cycle("", tunings[cell].ByOrientation, 180, figure.Blue)
	scene.Figures = figure.Row(grid, &figure.Figure{
		ID:     "orientation",
		Title:  fmt.Sprintf("Tuning of cell %d", cell),
		Series: []figure.Series{curve},
		X: figure.Axis{
			Label: "Orientation",
			Unit:  "degrees",
			Max:   180,
			Ticks: figure.TicksAt("%g", 0, 45, 90, 135, 180),
		},
		Y: figure.Axis{
			Label: "Mean response",
			Unit:  "× peak",
			Min:   math.Floor(min(slices.Min(curve.Y), 0)),
			Max:   1.05,
		},
		Weight: 0.8,
	})
	return scene, err
}

func pooledFields(j *lesson.Job, c complexCells, units complexPooled, cell int) (*figure.Figure, string, error) {
	grid := figure.TileGrid("fields", "Basis functions, group by group", matrix.Product(units.w, c.white.Basis), side)
	grid.Tiles.Outlined, grid.Hint = units.members(cell), "Click for a cell's pool"
	size := len(grid.Tiles.Outlined)
	grid.Tiles.Columns = size * max(12/size, 1)
	if units.pools.Rows == units.pools.Cols {
		grid.Title, grid.Tiles.Columns = "The map, which wraps round", mapSide
	}
	degrees, err := units.disagreement(j, c.white)
	if degrees > 30 {
		return grid, fmt.Sprintf(
			"Filters with little in common: neighbours in a pool differ in orientation by a median *{%.0f°}, and chance gives 45°.",
			degrees,
		), err
	}
	return grid, fmt.Sprintf(
		"Similar edges in different places: neighbours in a pool differ in orientation by a median *{%.0f°}, where chance would give 45°.",
		degrees,
	), err
}

func slowFields(
	j *lesson.Job, c complexCells, units complexSlow, tunings complexTunings, cell int,
) (*figure.Figure, string, error) {
	type key struct{}
	each := units.tilesEach()
	tiles, err := lesson.Derived(j, key{}, func(*lesson.Job) (matrix.Matrix, error) {
		tiles := matrix.New(each*len(tunings), side*side)
		for cell, tuning := range tunings {
			pictures, _, err := units.parts(cell, tuning, c.white)
			if err != nil {
				return tiles, err
			}
			copy(tiles.RowRange(each*cell, each*(cell+1)).Data, pictures.Data)
		}
		return tiles, nil
	})
	grid, first := figure.TileGrid("fields", "Three patches for each cell", tiles, side), each*cell
	grid.Tiles.Columns, grid.Tiles.Outlined, grid.Caption = 3*each, []int{first, first + 1, first + 2}, "Best, second best, most suppressive"
	if units.Deltas == nil {
		return grid, fmt.Sprintf(
			"Nothing yet: these are *{%d} random quadratic functions of a patch.", len(tunings),
		), err
	}
	return grid, fmt.Sprintf("Patterns that a small shift turns into each other. The median cell changes by *{Δ = %.2f} a frame; unrelated frames would give 2.",
		stats.Median(units.Deltas)), err
}

func drawPopulation(j *lesson.Job, c complexCells) (lesson.Scene, error) {
	before, err := c.tunings(j, false)
	if err != nil {
		return lesson.Scene{}, err
	}
	after, err := c.tunings(j, true)
	if err != nil {
		return lesson.Scene{}, err
	}
	dots := func(name string, t complexTunings, ink figure.Ink) figure.Series {
		return figure.Series{Name: name, X: t.modulations(2), Y: t.selectivities(), Mark: figure.Dots, Ink: ink}
	}
	untrained, learned, cell := dots("untrained", before, figure.Orange), dots("learned", after, figure.Blue), c.chosen(j, after)
	scatter := &figure.Figure{
		ID:      "population",
		Title:   "Every cell",
		Caption: "An ideal complex cell is at the top left",
		X:       figure.Axis{Label: "Phase ripple, F2/F0", Max: max(1.05, slices.Max(untrained.X))},
		Y:       figure.Axis{Label: "Orientation selectivity", Max: 1},
		Series:  []figure.Series{untrained, learned, figure.Marker(learned.X[cell], learned.Y[cell])},
	}

	// Each curve is turned so that its peak is in the middle.
	aligned := func(name string, t complexTunings, ink figure.Ink) figure.Series {
		s := figure.Series{
			Name: name,
			X:    figure.Linspace(-90, 90, probe.Orientations+1),
			Y:    make([]float64, probe.Orientations+1),
			Ink:  ink,
		}
		for _, tuning := range t {
			peak := slices.Index(tuning.ByOrientation, slices.Max(tuning.ByOrientation))
			for i := range s.Y {
				s.Y[i] += tuning.ByOrientation[(peak+i+probe.Orientations/2)%probe.Orientations] / max(tuning.ByOrientation[peak], 1e-20) / float64(len(t))
			}
		}
		return s
	}
	average := &figure.Figure{
		ID:      "mean_tuning",
		Title:   "Average tuning",
		Caption: "At each cell's best frequency",
		Series:  []figure.Series{aligned("untrained", before, figure.Orange), aligned("learned", after, figure.Blue)},
		X: figure.Axis{
			Label: "From best orientation",
			Unit:  "degrees",
			Min:   -90,
			Max:   90,
			Ticks: figure.TicksAt("%g", -90, -45, 0, 45, 90),
		},
		Y: figure.Axis{Label: "Mean response", Unit: "× peak", Max: 1.05},
	}
	average.Y.Min = math.Floor(2*min(slices.Min(average.Series[0].Y), slices.Min(average.Series[1].Y), 0)) / 2
	return lesson.Scene{
		Answer: fmt.Sprintf("The median cell's selectivity goes from %.2f to *{%.2f}, and its ripple with phase from %.2f to *{%.2f}.",
			stats.Median(untrained.Y), stats.Median(learned.Y), stats.Median(untrained.X), stats.Median(learned.X)),
		Figures: figure.Row(scatter, average),
	}, nil
}
