package sparse

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/bases"
	"peel/models/bases/sparse"
	"peel/models/numeric/matrix"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

func drawAtoms(j *lesson.Job, s *frame) (lesson.Scene, error) {
	view, err := s.view(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	count := s.fresh.Rows
	if !s.finished && j.Preview() {
		count = 250
	}
	code, err := s.code(j, count)
	if err != nil {
		return lesson.Scene{}, err
	}
	c := code.Coefficients
	scene := lesson.Scene{Figures: view.Inspection(c.Block(0, view.Chosen, c.Rows, 1).Clone().Data, "Coefficient")}
	switch r2 := view.MedianR2(); {
	case r2 > bases.GaborLike && s.penalty.P <= 1:
		scene.Answer = fmt.Sprintf(
			"Short oriented edges and bars, with a median Gabor *{R² = %.2f}. A patch uses about *{%.0f} of the %d.",
			r2,
			code.Active(),
			c.Cols,
		)
	case r2 > bases.GaborLike:
		scene.Answer = fmt.Sprintf(
			"Short oriented edges and bars, with a median Gabor *{R² = %.2f}. With p above 1, most coefficients are small but not zero.",
			r2,
		)
	case !s.finished:
		scene.Answer = fmt.Sprintf(
			"The atoms start as noise. So far Gabor functions fit them with a median of only *{R² = %.2f}.", r2,
		)
	case s.penalty.P > 1.9:
		scene.Answer = fmt.Sprintf(
			"A squared penalty is the same for every rotation of the atoms, so no edges emerge: the median Gabor *{R² = %.2f}.",
			r2,
		)
	default:
		scene.Answer = fmt.Sprintf(
			"These patches give no local oriented atoms: Gabor functions fit them with a median of only *{R² = %.2f}.",
			r2,
		)
	}
	return scene, nil
}

// strongest lists the atoms that a patch uses, from the largest coefficient down.
func strongest(c []float32) (order []int) {
	for k, v := range c {
		if v != 0 {
			order = append(order, k)
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(c[b]*c[b], c[a]*c[a]) })
	return order
}

// examples returns the fresh patches on offer and their code. They are the first
// with at least the average contrast, since a blank one needs no atoms.
func (s *frame) examples(j *lesson.Job) (matrix.Matrix, sparse.Code, error) {
	type key struct{}
	x, found, average := matrix.New(sparseExamples, s.fresh.Cols), 0, stats.RMS(s.fresh.Data)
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

func drawRebuild(j *lesson.Job, s *frame) (lesson.Scene, error) {
	examples, code, err := s.examples(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	side, chosen := bases.PatchSide.Of(j), example.Of(j)
	patch, c := plane.Plane{W: side, H: side, Pix: examples.Row(chosen)}, code.Coefficients.Row(chosen)
	active := strongest(c)
	used := active[:min(sparseTerms.Of(j), len(active))]

	rebuilt, terms := plane.New(side, side), matrix.New(max(len(used), 1), side*side)
	added := figure.Series{Name: "added up", Mark: figure.Bars, Ink: figure.Orange}
	rest := figure.Series{Name: "left out", Mark: figure.Bars, Ink: figure.Blue}
	for rank, k := range active {
		bars := &rest
		if rank < len(used) {
			vector.Scale(terms.Row(rank), s.atoms.Row(k), c[k])
			vector.Add(rebuilt.Pix, rebuilt.Pix, terms.Row(rank))
			bars = &added
		}
		bars.X, bars.Y = append(bars.X, float64(rank+1)), append(bars.Y, math.Abs(float64(c[k])))
	}

	offer := figure.TileGrid("examples", "Fresh patches", examples, side)
	offer.Tiles.Outlined, offer.Pointers, offer.Hint = []int{chosen}, example.PickIndex(), "Click one"
	limit := float64(vector.MaxAbs(patch.Pix))
	parts := figure.TileGrid("terms", "Its strongest atoms", terms, side)
	parts.Caption = "With their coefficients' signs"
	sizes := &figure.Figure{
		ID:     "coefficients",
		Series: []figure.Series{added, rest},
		X:      figure.Axis{Label: "Atoms, strongest first", Max: float64(len(c) + 1)},
		Y:      figure.Axis{Label: "|c|"},
	}
	explained := 1 - stats.MeanSquaredError(patch.Pix, rebuilt.Pix)/max(math.Pow(stats.RMS(patch.Pix), 2), 1e-30)
	return lesson.Scene{
		Answer: fmt.Sprintf("This patch uses *{%d of the %d} atoms. Adding up the strongest %d rebuilds *{%.0f%%} of its variance.",
			len(active), len(c), len(used), 100*explained),
		Figures: figure.Column(
			figure.Row(offer.Weighted(1.4), figure.Picture("patch", "The patch", patch, -limit, limit),
				figure.Picture("rebuilt", fmt.Sprintf("Rebuilt from %d", len(used)), rebuilt, -limit, limit)),
			figure.Row(parts, sizes.Weighted(1.4))),
	}, nil
}

func drawEnergy(j *lesson.Job, s *frame) (lesson.Scene, error) {
	view, err := s.view(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	total, misfit, cost := figure.Series{Name: "energy"}, figure.Series{Name: "squared error"}, figure.Series{Name: "penalty"}
	for _, batch := range s.history {
		total.X = append(total.X, batch.step)
		total.Y, misfit.Y, cost.Y = append(total.Y, batch.energy), append(misfit.Y, batch.squaredError), append(cost.Y, batch.energy-batch.squaredError)
	}
	misfit.X, cost.X = total.X, total.X
	silence := float64(s.atoms.Cols) // Pixels have unit variance.
	plot := &figure.Figure{
		ID:     "energy",
		Title:  "Energy of each batch",
		Series: []figure.Series{total, misfit, cost},
		X:      figure.Axis{Label: "Step", Max: sparse.Steps},
		Y:      figure.Axis{Label: "Energy", Unit: "per patch", Max: 1.05 * silence},
	}
	answer := fmt.Sprintf(
		"Nothing is learned yet. With every coefficient at zero, the energy of a patch would be *{%.0f}.", silence,
	)
	n := len(s.history)
	if n > 0 {
		answer = fmt.Sprintf("The energy of a patch goes from %.0f with random atoms to *{%.0f}, of which %.0f is error and %.0f is penalty.",
			total.Y[0], total.Y[n-1], misfit.Y[n-1], cost.Y[n-1])
	}
	return lesson.Scene{Answer: answer, Figures: figure.Row(view.Grid(), plot.Weighted(1.15))}, nil
}

func drawShapes(j *lesson.Job, s *frame) (lesson.Scene, error) {
	view, err := s.view(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	return view.ShapeScene(), nil
}
