package predictive

import (
	"fmt"
	"slices"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/bases"
	"peel/models/bases/predictive"
	"peel/models/numeric/vector"
	"peel/models/statistics/stats"
)

func drawFields(j *lesson.Job, s snapshot) (lesson.Scene, error) {
	lower := figure.TileGrid("level1", "Level 1: U", s.Lower, predictive.Side)
	lower.Tiles.Columns = 4
	lower.Caption = "Shared by the modules"

	upper := figure.TileGrid("level2", "Level 2: Q, drawn through U", s.Strips(s.Upper), predictive.Side)
	upper.Tiles.W = predictive.Width
	upper.Tiles.Columns = 4
	upper.Caption = "Each spans the three modules"

	untrained := snapshot{Model: predictive.Random(j.Rand("start"))}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"Level 1 has %d small patterns, and level 2 has %d combinations of them. "+
				"The median one has *{%.0f%%} of its energy outside its main module; untrained, %.0f%%.",
			s.Lower.Rows, s.Upper.Rows, 100*stats.Median(s.spreads()), 100*stats.Median(untrained.spreads()),
		),
		Figures: figure.Row(lower, upper.Weighted(1.6)),
	}, bases.AddTips(j, lower)
}

// spreads returns the share of each upper atom's energy that lies outside its
// main module: 0 if it stays in one, and two thirds if it is even.
func (s snapshot) spreads() (shares []float64) {
	for k := range s.Upper.Rows {
		var most float64
		for part := range slices.Chunk(s.Upper.Row(k), s.Lower.Rows) {
			most = max(most, vector.Dot(part, part))
		}
		shares = append(shares, 1-most)
	}
	return shares
}
