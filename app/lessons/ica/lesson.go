// Package ica is the lesson "ICA".
package ica

import (
	_ "embed"
	"math"
	"sync"

	"peel/app/input"
	"peel/app/lesson"
	"peel/app/lessons/internal/bases"
	"peel/models/bases/ica"
	"peel/models/numeric/matrix"
	"peel/models/signal/plane"
	"peel/models/statistics/orthogonal"
	"peel/models/statistics/pca"
)

// learner is a method with the rule that it follows.
type learner struct {
	learn ica.Method
	rule  string
}

var (
	icaMethod = lesson.NewChoice(lesson.Param{
		Name:  "method",
		Label: "Method",
		Help:  "How W is learned. Rotation is mini-batch gradient descent on FastICA's objective.",
	},
		lesson.Opt(
			"rotation",
			"Mini-batch rotation",
			learner{ica.Rotate, "Gradient descent on FastICA's objective, J = ⟨log cosh y⟩,  y = W z"},
		),
		lesson.Opt("fastica", "FastICA", learner{ica.FastICA, "w ← ⟨tanh(y) z⟩ − ⟨1 − tanh^{2} y⟩ w,   y = W z"}),
		lesson.Opt("infomax", "Infomax", learner{ica.Infomax, "ΔW ∝ (I − ⟨tanh(y/2) y^{T}⟩) W,   y = W z"}),
		lesson.Opt("fobi", "FOBI", learner{ica.FOBI, "W = eigenvectors of ⟨|z|^{2} z z^{T}⟩,   y = W z"}))
	components = lesson.NewInt(lesson.Param{
		Name:  "components",
		Label: "Components",
		Min:   16,
		Max:   256,
		DefaultFrom: func(r lesson.Reader) float64 {
			return float64(11*bases.PatchSide.Of(r) - 32)
		}, // 100 at 12 pixels, 144 at 16
		Cap:       func(r lesson.Reader) float64 { return math.Pow(float64(bases.PatchSide.Of(r)), 2) - 1 },
		CapReason: "a patch without its mean has one dimension fewer than it has pixels",
		Help:      "The number of principal components kept. Those left out are the finest detail.",
	})
	patches = lesson.NewInt(lesson.Param{
		Name:    "patches",
		Label:   "Patches",
		Min:     1000,
		Max:     100_000,
		Default: 50_000,
		Log:     true,
		More:    true,
		Help:    "The number of patches to learn from.",
	})
	showFilters = lesson.NewChoice(lesson.Param{
		Name:  "show",
		Label: "Show",
		Help:  "Basis functions add up to a patch. Filters measure how much of each is in it.",
	},
		lesson.Opt("basis", "Basis functions", false), lesson.Opt("filters", "Filters", true))
	tile = bases.TileParam(components)
)

var controls = []lesson.Parameter{showFilters, tile}

//go:embed lesson.md
var prose string

// Lesson is the declaration.
var Lesson = lesson.Define(lesson.Spec[*icaFrame]{
	Info: lesson.Info{
		ID:       "ica",
		Title:    "ICA",
		Prose:    prose,
		Medium:   input.Photo,
		Count:    lesson.Many,
		Encoding: plane.Log,
		MinSide:  bases.MinSide,
		Caveats:  []string{"Patches lose their mean and pass through a gain control."},
	},
	Model:   []lesson.Parameter{icaMethod, bases.PatchSide, components, patches},
	Learn:   learn,
	Measure: measure,
	Pages: []lesson.Page[*icaFrame]{
		{
			Draw: drawBasis,
			PageInfo: lesson.PageInfo{
				ID:         "basis",
				Title:      "Basis",
				Params:     controls,
				Physiology: bases.GaborPhysiology,
				Question:   "Which axes make the responses to patches least Gaussian?",
			},
		},
		{
			Draw: drawBesidePCA,
			PageInfo: lesson.PageInfo{
				ID:       "pca",
				Title:    "Beside PCA",
				Params:   []lesson.Parameter{showFilters},
				Question: "Is it enough for responses to be uncorrelated?",
				Equation: "z = Λ^{−1/2} E^{T} x,   y = W z,   ⟨z z^{T}⟩ = I",
			},
		},
		{
			Draw: drawObjective,
			PageInfo: lesson.PageInfo{
				ID:       "objective",
				Title:    "Objective",
				Params:   controls,
				Question: "How much sparser does learning make the responses?",
			},
		},
		{
			Draw: drawShapes,
			PageInfo: lesson.PageInfo{
				ID:         "shapes",
				Title:      "Shapes",
				Params:     controls,
				Physiology: bases.ShapePhysiology,
				Overlay:    "shapes",
				Question:   "Do the components have the shapes of real simple cells?",
				Equation:   bases.ShapeEquation,
			},
		},
	},
})

// icaFrame is W at one step of learning.
type icaFrame struct {
	*bases.WhitenedPatches
	w           matrix.Matrix
	step, steps int
	// earlier leads back to the start.
	earlier *icaFrame
	// objective is J on the fresh patches. It is measured only if asked for.
	objective func() float64
}

func (s *icaFrame) start() *icaFrame {
	for s.earlier != nil {
		s = s.earlier
	}
	return s
}

func (s *icaFrame) finished() bool { return s.step == s.steps }

// drop is how far J has fallen on the fresh patches.
func (s *icaFrame) drop() float64 { return s.start().objective() - s.objective() }

// aimless reports whether the whole run gained nothing but chance.
func (s *icaFrame) aimless() bool {
	const chance = 0.004
	return s.finished() && s.drop() < chance
}

func learn(j *lesson.Job, yield func(*icaFrame, float64)) error {
	data, err := bases.WhitenPatches(j, bases.PatchSide.Of(j), patches.Of(j), components.Of(j))
	if err != nil {
		return err
	}
	var last *icaFrame
	keep := func(w matrix.Matrix, step, steps int) {
		last = &icaFrame{data, w, step, steps, last, sync.OnceValue(func() float64 {
			return ica.Objective(data.Fresh, w)
		})}
		if last.aimless() {
			j.Notef("ICA found no preferred axes: the patches are Gaussian, or too few, and these components are arbitrary.")
		}
		yield(last, float64(step)/float64(steps))
	}
	keep(orthogonal.Random(j.Rand("start"), data.Train.Cols, data.Train.Cols), 0, 1)
	_, err = icaMethod.Of(j).learn(j, data.Train, last.w, func(w matrix.Matrix, step, steps int) {
		if bases.SnapshotDue(step, steps) {
			keep(w.Clone(), step, steps)
		}
	})
	return err
}

// icaView shows the basis functions or the filters of W, under a name such as "ICA".
func icaView(j *lesson.Job, name string, w matrix.Matrix, white pca.Whitening) (bases.View, error) {
	if showFilters.Of(j) {
		return bases.NewView(j, name+" filters", ica.Filters(w, white), tile)
	}
	basis, err := ica.Basis(w, white)
	if err != nil {
		return bases.View{}, err
	}
	return bases.NewView(j, name+" basis functions", basis, tile)
}

func measure(j *lesson.Job, s *icaFrame) (lesson.Findings, error) {
	view, err := icaView(j, "ICA", s.w, s.White)
	if err != nil {
		return lesson.Findings{}, err
	}
	values := view.Values()
	values["objective"], values["objective_drop"] = ica.Objective(s.Train, s.w), s.drop()
	values["kurtosis"], values["components"] = s.Kurtosis(s.w), float64(s.w.Rows)
	basis, err := ica.Basis(s.w, s.White)
	return lesson.Findings{
		Values: values,
		Arrays: map[string]matrix.Matrix{"filters": ica.Filters(s.w, s.White), "basis": basis},
	}, err
}
