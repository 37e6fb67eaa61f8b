package ica

import (
	"peel/app/lesson"
	"peel/app/lessons/internal/bases"
	"peel/models/bases/ica"
)

// learner is a method with the rule that it follows.
type learner struct {
	learn ica.Method
	rule  string
}

var (
	method = lesson.NewChoice(lesson.Param{
		Name:  "method",
		Label: "Method",
		Help:  "How W is learned. Rotation is mini-batch gradient descent on FastICA's objective.",
	},
		lesson.Opt("rotation", "Mini-batch rotation", learner{
			learn: ica.Rotate,
			rule:  "Gradient descent on FastICA's objective, J = ⟨log cosh y⟩,  y = W z",
		}),
		lesson.Opt("fastica", "FastICA", learner{
			learn: ica.FastICA,
			rule:  "w ← ⟨tanh(y) z⟩ − ⟨1 − tanh^{2} y⟩ w,   y = W z",
		}),
		lesson.Opt("infomax", "Infomax", learner{
			learn: ica.Infomax,
			rule:  "ΔW ∝ (I − ⟨tanh(y/2) y^{T}⟩) W,   y = W z",
		}),
		lesson.Opt("fobi", "FOBI", learner{
			learn: ica.FOBI,
			rule:  "W = eigenvectors of ⟨|z|^{2} z z^{T}⟩,   y = W z",
		}),
	)
	components = lesson.NewInt(lesson.Param{
		Name:        "components",
		Label:       "Components",
		Min:         16,
		Max:         256,
		DefaultFrom: usualComponents,
		Cap:         mostComponents,
		CapReason:   "a patch without its mean has one dimension fewer than it has pixels",
		Help:        "The number of principal components kept. Those left out are the finest detail.",
	})
	patchCount = lesson.NewInt(lesson.Param{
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
		lesson.Opt("basis", "Basis functions", false),
		lesson.Opt("filters", "Filters", true),
	)
	tile = bases.TileParam(components)
)

// tileParams are the parameters of the pages on which a tile can be chosen.
var tileParams = []lesson.Parameter{showFilters, tile}

// usualComponents is 100 for a side of 12 pixels, and 144 for 16.
func usualComponents(r lesson.Reader) float64 { return float64(11*bases.PatchSide.Of(r) - 32) }

func mostComponents(r lesson.Reader) float64 {
	side := bases.PatchSide.Of(r)
	return float64(side*side - 1)
}
