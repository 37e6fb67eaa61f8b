package lessons

import (
	"math"
	"slices"

	"peel/app/lesson"
	"peel/models/bases/sparse"
	"peel/models/numeric/matrix"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
)

// sparseExamples is the number of fresh patches offered for rebuilding.
const sparseExamples = 24

func sparsePixels(r lesson.Reader) float64 { return math.Pow(float64(basisPatch.Of(r)), 2) }

var (
	sparseLambda = lesson.NewNumber(lesson.Param{Name: "lambda", Label: "Penalty λ", Min: 0.4, Max: 5, Default: 1.5, Log: true,
		Help: "The price of using an atom. A higher one gives fewer active atoms and a rougher copy."})
	sparseP = lesson.NewNumber(lesson.Param{Name: "p", Label: "Exponent p", Min: 0.5, Max: 2, Default: 1,
		Help: "The shape of the penalty. Up to 1 it makes coefficients exactly zero; 2 is a Gaussian prior."})
	sparseAtoms = lesson.NewInt(lesson.Param{Name: "atoms", Label: "Atoms", Min: 16, Max: 1024, Log: true, DefaultFrom: sparsePixels,
		Cap: func(r lesson.Reader) float64 { return 4 * sparsePixels(r) }, CapReason: "that is four for every pixel of a patch",
		Help: "The size of the dictionary. With more atoms than a patch has pixels it is overcomplete."})
	sparseTile    = basisTileParam(sparseAtoms)
	sparseExample = lesson.NewInt(lesson.Param{Name: "example", Label: "Patch to rebuild", Max: sparseExamples - 1, More: true,
		Help: "One of the fresh patches, counted from 0. Click one to choose it."})
	sparseTerms = lesson.NewInt(lesson.Param{Name: "terms", Label: "Atoms to add up", Min: 1, Max: 48, Default: 12,
		Help: "How many of the strongest atoms rebuild the patch."})
)

const sparseEquation = "E = |x − B c|^{2} + λ Σ |c_{i}|^{p}"

var sparseLesson = lesson.Define(lesson.Spec[*sparseFrame]{
	Info: lesson.Info{ID: "sparse", Title: "Sparse coding", Takes: lesson.Pool, Encoding: plane.Log, MinSide: patchMinSide,
		Caveats: []string{"Photos are whitened, and patches pass through a gain control."}},
	Model:   []lesson.Parameter{sparseLambda, sparseP, sparseAtoms, basisPatch},
	Learn:   learnSparse,
	Measure: measureSparse,
	Pages: []lesson.Page[*sparseFrame]{
		{Draw: drawSparseAtoms, PageInfo: lesson.PageInfo{ID: "atoms", Title: "Atoms", Controls: []lesson.Parameter{sparseTile}, Physiology: basisPhysiology,
			Question: "Which atoms can build any patch, a few at a time?", Equation: sparseEquation}},
		{Draw: drawSparseRebuild, PageInfo: lesson.PageInfo{ID: "rebuild", Title: "Rebuild", Controls: []lesson.Parameter{sparseTerms, sparseExample},
			Question: "How few atoms does one patch need?", Equation: "x ≈ c_{1} b_{1} + c_{2} b_{2} + … + c_{k} b_{k}"}},
		{Draw: drawSparseEnergy, PageInfo: lesson.PageInfo{ID: "energy", Title: "Energy", Controls: []lesson.Parameter{sparseTile},
			Question: "What does learning the atoms gain?", Equation: sparseEquation}},
		{Draw: drawSparseShapes, PageInfo: lesson.PageInfo{ID: "shapes", Title: "Shapes", Controls: []lesson.Parameter{sparseTile}, Physiology: basisRingach, Overlay: "shapes",
			Question: "Do the atoms have the shapes of real simple cells?", Equation: basisShapeEquation}},
	},
})

// sparseFrame is the dictionary at one step of learning.
type sparseFrame struct {
	atoms   matrix.Matrix
	penalty sparse.Penalty
	// fresh patches are kept from learning, to judge it by.
	fresh matrix.Matrix
	// history has the batch of each snapshot so far.
	history  []sparseBatch
	finished bool
}

type sparseBatch struct{ step, energy, squaredError float64 }

func learnSparse(j *lesson.Job, yield func(*sparseFrame, float64)) error {
	const count, fresh = 50_000, 3000
	side := basisPatch.Of(j)
	recipe := patchRecipe{W: side, H: side, Count: count + fresh, Cutoff: 0.4, RemoveMeans: true, ControlGain: true, UnitVariance: true}
	x, err := recipe.draw(j)
	if err != nil {
		return err
	}
	split := recipe.split(x, fresh)
	last := &sparseFrame{
		atoms: sparse.RandomAtoms(j.Rand("start"), sparseAtoms.Of(j), x.Cols), fresh: x.RowRange(split, x.Rows).Clone(),
		penalty: sparse.Penalty{Lambda: sparseLambda.Of(j), P: sparseP.Of(j)},
	}
	yield(last, 0)
	_, err = sparse.Learn(j, x.RowRange(0, split), last.atoms, last.penalty, func(step int, atoms matrix.Matrix, code sparse.Code) {
		if snapshotDue(step, sparse.Steps) {
			batch := sparseBatch{float64(step), code.Energy(last.penalty), code.SquaredError()}
			last = &sparseFrame{atoms.Clone(), last.penalty, last.fresh, append(slices.Clip(last.history), batch), step == sparse.Steps}
			yield(last, float64(step)/sparse.Steps)
		}
	})
	return err
}

func (s *sparseFrame) view(j *lesson.Job) (basisView, error) {
	return newBasisView(j, "atoms", s.atoms, sparseTile)
}

// code encodes the first count fresh patches, or as many as there are.
func (s *sparseFrame) code(j *lesson.Job, count int) (sparse.Code, error) {
	type key int
	count = min(count, s.fresh.Rows)
	return lesson.Derived(j, key(count), func(j *lesson.Job) (sparse.Code, error) {
		return sparse.Encode(j, s.fresh.RowRange(0, count), s.atoms, s.penalty)
	})
}

func measureSparse(j *lesson.Job, s *sparseFrame) (lesson.Findings, error) {
	view, err := s.view(j)
	if err != nil {
		return lesson.Findings{}, err
	}
	code, err := s.code(j, s.fresh.Rows)
	if err != nil {
		return lesson.Findings{}, err
	}
	values := view.values()
	values["energy"], values["active"] = code.Energy(s.penalty), code.Active()
	values["snr"] = 10 * math.Log10(vector.Dot(s.fresh.Data, s.fresh.Data)/float64(s.fresh.Rows)/code.SquaredError())
	values["gabor_r2_worst"] = 1
	for _, fit := range view.fits {
		values["gabor_r2_worst"] = min(values["gabor_r2_worst"], fit.R2)
	}
	return lesson.Findings{Values: values, Arrays: map[string]matrix.Matrix{"basis": s.atoms}}, nil
}
