package conditional

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/histograms"
	"peel/app/lessons/internal/subbands"
	"peel/app/lessons/internal/wording"
	"peel/models/normalization/divnorm"
	"peel/models/numeric/matrix"
	"peel/models/numeric/parallel"
	"peel/models/numeric/vector"
)

// flares reports a dependency of variance, and tilted one of the mean.
func (d dependency) flares() bool { return d.flare > histograms.Flaring }
func (d dependency) tilted() bool { return math.Abs(d.correlation) > 0.35 }

func (p conditionalPair) name() string {
	switch {
	case p.distance > 0:
		return fmt.Sprintf("%d pixels right", p.distance)
	case p.neighbour.Even:
		return "an octave coarser"
	}
	return fmt.Sprintf("turned %d°", subbands.Degrees(p.neighbour.Band))
}

func (d dependency) bowTie(id, title string, pair conditionalPair) *figure.Figure {
	if pair.spacing > 0 {
		return histograms.BowTiePlot(id, title, d.joint, "u_{2}, "+pair.name(), "u_{1}")
	}
	return histograms.BowTiePlot(id, title, d.joint, "L_{2}, "+pair.name(), "L_{1}")
}

func drawBowTie(j *lesson.Job, s *conditionalPhoto) (lesson.Scene, error) {
	both, err := s.pair.responses(j, s.photo)
	if err != nil {
		return lesson.Scene{}, err
	}
	photo, err := histograms.LitPhoto(j, s.photo, column, both[1], 1, divnorm.Border)
	if err != nil {
		return lesson.Scene{}, err
	}
	d := s.before
	w, sigma := d.fit.Weights[0], math.Sqrt(d.fit.Constant)
	fit := figure.Curve("", figure.Linspace(d.joint.X.Lo, d.joint.X.Hi, 81), func(x float64) float64 {
		return math.Sqrt(w*x*x + sigma*sigma)
	})
	plot := d.bowTie("bowtie", "Each column scaled to its peak", s.pair)
	plot.Series = append(
		plot.Series,
		histograms.MirroredSeries(
			fmt.Sprintf("fit, w = %.2f, σ = %.2g", w, sigma), fit.X, fit.Y,
		).Styled(figure.Line, figure.Orange),
	)
	answer := fmt.Sprintf(
		"Little: L_{1} spreads *{%.2f times} as widely beside a strong L_{2} as beside a weak one, so there is no clear bow-tie.",
		d.flare,
	)
	switch {
	case d.tilted() && d.flares():
		answer = fmt.Sprintf(
			"Yes: they correlate *{%.2f}, which tilts the bow-tie, and L_{1} spreads *{%.1f times} as widely beside a strong L_{2} as beside a weak one.",
			d.correlation,
			d.flare,
		)
	case d.tilted():
		answer = fmt.Sprintf(
			"Yes, its very value: they correlate *{%.2f}, which tilts the ridge. Overlapping filters do that even on noise.",
			d.correlation,
		)
	case d.flares():
		answer = fmt.Sprintf(
			"Yes, its size: L_{1} spreads *{%.1f times} as widely beside a strong L_{2} as beside a weak one, though they correlate only %s.",
			d.flare,
			wording.TwoDecimals(d.correlation),
		)
	}
	return lesson.Scene{
		Answer: answer,
		Figures: figure.Row(
			figure.Column(photo, subbands.Picture("neighbour", "Neighbour L_{2}", both[1])),
			histograms.SelectRange(j, plot, column).Weighted(1.9),
		),
	}, nil
}

func drawSlices(j *lesson.Job, s *conditionalPhoto) (lesson.Scene, error) {
	d := s.before
	bowTie := histograms.SelectRange(j, d.bowTie("bowtie", "Conditional histogram", s.pair), column)
	plot := &figure.Figure{
		ID:    "slices",
		Title: "Slices through it",
		X:     bowTie.Y,
		Y:     figure.Axis{Label: "Probability density"},
	}
	slice := func(name string, ink figure.Ink, keep func(x float64) bool) (spread float64) {
		h, spread := d.joint.Given(keep)
		if h.Total == 0 {
			return 0
		}
		plot.Series = append(plot.Series, histograms.DensitySeries(name, h).Styled(figure.Area, ink))
		return spread
	}
	name, keep := "a strong L_{2}", d.strong
	if lo, hi, selected := column.Of(j); selected {
		half := d.joint.Marginal().Width() / 2
		name, keep = "the chosen L_{2}", func(x float64) bool { return x+half > lo && x-half < hi }
	} else {
		edge := d.joint.X.Hi
		bowTie.Spans = []figure.Span{
			{Lo: -edge, Hi: -edge / 2, Ink: figure.Orange}, {Lo: edge / 2, Hi: edge, Ink: figure.Orange},
		}
		bowTie.Hint = "Drag across columns to slice there"
	}
	weak, other := slice("a weak L_{2}", figure.Blue, d.weak), slice(name, figure.Orange, keep)
	answer := fmt.Sprintf(
		"A histogram of L_{1}. Its deviation is *{%.2g} beside a weak L_{2}, and *{%.2g} beside %s.", weak, other, name,
	)
	if other == 0 {
		answer = fmt.Sprintf(
			"A histogram of L_{1}. Its deviation is *{%.2g} beside a weak L_{2}; the columns to compare it with are empty.",
			weak,
		)
	}
	return lesson.Scene{Answer: answer, Figures: figure.Row(bowTie, plot)}, nil
}

func drawJoint(_ *lesson.Job, s *conditionalPhoto) (lesson.Scene, error) {
	d := s.before
	counts, product := d.joint.Counts(), matrix.New(bins, bins)
	total, columns := vector.Sum(counts.Data), make([]float32, bins)
	for y := range counts.Rows {
		vector.Add(columns, columns, counts.Row(y))
	}
	for y := range counts.Rows {
		vector.Scale(product.Row(y), columns, float32(vector.Sum(counts.Row(y))/total))
	}
	top := math.Ceil(math.Log10(float64(slices.Max(counts.Data)) + 1))
	panel := func(id, title string, grid matrix.Matrix) *figure.Figure {
		vector.Clamp(grid.Data, grid.Data, 1, math.MaxFloat32)
		vector.Log(grid.Data, grid.Data)
		vector.Scale(grid.Data, grid.Data, math.Log10E)
		f := histograms.JointMap(id, title, d.joint, grid, "L_{2}, "+s.pair.name(), "L_{1}")
		f.Aspect, f.Images[0].Hi, f.Images[0].Palette, f.Images[0].Scale = 1, top, figure.Heat, "log_{10} count"
		return f
	}
	verdict := "Nearly"
	switch {
	case d.tilted():
		verdict = "No, they are not even uncorrelated"
	case d.flares():
		verdict = "No, large values come together"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"%s: they correlate %s and share *{%.3f bit}.", verdict, wording.TwoDecimals(d.correlation), d.bits,
		),
		Figures: figure.Row(
			panel("joint", "Joint histogram", counts), panel("independent", "If they were independent", product),
		),
	}, nil
}

func drawDivision(j *lesson.Job, s *conditionalPhoto) (lesson.Scene, error) {
	divided := s.pair.divided(j)
	after, err := measure(j, s.photo, divided)
	if err != nil {
		return lesson.Scene{}, err
	}
	verdict := "Only in part"
	switch {
	case after.tilted():
		verdict = "It cannot undo a tilt, which is plain correlation"
	case !s.before.flares():
		verdict = "There is little to undo"
	case after.bits >= s.before.bits:
		verdict = "Not here"
	case after.bits < s.before.bits/4:
		verdict = "Yes"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"%s: the information that the two share goes from *{%.3f} to *{%.3f bit}.",
			verdict,
			s.before.bits,
			after.bits,
		),
		Figures: figure.Row(
			s.before.bowTie("before", "Before", s.pair), after.bowTie("after", "After division", divided),
		),
	}, nil
}

func drawNeighbours(j *lesson.Job, s *conditionalPhoto) (lesson.Scene, error) {
	kinds := conditionalNeighbour.Options()
	var pairs []conditionalPair
	for _, kind := range kinds {
		pair := newPair(j, kind.Value)
		pairs = append(pairs, pair, pair.divided(j))
	}
	all, failures := make([]dependency, len(pairs)), make([]error, len(pairs))
	parallel.Each(len(pairs), func(i int) { all[i], failures[i] = measure(j, s.photo, pairs[i]) })
	if err := cmp.Or(failures...); err != nil {
		return lesson.Scene{}, err
	}
	var rows [2][]figure.Layout
	var bits [2][]float64
	bowTies := 0
	for i, d := range all {
		kind, row := kinds[i/2], i%2
		f := d.bowTie(
			kind.Name+[]string{"_before", "_after"}[row],
			fmt.Sprintf("%s: %.3f bit", []string{kind.Text, "Divided"}[row], d.bits),
			pairs[i],
		)
		f.Series[0].Name, f.Series[0].Size = "", 0.6
		rows[row], bits[row] = append(rows[row], f), append(bits[row], d.bits)
		if row == 0 && d.flares() {
			bowTies++
		}
	}
	return lesson.Scene{
		Answer: fmt.Sprintf("%s: the pairs share *{%.3f to %.3f bit}, and at most *{%.3f} after division.",
			[]string{"None makes a clear bow-tie", "One of the three makes a bow-tie", "Two of the three make a bow-tie", "Yes"}[bowTies], slices.Min(bits[0]), slices.Max(bits[0]), slices.Max(bits[1])),
		Figures: figure.Column(figure.Row(rows[0]...), figure.Row(rows[1]...)),
	}, nil
}
