package sparse

import (
	"fmt"
	"math"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/bases"
	"peel/models/bases/sparse"
	"peel/models/numeric/matrix"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

func drawRebuild(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	examples, code, err := s.examples(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	view, err := s.View(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	side := view.Side
	chosen := example.Of(j)
	patch := plane.Plane{W: side, H: side, Pix: examples.Row(chosen)}
	c := code.Coefficients.Row(chosen)
	active := bases.Strongest(c)
	used := min(termCount.Of(j), len(active))

	// Each term is an atom times its coefficient, and they add up to the copy.
	terms := matrix.New(max(used, 1), side*side)
	rebuilt := plane.New(side, side)
	atomTips := view.Tips()
	var termTips []string
	for rank, k := range active[:used] {
		termTips = append(termTips, atomTips[k])
		vector.Scale(terms.Row(rank), s.atoms.Row(k), c[k])
		vector.Add(rebuilt.Pix, rebuilt.Pix, terms.Row(rank))
	}
	variance := math.Pow(stats.RMS(patch.Pix), 2)
	explained := 1 - stats.MeanSquaredError(patch.Pix, rebuilt.Pix)/max(variance, 1e-30)

	offer := figure.TileGrid("examples", "Fresh patches", examples, side)
	for i := range examples.Rows {
		atoms := len(bases.Strongest(code.Coefficients.Row(i)))
		offer.Tiles.Tips = append(offer.Tiles.Tips, fmt.Sprintf("a patch that uses %d atoms", atoms))
	}
	offer.Tiles.Outlined = []int{chosen}
	offer.Pointers = example.PickIndex()
	offer.Hint = "Click one"
	limit := float64(vector.MaxAbs(patch.Pix))
	original := figure.Picture("patch", "The patch", patch, -limit, limit)
	copied := figure.Picture("rebuilt", fmt.Sprintf("Rebuilt from %d", used), rebuilt, -limit, limit)
	parts := figure.TileGrid("terms", "Its strongest atoms", terms, side)
	parts.Tiles.Tips = termTips
	parts.Caption = "With their coefficients' signs"
	sizes := coefficientPlot(c, active, used)

	return lesson.Scene{
		Answer: fmt.Sprintf(
			"This patch uses *{%d of the %d} atoms. Adding up the strongest %d rebuilds *{%.0f%%} of its variance.",
			len(active), len(c), used, 100*explained,
		),
		Figures: figure.Column(
			figure.Row(offer.Weighted(1.4), original, copied),
			figure.Row(parts, sizes.Weighted(1.4)),
		),
	}, nil
}

// examples returns the fresh patches on offer and their code. They are the first
// with at least the average contrast, since a blank one needs no atoms.
func (s *snapshot) examples(j *lesson.Job) (matrix.Matrix, sparse.Code, error) {
	type key struct{}
	average := stats.RMS(s.fresh.Data)
	x := matrix.New(exampleCount, s.fresh.Cols)
	found := 0
	for i := 0; i < s.fresh.Rows && found < x.Rows; i++ {
		if stats.RMS(s.fresh.Row(i)) >= average {
			copy(x.Row(found), s.fresh.Row(i))
			found++
		}
	}
	code, err := lesson.Derived(j, key{}, func(j *lesson.Job) (sparse.Code, error) {
		return sparse.Encode(j, x, s.atoms, s.penalty)
	})
	return x, code, err
}

// coefficientPlot has a bar for each active atom, and marks the first used of them.
func coefficientPlot(c []float32, active []int, used int) *figure.Figure {
	added := figure.Series{Name: "added up", Mark: figure.Bars, Ink: figure.Orange}
	rest := figure.Series{Name: "left out", Mark: figure.Bars, Ink: figure.Blue}
	for rank, k := range active {
		bars := &rest
		if rank < used {
			bars = &added
		}
		bars.X = append(bars.X, float64(rank+1))
		bars.Y = append(bars.Y, math.Abs(float64(c[k])))
	}
	return &figure.Figure{
		ID:     "coefficients",
		Series: []figure.Series{added, rest},
		X:      figure.Axis{Label: "Atoms, strongest first", Max: float64(len(c) + 1)},
		Y:      figure.Axis{Label: "|c|"},
	}
}
