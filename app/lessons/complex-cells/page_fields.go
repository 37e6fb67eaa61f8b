package complexcells

import (
	"fmt"
	"math"
	"slices"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/bases"
	"peel/models/bases/probe"
	"peel/models/numeric/matrix"
	"peel/models/statistics/pca"
	"peel/models/statistics/stats"
)

func drawFields(j *lesson.Job, s snapshot) (lesson.Scene, error) {
	all, err := s.learnedTunings(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	cell := s.chosen(j, all)
	var grid *figure.Figure
	var answer string
	switch cells := s.now.(type) {
	case pooledCells:
		grid = cells.grid(s.white, cell)
		answer, err = cells.fieldsAnswer(j, s.white)
	case slowCells:
		grid, err = cells.grid(j, s.white, all, cell)
		answer = cells.fieldsAnswer()
	}
	if err != nil {
		return lesson.Scene{}, err
	}
	grid.Pointers = tile.PickIndex()
	plot := orientationPlot(cell, all[cell])
	return lesson.Scene{
		Answer:   answer,
		Equation: principle.Of(j).equation,
		Figures:  figure.Row(grid, plot.Weighted(0.8)),
	}, bases.AddTips(j, grid)
}

func orientationPlot(cell int, tuning probe.Tuning) *figure.Figure {
	curve := cycle("", tuning.ByOrientation, 180, figure.Blue)
	lowest := min(slices.Min(curve.Y), 0)
	return &figure.Figure{
		ID:     "orientation",
		Title:  fmt.Sprintf("Tuning of cell %d", cell),
		Series: []figure.Series{curve},
		X: figure.Axis{
			Label: "Orientation",
			Unit:  "degrees",
			Max:   180,
			Ticks: figure.TicksAt("%g", 0, 45, 90, 135, 180),
		},
		Y: figure.Axis{Label: "Mean response", Unit: "× peak", Min: math.Floor(lowest), Max: 1.05},
	}
}

// grid shows every basis function, and outlines those that a cell pools.
func (p pooledCells) grid(white pca.Whitening, cell int) *figure.Figure {
	members := p.members(cell)
	grid := figure.TileGrid("fields", "Basis functions, group by group", p.basis(white), side)
	grid.Tiles.Outlined = members
	grid.Hint = "Click for a cell's pool"
	groupsAcross := max(12/len(members), 1)
	grid.Tiles.Columns = groupsAcross * len(members)
	isMap := p.pools.Rows == p.pools.Cols
	if isMap {
		grid.Title = "The map, which wraps round"
		grid.Tiles.Columns = mapSide
	}
	return grid
}

func (p pooledCells) fieldsAnswer(j *lesson.Job, white pca.Whitening) (string, error) {
	degrees, err := p.disagreement(j, white)
	if err != nil {
		return "", err
	}
	differ := fmt.Sprintf("neighbours in a pool differ in orientation by a median *{%.0f°}", degrees)
	if degrees > 30 {
		return "Filters with little in common: " + differ + ", and chance gives 45°.", nil
	}
	return "Similar edges in different places: " + differ + ", where chance would give 45°.", nil
}

// grid shows every cell's parts, and outlines those of one.
func (c slowCells) grid(j *lesson.Job, white pca.Whitening, all tunings, chosen int) (*figure.Figure, error) {
	type key struct{}
	each := c.tilesEach()
	tiles, err := lesson.Derived(j, key{}, func(*lesson.Job) (matrix.Matrix, error) {
		tiles := matrix.New(each*len(all), side*side)
		for cell, tuning := range all {
			pictures, _, err := c.parts(cell, tuning, white)
			if err != nil {
				return matrix.Matrix{}, err
			}
			place := tiles.RowRange(each*cell, each*(cell+1))
			copy(place.Data, pictures.Data)
		}
		return tiles, nil
	})
	if err != nil {
		return nil, err
	}
	first := each * chosen
	grid := figure.TileGrid("fields", "Three patches for each cell", tiles, side)
	grid.Tiles.Columns = 3 * each
	grid.Tiles.Outlined = []int{first, first + 1, first + 2}
	grid.Caption = "Best, second best, most suppressive"
	return grid, nil
}

func (c slowCells) fieldsAnswer() string {
	if c.Deltas == nil {
		return fmt.Sprintf("Nothing yet: these are *{%d} random quadratic functions of a patch.", c.Weights.Rows)
	}
	return fmt.Sprintf(
		"Patterns that a small shift turns into each other. "+
			"The median cell changes by *{Δ = %.2f} a frame; unrelated frames would give 2.",
		stats.Median(c.Deltas),
	)
}
