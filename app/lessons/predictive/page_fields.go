package predictive

import (
	"fmt"
	"slices"

	"gonum.org/v1/gonum/floats"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/bases"
	"peel/models/bases/predictive"
	"peel/models/numeric/matrix"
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

	if err := s.describeUpper(j, upper.Tiles); err != nil {
		return lesson.Scene{}, err
	}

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

// describeUpper gives each upper atom the stripes of its part in its main module.
func (s snapshot) describeUpper(j *lesson.Job, tiles *figure.Tiles) error {
	parts := matrix.New(s.Upper.Rows, s.Lower.Rows)
	for k := range parts.Rows {
		module, _ := s.mainModule(k)
		copy(parts.Row(k), s.Upper.Row(k)[module*parts.Cols:])
	}
	squares := figure.TileGrid("parts", "", matrix.Product(parts, s.Lower), predictive.Side)
	if err := bases.AddTips(j, squares); err != nil {
		return err
	}
	places := [predictive.Modules]string{"left", "middle", "right"}
	for k, stripes := range squares.Tiles.Tips {
		module, share := s.mainModule(k)
		tip := fmt.Sprintf("%.0f%% in the %s module, at %s", 100*share, places[module], stripes)
		tiles.Tips = append(tiles.Tips, tip)
	}
	return nil
}

// mainModule returns the one that holds most of an upper atom's energy, and its share.
func (s snapshot) mainModule(atom int) (module int, share float64) {
	var energies []float64
	for part := range slices.Chunk(s.Upper.Row(atom), s.Lower.Rows) {
		energies = append(energies, vector.Dot(part, part))
	}
	module = floats.MaxIdx(energies)
	return module, energies[module]
}

// spreads returns the share of each upper atom's energy that lies outside its
// main module: 0 if it stays in one, and two thirds if it is even.
func (s snapshot) spreads() (shares []float64) {
	for k := range s.Upper.Rows {
		_, share := s.mainModule(k)
		shares = append(shares, 1-share)
	}
	return shares
}
