package complexcells

import "peel/app/lesson"

// model is one account of complex cells.
type model struct {
	learn    func(*lesson.Job, func(snapshot, float64)) error
	equation string
}

var (
	principle = lesson.NewChoice(lesson.Param{
		Name:    "model",
		Label:   "Model",
		Default: 2,
		Help:    "The principle from which the cells are learned.",
	},
		lesson.Opt("subspace", "Subspace ICA", model{
			learn:    learnSubspaces,
			equation: "e = mean of y_{i}^{2} in a group;  minimise ⟨√(0.1 + e)⟩",
		}),
		lesson.Opt("topographic", "Topographic ICA", model{
			learn:    learnMap,
			equation: "e = mean of y_{i}^{2} over 3×3 neighbours;  minimise ⟨√(0.1 + e)⟩",
		}),
		lesson.Opt("slow", "Slow features", model{
			learn:    learnSlow,
			equation: "y = z^{T} Q z + w·z;  minimise Δ = ⟨(y_{t+1} − y_{t})^{2}⟩",
		}),
	)
	group = lesson.NewInt(lesson.Param{
		Name:    "group",
		Label:   "Subspace size",
		Unit:    "filters",
		Min:     2,
		Max:     8,
		Default: 8,
		More:    true,
		Help:    "For subspace ICA: the number of filters that one cell pools.",
	})
	shift = lesson.NewNumber(lesson.Param{
		Name:    "shift",
		Label:   "Slow-feature shift",
		Unit:    "pixels",
		Min:     0.5,
		Max:     2,
		Default: 1,
		More:    true,
		Help:    "For slow features: the deviation of the movement from one frame to the next.",
	})
	tile = lesson.NewInt(lesson.Param{
		Name:     "tile",
		Label:    "Cell, by its tile",
		Min:      -1,
		MinLabel: "automatic",
		Max:      mapSide*mapSide - 1,
		Default:  -1,
		Help:     "Probes the cell to which this tile of the Fields page belongs. −1 takes a typical cell.",
	})
)

// cellParams are the parameters of every page.
var cellParams = []lesson.Parameter{tile}
