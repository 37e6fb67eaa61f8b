// Package sparse is the lesson "Sparse coding".
package sparse

import (
	_ "embed"
	"math"
	"slices"

	"peel/app/input"
	"peel/app/lesson"
	"peel/app/lessons/internal/bases"
	"peel/models/bases/sparse"
	"peel/models/numeric/matrix"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
)

// sparseExamples is the number of fresh patches offered for rebuilding.
const sparseExamples = 24

func pixels(r lesson.Reader) float64 { return math.Pow(float64(bases.PatchSide.Of(r)), 2) }

var (
	lambda = lesson.NewNumber(lesson.Param{
		Name:    "lambda",
		Label:   "Penalty λ",
		Min:     0.4,
		Max:     5,
		Default: 1.5,
		Log:     true,
		Help:    "The price of using an atom. A higher one gives fewer active atoms and a rougher copy.",
	})
	p = lesson.NewNumber(lesson.Param{
		Name:    "p",
		Label:   "Exponent p",
		Min:     0.5,
		Max:     2,
		Default: 1,
		Help:    "The shape of the penalty. Up to 1 it makes coefficients exactly zero; 2 is a Gaussian prior.",
	})
	sparseAtoms = lesson.NewInt(lesson.Param{
		Name:        "atoms",
		Label:       "Atoms",
		Min:         16,
		Max:         1024,
		Log:         true,
		DefaultFrom: pixels,
		Cap:         func(r lesson.Reader) float64 { return 4 * pixels(r) },
		CapReason:   "that is four for every pixel of a patch",
		Help:        "The size of the dictionary. With more atoms than a patch has pixels it is overcomplete.",
	})
	tile    = bases.TileParam(sparseAtoms)
	example = lesson.NewInt(lesson.Param{
		Name:  "example",
		Label: "Patch to rebuild",
		Max:   sparseExamples - 1,
		More:  true,
		Help:  "One of the fresh patches, counted from 0. Click one to choose it.",
	})
	sparseTerms = lesson.NewInt(lesson.Param{
		Name:    "terms",
		Label:   "Atoms to add up",
		Min:     1,
		Max:     48,
		Default: 12,
		Help:    "How many of the strongest atoms rebuild the patch.",
	})
)

const equation = "E = |x − B c|^{2} + λ Σ |c_{i}|^{p}"

//go:embed lesson.md
var prose string

// Lesson is the declaration.
var Lesson = lesson.Define(lesson.Spec[*frame]{
	Info: lesson.Info{
		ID:       "sparse",
		Title:    "Sparse coding",
		Prose:    prose,
		Medium:   input.Photo,
		Count:    lesson.Many,
		Encoding: plane.Log,
		MinSide:  bases.MinSide,
		Caveats:  []string{"Photos are whitened, and patches pass through a gain control."},
	},
	Model:   []lesson.Parameter{lambda, p, sparseAtoms, bases.PatchSide},
	Learn:   learn,
	Measure: measure,
	Pages: []lesson.Page[*frame]{
		{
			Draw: drawAtoms,
			PageInfo: lesson.PageInfo{
				ID:         "atoms",
				Title:      "Atoms",
				Params:     []lesson.Parameter{tile},
				Physiology: bases.GaborPhysiology,
				Question:   "Which atoms can build any patch, a few at a time?",
				Equation:   equation,
			},
		},
		{
			Draw: drawRebuild,
			PageInfo: lesson.PageInfo{
				ID:       "rebuild",
				Title:    "Rebuild",
				Params:   []lesson.Parameter{sparseTerms, example},
				Question: "How few atoms does one patch need?",
				Equation: "x ≈ c_{1} b_{1} + c_{2} b_{2} + … + c_{k} b_{k}",
			},
		},
		{
			Draw: drawEnergy,
			PageInfo: lesson.PageInfo{
				ID:       "energy",
				Title:    "Energy",
				Params:   []lesson.Parameter{tile},
				Question: "What does learning the atoms gain?",
				Equation: equation,
			},
		},
		{
			Draw: drawShapes,
			PageInfo: lesson.PageInfo{
				ID:         "shapes",
				Title:      "Shapes",
				Params:     []lesson.Parameter{tile},
				Physiology: bases.ShapePhysiology,
				Overlay:    "shapes",
				Question:   "Do the atoms have the shapes of real simple cells?",
				Equation:   bases.ShapeEquation,
			},
		},
	},
})

// frame is the dictionary at one step of learning.
type frame struct {
	atoms   matrix.Matrix
	penalty sparse.Penalty
	// fresh patches are kept from learning, to judge it by.
	fresh matrix.Matrix
	// history has the batch of each snapshot so far.
	history  []sparseBatch
	finished bool
}

type sparseBatch struct{ step, energy, squaredError float64 }

func learn(j *lesson.Job, yield func(*frame, float64)) error {
	const count, fresh = 50_000, 3000
	side := bases.PatchSide.Of(j)
	recipe := bases.PatchRecipe{
		W:            side,
		H:            side,
		Count:        count + fresh,
		Cutoff:       0.4,
		RemoveMeans:  true,
		ControlGain:  true,
		UnitVariance: true,
	}
	x, err := recipe.Draw(j)
	if err != nil {
		return err
	}
	split := recipe.Split(x, fresh)
	last := &frame{
		atoms:   sparse.RandomAtoms(j.Rand("start"), sparseAtoms.Of(j), x.Cols),
		fresh:   x.RowRange(split, x.Rows).Clone(),
		penalty: sparse.Penalty{Lambda: lambda.Of(j), P: p.Of(j)},
	}
	yield(last, 0)
	_, err = sparse.Learn(j, x.RowRange(0, split), last.atoms, last.penalty, func(step int, atoms matrix.Matrix, code sparse.Code) {
		if bases.SnapshotDue(step, sparse.Steps) {
			batch := sparseBatch{float64(step), code.Energy(last.penalty), code.SquaredError()}
			last = &frame{
				atoms.Clone(),
				last.penalty,
				last.fresh,
				append(slices.Clip(last.history), batch),
				step == sparse.Steps,
			}
			yield(last, float64(step)/sparse.Steps)
		}
	})
	return err
}

func (s *frame) view(j *lesson.Job) (bases.View, error) {
	return bases.NewView(j, "atoms", s.atoms, tile)
}

// code encodes the first count fresh patches, or as many as there are.
func (s *frame) code(j *lesson.Job, count int) (sparse.Code, error) {
	type key int
	count = min(count, s.fresh.Rows)
	return lesson.Derived(j, key(count), func(j *lesson.Job) (sparse.Code, error) {
		return sparse.Encode(j, s.fresh.RowRange(0, count), s.atoms, s.penalty)
	})
}

func measure(j *lesson.Job, s *frame) (lesson.Findings, error) {
	view, err := s.view(j)
	if err != nil {
		return lesson.Findings{}, err
	}
	code, err := s.code(j, s.fresh.Rows)
	if err != nil {
		return lesson.Findings{}, err
	}
	values := view.Values()
	values["energy"], values["active"] = code.Energy(s.penalty), code.Active()
	values["snr"] = 10 * math.Log10(vector.Dot(s.fresh.Data, s.fresh.Data)/float64(s.fresh.Rows)/code.SquaredError())
	values["gabor_r2_worst"] = 1
	for _, fit := range view.Fits {
		values["gabor_r2_worst"] = min(values["gabor_r2_worst"], fit.R2)
	}
	return lesson.Findings{Values: values, Arrays: map[string]matrix.Matrix{"basis": s.atoms}}, nil
}
