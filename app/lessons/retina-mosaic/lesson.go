// Package retinamosaic is the lesson "Mosaics".
package retinamosaic

import (
	_ "embed"
	"fmt"
	"math"
	"slices"

	"peel/app/figure"
	"peel/app/input"
	"peel/app/lesson"
	"peel/app/lessons/internal/receptive"
	"peel/models/numeric/matrix"
	"peel/models/retina/mosaic"
)

var (
	coneSNR = lesson.NewNumber(lesson.Param{
		Name:    "cone_snr",
		Label:   "Cone SNR",
		Unit:    "dB",
		Min:     0,
		Max:     30,
		Default: 10,
		Help:    "A cone's signal variance over its noise variance.",
	})
	cellSNR = lesson.NewNumber(lesson.Param{
		Name:    "ganglion_snr",
		Label:   "Ganglion SNR",
		Unit:    "dB",
		Min:     0,
		Max:     20,
		Default: 10,
		More:    true,
		Help:    "The power budget: a ganglion cell's response variance over that of its own noise.",
	})
	surround = lesson.NewNumber(lesson.Param{
		Name:    "surround",
		Label:   "Surround",
		Unit:    "of centre",
		Min:     0,
		Max:     0.9,
		Default: 0.6,
		Help:    "The summed weight of a synthetic cell's surround.",
	})
	scatter = lesson.NewNumber(lesson.Param{
		Name:    "scatter",
		Label:   "Weight scatter",
		Min:     0,
		Max:     0.6,
		Default: 0.3,
		Help:    "How irregular the synthetic cells are: the deviation of the logarithm of each cone's weight.",
	})
	weightBudget = lesson.NewSwitch(lesson.Param{
		Name:  "weight_budget",
		Label: "Limit the weights",
		More:  true,
		Help:  "Allows the optimum no more squared weight than the synthetic cells have. Off, only response power is limited.",
	}, true)

	mosaicType = lesson.NewChoice(lesson.Param{
		Name:    "type",
		Label:   "Cell type",
		Default: 2,
		Help:    "The mosaic to show.",
	},
		option("on-parasol", 0), option("off-parasol", 1), option("on-midget", 2), option("off-midget", 3))
	mosaicCell = lesson.NewPoint(lesson.Param{
		Name:  "cell",
		Label: "Cell nearest to",
		Min:   0,
		Max:   1,
		More:  true,
		Help:  "The place whose cell is shown, as fractions of the picture. Click the picture to set it.",
	}, 0.5, 0.5)
	rotation = lesson.NewNumber(lesson.Param{
		Name:    "rotation",
		Label:   "Rotation",
		Min:     0,
		Max:     1,
		Default: 1,
		Help:    "Turns the closest optimum (0) into a random one (1).",
	})
)

func option(name string, i int) lesson.Option[mosaic.Type] {
	return lesson.Opt(name, mosaic.Types[i].Name, mosaic.Types[i])
}

//go:embed lesson.md
var prose string

// Lesson is the declaration.
var Lesson = lesson.Define(lesson.Spec[*mosaicCodes]{
	Info: lesson.Info{
		ID:      "retina-mosaic",
		Title:   "Mosaics",
		Prose:   prose,
		Medium:  input.None,
		Caveats: []string{"The 665 cones and 145 ganglion cells are synthetic, not recordings, and their geometry is assumed."},
	},
	Model:   []lesson.Parameter{coneSNR, surround, scatter, cellSNR, weightBudget},
	Compute: compute,
	Measure: func(j *lesson.Job, s *mosaicCodes) (lesson.Findings, error) {
		scores, err := s.scores(j)
		random := s.Rotate(s.closest, 1)
		return lesson.Findings{
			Values: map[string]float64{
				"bits_optimum":         s.best.Bits,
				"bits_synthetic":       scores.cells.bits,
				"bits_closest":         scores.closest.bits,
				"bits_random":          s.Respond(random).Bits(),
				"efficiency":           scores.cells.bits / s.best.Bits,
				"efficiency_gaussian":  scores.gaussian.bits / s.best.Bits,
				"explained_closest":    s.explained(s.closest),
				"explained_random":     s.explained(random),
				"explained_gaussian":   s.explained(mosaic.Closest(s.Unstructured(), s.cells)),
				"modes_used":           float64(s.best.Used),
				"redundancy_synthetic": scores.cells.redundancy,
				"redundancy_closest":   scores.closest.redundancy,
			},
			Arrays: map[string]matrix.Matrix{"synthetic": s.cells, "closest": s.closest},
		}, err
	},
	Pages: []lesson.Page[*mosaicCodes]{
		{
			Draw: drawClosest,
			PageInfo: lesson.PageInfo{
				ID:         "closest",
				Title:      "Closest",
				Params:     []lesson.Parameter{mosaicType, mosaicCell},
				Question:   "Can the most informative code look like a retina?",
				Equation:   "I = ½ log_{2}( |W(C + ν)W^{T} + 1| / |νWW^{T} + 1| )",
				Physiology: "For recorded macaque cells, the closest optimum explains 65.7% of the variance in the weights (Doi et al. 2012).",
			},
		},
		{
			Draw: drawTypes,
			PageInfo: lesson.PageInfo{
				ID:         "mosaics",
				Title:      "Four mosaics",
				Question:   "How do four types of cell share the same cones?",
				Equation:   "response = W · cones + noise",
				Physiology: "ON and OFF midget and parasol cells each tile the primate retina with interlocking fields (Gauthier et al. 2009).",
			},
		},
		{
			Draw: drawRotation,
			PageInfo: lesson.PageInfo{
				ID:       "rotate",
				Title:    "Rotate",
				Params:   []lesson.Parameter{rotation, mosaicType, mosaicCell},
				Question: "Is there only one optimal code?",
				Equation: "W_{opt} = P Ω Q^{T}, for every rotation P",
			},
		},
		{
			Draw: drawBudgets,
			PageInfo: lesson.PageInfo{
				ID:       "budgets",
				Title:    "Budgets",
				Params:   []lesson.Parameter{mosaicType, mosaicCell},
				Question: "What if synapses cost nothing?",
				Equation: "mean response power ≤ budget,   Σ W^{2} ≤ budget",
			},
		},
		{
			Draw: drawScores,
			PageInfo: lesson.PageInfo{
				ID:         "scores",
				Title:      "Efficiency",
				Question:   "How efficient are the cells, and how redundant?",
				Equation:   "efficiency = I / I_{opt},   redundancy = (I_{1} + I_{2} − I_{12}) / min(I_{1}, I_{2})",
				Physiology: "The paper's figures are for recorded macaque cells (Doi et al. 2012). Ours depend on the sliders, so agreement proves nothing.",
			},
		},
	},
})

// mosaicCodes holds the synthetic cells and the optimum closest to them.
type mosaicCodes struct {
	mosaic.Circuit
	best           mosaic.Allocation
	cells, closest matrix.Matrix
	// rough is set while a slider of the model moves.
	rough bool
}

func compute(j *lesson.Job) (*mosaicCodes, error) {
	type key struct{ seed uint64 }
	patch, err := lesson.Cached(j, key{j.Seed()}, func(j *lesson.Job) (*mosaic.Patch, error) {
		return mosaic.NewPatch(j, j.Rand("patch"))
	})
	if err != nil {
		return nil, err
	}
	circuit := mosaic.Circuit{
		Patch:     patch,
		ConeNoise: math.Pow(10, -coneSNR.Of(j)/10),
		Power:     math.Pow(10, cellSNR.Of(j)/10),
	}
	s := solve(circuit, circuit.Synthetic(surround.Of(j), scatter.Of(j)), weightBudget.Of(j))
	s.rough = j.Preview()
	return s, nil
}

func solve(circuit mosaic.Circuit, cells matrix.Matrix, limitWeights bool) *mosaicCodes {
	circuit.Weight = math.Inf(1)
	if limitWeights {
		circuit.Weight = mosaic.SquaredWeight(cells)
	}
	best := circuit.Allocate()
	return &mosaicCodes{
		Circuit: circuit,
		best:    best,
		cells:   cells,
		closest: mosaic.Closest(circuit.Optimum(best), cells),
	}
}

func (s *mosaicCodes) explained(w matrix.Matrix) float64 { return mosaic.Explained(s.cells, w) }

func drawClosest(j *lesson.Job, s *mosaicCodes) (lesson.Scene, error) {
	view, err := viewOf(j, s.Patch)
	if err != nil {
		return lesson.Scene{}, err
	}
	t := mosaicType.Of(j)
	cells, closest := view.weights(j, "synthetic", "Synthetic "+t.Name+" cells", s.cells), view.weights(j, "closest", "The closest optimum", s.closest)
	cells.Series = append(cells.Series, view.outlines(s.cells, t, figure.Green))
	closest.Series = append(closest.Series, view.outlines(s.closest, t, figure.Green))
	cells.Hint, cells.Caption, closest.Caption = "Click a cell", "Red cones excite, and blue inhibit", "Outlines are at half of each cell's peak"
	explained, verdict := s.explained(s.closest), "Yes"
	if explained < 0.5 {
		verdict = "Only faintly"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf("%s: of all the codes that carry the greatest possible %.1f bits, the closest explains *{%.0f%%} of the variance in the synthetic cells' weights.",
			verdict, s.best.Bits, 100*explained),
		Figures: figure.Row(cells, closest),
	}, nil
}

func drawTypes(j *lesson.Job, s *mosaicCodes) (lesson.Scene, error) {
	view, err := viewOf(j, s.Patch)
	if err != nil {
		return lesson.Scene{}, err
	}
	row := func(id, caption string, w matrix.Matrix) (row figure.Group) {
		for i, t := range mosaic.Types {
			f := frame(fmt.Sprint(id, "_", i), fmt.Sprint(t.Count, " ", t.Name))
			outlines := view.outlines(w, t, receptive.PolarityInk(t.Sign > 0))
			outlines.Mark = figure.Polygon
			f.Series, f.Caption = []figure.Series{outlines}, caption
			row.Items = append(row.Items, f)
		}
		return row
	}
	only := ""
	if s.best.Used < mosaic.CellCount {
		only = "only "
	}
	return lesson.Scene{
		Answer: fmt.Sprintf("Each type covers the patch by itself. Together they reduce %d cones to %d cells, *{%.1f to 1}, and the optimum sends %s*{%d} independent patterns.",
			mosaic.ConeCount, mosaic.CellCount, float64(mosaic.ConeCount)/mosaic.CellCount, only, s.best.Used),
		Figures: figure.Column(row("synthetic", "synthetic", s.cells), row("closest", "closest optimum", s.closest)),
	}, nil
}

func drawRotation(j *lesson.Job, s *mosaicCodes) (lesson.Scene, error) {
	type key struct{}
	type sweep struct{ bits, explained figure.Series }
	view, err := viewOf(j, s.Patch)
	if err != nil {
		return lesson.Scene{}, err
	}
	curves, err := lesson.Derived(j, key{}, func(*lesson.Job) (c sweep, _ error) {
		fine, coarse := 21, 6
		if s.rough {
			fine, coarse = 6, 2
		}
		c.explained = figure.Curve("likeness to the synthetic cells", figure.Linspace(0, 1, fine), func(t float64) float64 {
			return 100 * s.explained(s.Rotate(s.closest, t))
		})
		c.bits = figure.Curve("information", figure.Linspace(0, 1, coarse), func(t float64) float64 {
			return 100 * s.Respond(s.Rotate(s.closest, t)).Bits() / s.best.Bits
		})
		return c, nil
	})
	amount, t := rotation.Of(j), mosaicType.Of(j)
	w := s.Rotate(s.closest, amount)
	bits, explained := s.Respond(w).Bits(), 100*s.explained(w)
	cell := view.weights(j, "rotated", "One cell of this optimum", w)
	outlines := frame("rotated_mosaic", "Its mosaic")
	outlines.Series = []figure.Series{view.outlines(w, t, receptive.PolarityInk(t.Sign > 0))}
	plot := &figure.Figure{
		ID:       "rotation",
		Title:    "Along the family of optima",
		Pointers: rotation.PickX(),
		X: figure.Axis{
			Label: "Rotation",
			Min:   -0.03,
			Max:   1.03,
			Ticks: []figure.Tick{{At: 0, Label: "closest"}, {At: 0.5, Label: "0.5"}, {At: 1, Label: "random"}},
		},
		Y: figure.Axis{Label: "Share", Unit: "%", Min: -5, Max: 110, Ticks: figure.TicksAt("%g", 0, 50, 100)},
		Series: []figure.Series{curves.bits.Styled(figure.Line, figure.Green), curves.explained.Styled(figure.Line, figure.Orange),
			figure.Marker(amount, 100*bits/s.best.Bits), figure.Marker(amount, explained)},
	}
	return lesson.Scene{
		Answer: fmt.Sprintf("No: every rotation carries the same *{%.1f bits}, yet this one explains *{%.0f%%} of the synthetic cells. Information alone does not choose a retina.",
			bits, explained),
		Figures: figure.Row(cell.Weighted(1.15), figure.Column(outlines, plot)),
	}, err
}

func drawBudgets(j *lesson.Job, s *mosaicCodes) (lesson.Scene, error) {
	type key struct{}
	view, err := viewOf(j, s.Patch)
	if err != nil {
		return lesson.Scene{}, err
	}
	isLimited := weightBudget.Of(j)
	other, err := lesson.Derived(j, key{}, func(*lesson.Job) (*mosaicCodes, error) {
		return solve(s.Circuit, s.cells, !isLimited), nil
	})
	if err != nil {
		return lesson.Scene{}, err
	}
	limited, free := s, other
	if !isLimited {
		limited, free = other, s
	}
	modes := figure.Linspace(1, mosaic.CellCount, mosaic.CellCount)
	plot := &figure.Figure{
		ID:    "modes",
		Title: "The optimum's power in each mode of the cone signal",
		X:     figure.Axis{Label: "Mode, from coarse to fine", Max: mosaic.CellCount},
		Y:     figure.Axis{Label: "Power", Unit: "× mean", Log: true, Min: 0.01, Max: 100},
	}
	for i, codes := range []*mosaicCodes{limited, free} {
		power := slices.Clone(codes.best.Power)
		for k, p := range power {
			power[k] = max(p/s.Power, plot.Y.Min/10)
		}
		plot.Series = append(
			plot.Series, figure.Series{Name: []string{"both budgets", "power alone"}[i], X: modes, Y: power, Size: 1.3},
		)
	}
	return lesson.Scene{
		Answer: fmt.Sprintf("The optimum goes from %.0f to *{%.0f bits} on *{%.1f times} the squared weight, and explains *{%.0f%%} of the synthetic cells instead of %.0f%%.",
			limited.best.Bits, free.best.Bits, mosaic.SquaredWeight(free.closest)/mosaic.SquaredWeight(limited.closest), 100*s.explained(free.closest), 100*s.explained(limited.closest)),
		Figures: figure.Row(plot.Weighted(1.7), figure.Column(
			view.weights(j, "limited", "Closest, both budgets", limited.closest), view.weights(j, "unlimited", "Closest, power alone", free.closest))),
	}, nil
}
