package lessons

import (
	"math"
	"sync"

	"peel/app/lesson"
	"peel/models/bases/ica"
	"peel/models/numeric/matrix"
	"peel/models/signal/plane"
	"peel/models/statistics/orthogonal"
	"peel/models/statistics/pca"
)

// icaLearner is a method with the rule that it follows.
type icaLearner struct {
	learn ica.Method
	rule  string
}

var (
	icaMethod = lesson.NewChoice(lesson.Param{Name: "method", Label: "Method",
		Help: "How W is learned. Rotation is mini-batch gradient descent on FastICA's objective."},
		lesson.Opt("rotation", "Mini-batch rotation", icaLearner{ica.Rotate, "Gradient descent on FastICA's objective, J = ⟨log cosh y⟩,  y = W z"}),
		lesson.Opt("fastica", "FastICA", icaLearner{ica.FastICA, "w ← ⟨tanh(y) z⟩ − ⟨1 − tanh^{2} y⟩ w,   y = W z"}),
		lesson.Opt("infomax", "Infomax", icaLearner{ica.Infomax, "ΔW ∝ (I − ⟨tanh(y/2) y^{T}⟩) W,   y = W z"}),
		lesson.Opt("fobi", "FOBI", icaLearner{ica.FOBI, "W = eigenvectors of ⟨|z|^{2} z z^{T}⟩,   y = W z"}))
	icaComponents = lesson.NewInt(lesson.Param{Name: "components", Label: "Components", Min: 16, Max: 256,
		DefaultFrom: func(r lesson.Reader) float64 { return float64(11*basisPatch.Of(r) - 32) }, // 100 at 12 pixels, 144 at 16
		Cap:         func(r lesson.Reader) float64 { return math.Pow(float64(basisPatch.Of(r)), 2) - 1 },
		CapReason:   "a patch without its mean has one dimension fewer than it has pixels",
		Help:        "The number of principal components kept. Those left out are the finest detail."})
	icaPatches = lesson.NewInt(lesson.Param{Name: "patches", Label: "Patches", Min: 1000, Max: 100_000, Default: 50_000, Log: true, More: true,
		Help: "The number of patches to learn from."})
	icaShowFilters = lesson.NewChoice(lesson.Param{Name: "show", Label: "Show",
		Help: "Basis functions add up to a patch. Filters measure how much of each is in it."},
		lesson.Opt("basis", "Basis functions", false), lesson.Opt("filters", "Filters", true))
	icaTile = basisTileParam(icaComponents)
)

var icaControls = []lesson.Parameter{icaShowFilters, icaTile}

var icaLesson = lesson.Define(lesson.Spec[*icaFrame]{
	Info:    lesson.Info{ID: "ica", Title: "ICA", Takes: lesson.Pool, Encoding: plane.Log, MinSide: patchMinSide, Caveats: []string{"Patches lose their mean and pass through a gain control."}},
	Model:   []lesson.Parameter{icaMethod, basisPatch, icaComponents, icaPatches},
	Learn:   learnICA,
	Measure: measureICA,
	Pages: []lesson.Page[*icaFrame]{
		{Draw: drawICABasis, PageInfo: lesson.PageInfo{ID: "basis", Title: "Basis", Controls: icaControls, Physiology: basisPhysiology,
			Question: "Which axes make the responses to patches least Gaussian?"}},
		{Draw: drawICABesidePCA, PageInfo: lesson.PageInfo{ID: "pca", Title: "Beside PCA", Controls: []lesson.Parameter{icaShowFilters},
			Question: "Is it enough for responses to be uncorrelated?", Equation: "z = Λ^{−1/2} E^{T} x,   y = W z,   ⟨z z^{T}⟩ = I"}},
		{Draw: drawICAObjective, PageInfo: lesson.PageInfo{ID: "objective", Title: "Objective", Controls: icaControls,
			Question: "How much sparser does learning make the responses?"}},
		{Draw: drawICAShapes, PageInfo: lesson.PageInfo{ID: "shapes", Title: "Shapes", Controls: icaControls, Physiology: basisRingach, Overlay: "shapes",
			Question: "Do the components have the shapes of real simple cells?", Equation: basisShapeEquation}},
	},
})

// icaFrame is W at one step of learning.
type icaFrame struct {
	*whitenedPatches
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

func learnICA(j *lesson.Job, yield func(*icaFrame, float64)) error {
	data, err := whitenPatches(j, basisPatch.Of(j), icaPatches.Of(j), icaComponents.Of(j))
	if err != nil {
		return err
	}
	var last *icaFrame
	keep := func(w matrix.Matrix, step, steps int) {
		last = &icaFrame{data, w, step, steps, last, sync.OnceValue(func() float64 { return ica.Objective(data.fresh, w) })}
		if last.aimless() {
			j.Notef("ICA found no preferred axes: the patches are Gaussian, or too few, and these components are arbitrary.")
		}
		yield(last, float64(step)/float64(steps))
	}
	keep(orthogonal.Random(j.Rand("start"), data.train.Cols, data.train.Cols), 0, 1)
	_, err = icaMethod.Of(j).learn(j, data.train, last.w, func(w matrix.Matrix, step, steps int) {
		if snapshotDue(step, steps) {
			keep(w.Clone(), step, steps)
		}
	})
	return err
}

// icaView shows the basis functions or the filters of W, under a name such as "ICA".
func icaView(j *lesson.Job, name string, w matrix.Matrix, white pca.Whitening) (basisView, error) {
	if icaShowFilters.Of(j) {
		return newBasisView(j, name+" filters", ica.Filters(w, white), icaTile)
	}
	basis, err := ica.Basis(w, white)
	if err != nil {
		return basisView{}, err
	}
	return newBasisView(j, name+" basis functions", basis, icaTile)
}

func measureICA(j *lesson.Job, s *icaFrame) (lesson.Findings, error) {
	view, err := icaView(j, "ICA", s.w, s.white)
	if err != nil {
		return lesson.Findings{}, err
	}
	values := view.values()
	values["objective"], values["objective_drop"] = ica.Objective(s.train, s.w), s.drop()
	values["kurtosis"], values["components"] = s.kurtosis(s.w), float64(s.w.Rows)
	basis, err := ica.Basis(s.w, s.white)
	return lesson.Findings{Values: values, Arrays: map[string]matrix.Matrix{"filters": ica.Filters(s.w, s.white), "basis": basis}}, err
}
