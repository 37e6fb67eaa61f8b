package compress

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/bases"
	"peel/models/uses/codec"
)

func drawBits(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	const quarter = codec.Size / 4
	plot := &figure.Figure{
		ID:    "allocation",
		Title: "Bits for each coefficient",
		X: figure.Axis{
			Label: "Coefficient, most costly first",
			Min:   1,
			Max:   codec.Size,
			Ticks: figure.TicksAt("%g", 1, 16, 32, 48, 64),
		},
		Y:     figure.Axis{Label: "Entropy", Unit: "bits", Max: 10},
		Spans: []figure.Span{{Name: "first quarter", Lo: 1, Hi: quarter}},
	}

	// share is the part of each basis's bits that its most costly quarter takes.
	var share [basisCount]float64
	costs := s.costs(j)
	ranks := figure.Linspace(1, codec.Size, codec.Size)
	for b := range basisCount {
		bits := costs[b].Bits[:]
		slices.Sort(bits)
		slices.Reverse(bits)
		plot.Y.Max = max(plot.Y.Max, 2*math.Ceil(bits[0]/2))
		total := max(floats.Sum(bits), math.SmallestNonzeroFloat64)
		share[b] = floats.Sum(bits[:quarter]) / total
		plot.Series = append(plot.Series, b.series(ranks, bits))
	}
	grids := figure.Column(
		s.basisGrid("dct_basis", "DCT basis", cosines),
		s.basisGrid("pca_basis", "This image's PCA basis", principal),
	)

	verdict := "To a few coefficients"
	if share[cosines] < 0.3 {
		verdict = "Almost evenly everywhere"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"%s: a quarter of the DCT's coefficients take *{%.0f%%} of its bits, "+
				"and a quarter of PCA's take *{%.0f%%}. A quarter of the pixels take %.0f%%.",
			verdict, 100*share[cosines], 100*share[principal], 100*share[pixels],
		),
		Figures: figure.Row(grids, plot.Weighted(2.2)),
	}, bases.AddTips(j, grids.Figures()...)
}

// basisGrid shows the axes of a basis as a square of tiles.
func (s *snapshot) basisGrid(id, title string, b basis) *figure.Figure {
	f := figure.TileGrid(id, title, s.coders[b].Basis, codec.Side)
	f.Tiles.Columns = codec.Side
	return f
}
