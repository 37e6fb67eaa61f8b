package sparse

import (
	"slices"

	"peel/app/lesson"
	"peel/app/lessons/internal/bases"
	"peel/models/bases/sparse"
	"peel/models/numeric/matrix"
)

// snapshot is the dictionary at one step of learning.
type snapshot struct {
	recipe  bases.PatchRecipe
	atoms   matrix.Matrix
	penalty sparse.Penalty
	// fresh patches are kept from learning, to judge it by.
	fresh matrix.Matrix
	// history has the batch of each snapshot so far.
	history  []batch
	finished bool
}

// batch is how well one step's patches were coded, on average.
type batch struct {
	step         float64
	energy       float64
	squaredError float64
}

func learn(j *lesson.Job, yield func(*snapshot, float64)) error {
	const (
		trainCount = 50_000
		freshCount = 3000
		steps      = sparse.DefaultSteps
	)
	side := bases.PatchSide.Of(j)
	recipe := bases.PatchRecipe{
		W:            side,
		H:            side,
		Count:        trainCount + freshCount,
		Cutoff:       0.4,
		RemoveMeans:  true,
		ControlGain:  true,
		UnitVariance: true,
	}
	x, err := recipe.Draw(j)
	if err != nil {
		return err
	}
	split := recipe.Split(x, freshCount)
	train := x.RowRange(0, split)
	fresh := x.RowRange(split, x.Rows).Clone()
	penalty := sparse.Penalty{Lambda: lambda.Of(j), P: exponent.Of(j)}
	start := sparse.RandomAtoms(j.Rand("start"), atomCount.Of(j), x.Cols)
	yield(&snapshot{recipe: recipe, atoms: start, penalty: penalty, fresh: fresh}, 0)

	var history []batch
	watch := func(step int, atoms matrix.Matrix, code sparse.Code) {
		if !bases.SnapshotDue(step, steps) {
			return
		}
		history = append(history, batch{
			step:         float64(step),
			energy:       code.Energy(penalty),
			squaredError: code.SquaredError(),
		})
		s := &snapshot{
			recipe:   recipe,
			atoms:    atoms.Clone(),
			penalty:  penalty,
			fresh:    fresh,
			history:  slices.Clone(history),
			finished: step == steps,
		}
		yield(s, float64(step)/steps)
	}
	_, err = sparse.Learn(j, train, start, penalty, sparse.Options{Watch: watch})
	return err
}

// View implements bases.Learned.
func (s *snapshot) View(j *lesson.Job) (bases.View, error) {
	return bases.NewView(j, "atoms", s.atoms, tile)
}

// code encodes the first count fresh patches, or as many as there are.
func (s *snapshot) code(j *lesson.Job, count int) (sparse.Code, error) {
	type key int
	count = min(count, s.fresh.Rows)
	return lesson.Derived(j, key(count), func(j *lesson.Job) (sparse.Code, error) {
		return sparse.Encode(j, s.fresh.RowRange(0, count), s.atoms, s.penalty)
	})
}

// Coder implements bases.Learned.
func (s *snapshot) Coder() (bases.Coder, error) {
	encode := func(j *lesson.Job, x matrix.Matrix) (matrix.Matrix, error) {
		code, err := sparse.Encode(j, x, s.atoms, s.penalty)
		return code.Coefficients, err
	}
	return bases.Coder{
		Recipe:   s.recipe,
		Basis:    s.atoms,
		Encode:   encode,
		Finished: s.finished,
	}, nil
}
