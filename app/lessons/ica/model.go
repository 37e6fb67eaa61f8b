package ica

import (
	"fmt"
	"math"
	"sync"

	"peel/app/lesson"
	"peel/app/lessons/internal/bases"
	"peel/models/bases/ica"
	"peel/models/numeric/matrix"
	"peel/models/statistics/orthogonal"
)

// snapshot is W at one step of learning.
type snapshot struct {
	*bases.WhitenedPatches
	w     matrix.Matrix
	step  int
	steps int
	// earlier leads back to the start.
	earlier *snapshot
	// objective is J on the fresh patches. It is measured only if asked for.
	objective func() float64
}

func learn(j *lesson.Job, yield func(*snapshot, float64)) error {
	data, err := bases.WhitenPatches(j, bases.PatchSide.Of(j), patchCount.Of(j), components.Of(j))
	if err != nil {
		return err
	}
	var last *snapshot
	keep := func(w matrix.Matrix, step, steps int) {
		last = &snapshot{
			WhitenedPatches: data,
			w:               w,
			step:            step,
			steps:           steps,
			earlier:         last,
			objective:       sync.OnceValue(func() float64 { return ica.Objective(data.Fresh, w) }),
		}
		if last.aimless() {
			j.Notef("ICA found no preferred axes: " +
				"the patches are Gaussian, or too few, and these components are arbitrary.")
		}
		yield(last, float64(step)/float64(steps))
	}
	watch := func(w matrix.Matrix, step, steps int) {
		if bases.SnapshotDue(step, steps) {
			keep(w.Clone(), step, steps)
		}
	}

	start := orthogonal.Random(j.Rand("start"), data.Train.Cols, data.Train.Cols)
	keep(start, 0, 1)
	_, err = method.Of(j).learn(j, data.Train, start, ica.Options{Watch: watch})
	return err
}

func (s *snapshot) start() *snapshot {
	for s.earlier != nil {
		s = s.earlier
	}
	return s
}

func (s *snapshot) finished() bool { return s.step == s.steps }

// drop is how far J has fallen on the fresh patches.
func (s *snapshot) drop() float64 { return s.start().objective() - s.objective() }

// aimless reports whether the whole run gained nothing but chance.
func (s *snapshot) aimless() bool {
	const chance = 0.004
	return s.finished() && s.drop() < chance
}

// aimlessAnswer replaces a page's answer after an aimless run.
func (s *snapshot) aimlessAnswer() string {
	return fmt.Sprintf(
		"There are no preferred axes: learning changed J on fresh patches by only *{%.3f}, "+
			"as it does on Gaussian noise.",
		math.Abs(s.drop()),
	)
}

// View shows the learned basis functions or filters.
func (s *snapshot) View(j *lesson.Job) (bases.View, error) {
	view, err := s.viewOf(j, "ICA", s.w)
	if s.aimless() {
		view.Arbitrary = s.aimlessAnswer()
	}
	return view, err
}

// viewOf shows the basis functions or the filters of any W, under a name such as "PCA".
func (s *snapshot) viewOf(j *lesson.Job, name string, w matrix.Matrix) (bases.View, error) {
	if showFilters.Of(j) {
		return bases.NewView(j, name+" filters", ica.Filters(w, s.White), tile)
	}
	basis, err := ica.Basis(w, s.White)
	if err != nil {
		return bases.View{}, err
	}
	return bases.NewView(j, name+" basis functions", basis, tile)
}

// Coder implements bases.Learned.
func (s *snapshot) Coder() (bases.Coder, error) {
	basis, err := ica.Basis(s.w, s.White)
	encode := func(_ *lesson.Job, x matrix.Matrix) (matrix.Matrix, error) {
		return matrix.Product(x, ica.Filters(s.w, s.White).T()), nil
	}
	return bases.Coder{
		Recipe:   s.Recipe,
		Basis:    basis,
		Encode:   encode,
		Linear:   true,
		Finished: s.finished(),
	}, err
}
