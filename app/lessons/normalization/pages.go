package normalization

import (
	"fmt"
	"math"
	"slices"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/histograms"
	"peel/app/lessons/internal/pictures"
	"peel/app/lessons/internal/subbands"
	"peel/app/lessons/internal/variance"
	"peel/models/normalization/divnorm"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
	"peel/models/signal/pyramid"
	"peel/models/statistics/stats"
)

// normalizationGlyph draws a filter as an ellipse along its stripes.
func normalizationGlyph(f divnorm.Filter, width float64) figure.Series {
	const length = 0.44 * divnorm.Spacing
	glyph := figure.Ellipse(
		float64(f.Offset.X), -float64(f.Offset.Y), width, length, float64(subbands.Degrees(f.Band))*math.Pi/180,
	)
	glyph.X, glyph.Y, glyph.Guide = stats.Thin(glyph.X, 33), stats.Thin(glyph.Y, 33), true
	return glyph
}

// neighbourhoodOf draws the weights of one scale, each at its place and orientation.
func neighbourhoodOf(s *variance.Fit, scale int) *figure.Figure {
	const reach, widthPerWeight, widest, visible = 1.55 * divnorm.Spacing, 6, 3, 0.004
	ticks := figure.TicksAt("%g", -divnorm.Spacing, 0, divnorm.Spacing)
	f := &figure.Figure{
		ID:      fmt.Sprintf("scale_%d", scale),
		Title:   []string{"Finer octave", "Its own octave", "Coarser octave"}[scale],
		Aspect:  1,
		Caption: fmt.Sprintf("%g cycles/pixel", pyramid.Band{Scale: scale}.Frequency()),
		X:       figure.Axis{Label: "Right", Unit: "pixels", Min: -reach, Max: reach, Ticks: ticks},
		Y:       figure.Axis{Label: "Up", Unit: "pixels", Min: -reach, Max: reach, Ticks: ticks},
	}
	var weighted []figure.Series
	for k, group := range s.Pool {
		for _, filter := range group {
			switch w := s.Weights[k]; {
			case filter.Scale != scale:
			case w < visible:
				line := normalizationGlyph(filter, 0).Styled(figure.Line, figure.Muted)
				line.X, line.Y, line.Size = []float64{line.X[8], line.X[24]}, []float64{line.Y[8], line.Y[24]}, 0.3
				f.Series = append(f.Series, line)
			default:
				glyph := normalizationGlyph(filter, min(widthPerWeight*w, widest)).Styled(figure.Polygon, figure.Blue)
				glyph.Size = min(0.3+10*w, 1.2)
				weighted = append(weighted, glyph)
			}
		}
	}
	f.Series = append(f.Series, weighted...)
	if weighted != nil {
		f.Series[len(f.Series)-1].Name = "width: weight"
	}
	if scale == divnorm.Neuron.Scale {
		neuron := normalizationGlyph(divnorm.Neuron, 0).Styled(figure.Line, figure.Orange)
		neuron.Name, neuron.Size = "neuron", 2
		f.Series = append(f.Series, neuron)
	}
	return f
}

func drawWeights(j *lesson.Job, s *variance.Fit) (lesson.Scene, error) {
	const listed = 4
	var maps []figure.Layout
	for _, scale := range variance.Scales(j) {
		maps = append(maps, neighbourhoodOf(s, scale))
	}
	order := rankedOf(s)
	var rows [][]string
	var all, top float64
	for rank, k := range order {
		total := s.Weights[k] * float64(len(s.Pool[k]))
		all += total
		if rank < listed-1 {
			top += total
		}
		if rank < listed {
			rows = append(rows, []string{
				normalizationName(s.Pool[k]), fmt.Sprint(len(s.Pool[k])), fmt.Sprintf("%.3f", s.Weights[k]),
			})
		}
	}
	answer := fmt.Sprintf("The largest weight, *{%.2f}, goes to “%s”. The top three groups of the %d neighbours hold *{%.0f%%} of all the weight.",
		s.Weights[order[0]], normalizationName(s.Pool[order[0]]), len(slices.Concat(s.Pool...)), 100*top/all)
	if s.Updates == 0 {
		answer = fmt.Sprintf("Before learning, every neighbour has the same weight, *{%.2f}.", s.Weights[0])
	}
	table := figure.TextTable("largest", "", []string{"Largest weights", "Filters", "Weight of each"}, rows)
	return lesson.Scene{Answer: answer, Figures: figure.Column(figure.Row(maps...).Weighted(2.8), table)}, nil
}

func drawDependency(j *lesson.Job, s *variance.Fit) (lesson.Scene, error) {
	d, err := dependencyOf(j, s)
	if err != nil {
		return lesson.Scene{}, err
	}
	panel := func(i int, id, title, response string) *figure.Figure {
		f := histograms.BowTiePlot(id, title, d.joints[i], "Pool signal v", response)
		f.X.Unit, f.Caption = "percentile", "Each column scaled to its peak"
		return f
	}
	spreads, verdict := d.joints[0].Spreads(), "Only in part"
	negligible := 1.5 * stats.ChanceInformation(len(s.Seen.Responses), histograms.RankBins)
	switch {
	case !(spreads[len(spreads)-1] > histograms.Flaring*spreads[0]) || d.bits[0] < negligible:
		verdict = "There is little to remove"
	case d.bits[1] >= d.bits[0]:
		verdict = "Not here"
	case d.bits[1] < max(d.bits[0]/3, negligible):
		verdict = "Yes"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"%s: the information that the response shares with its pool goes from *{%.3f} to *{%.3f bit}.",
			verdict,
			d.bits[0],
			d.bits[1],
		),
		Figures: figure.Row(panel(0, "before", "Before", "L + noise"), panel(1, "after", "After division", "u")),
	}, nil
}

func drawPictures(j *lesson.Job, s *variance.Fit) (lesson.Scene, error) {
	type key struct {
		image   lesson.ImageKey
		weights int
	}
	const step, side = 2, 576
	photo, err := j.Photo()
	if err != nil {
		return lesson.Scene{}, err
	}
	middle := photo.Centre(side, side)
	seen, err := lesson.Cached(j, key{photo.Key, len(s.Pool)}, func(*lesson.Job) (divnorm.Observations, error) {
		return s.Pool.Observe(pyramid.Analyse(middle), step, math.MaxInt), nil
	})
	if err != nil {
		return lesson.Scene{}, err
	}
	w, h := divnorm.Grid(middle.W, middle.H, step)
	linear, deviation, divided := plane.Plane{W: w, H: h, Pix: seen.Responses}, plane.Plane{
		W:   w,
		H:   h,
		Pix: s.Variances(seen.Features),
	}, plane.New(w, h)
	vector.Sqrt(deviation.Pix, deviation.Pix)
	vector.Div(divided.Pix, linear.Pix, deviation.Pix)
	pool := pictures.Heat("pool", "Predicted deviation √v", deviation, 3*stats.RMS(deviation.Pix))
	pool.Caption = fmt.Sprintf("Never below σ = %.2g", math.Sqrt(s.Constant))
	before, after := stats.Describe(linear.Pix).Kurtosis, stats.Describe(divided.Pix).Kurtosis
	verdict := "It turns down the busiest places"
	if before <= histograms.GaussianKurtosis || after > 0.9*before {
		verdict = "Here it evens out little"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf("%s: kurtosis goes from *{%.1f} to *{%.1f}.", verdict, before, after),
		Figures: figure.Row(
			figure.Column(
				photo.Picture("photo", subbands.Title(photo.Name(), photo.Plane, middle), middle.Trim(divnorm.Border)),
				pool,
			),
			figure.SignedPicture("linear", "Linear response L", linear).Weighted(1.8),
			figure.SignedPicture("normalized", "Normalized, L / √v", divided).Weighted(1.8)),
	}, nil
}

func drawLearning(_ *lesson.Job, s *variance.Fit) (lesson.Scene, error) {
	trace := func(of func(variance.Step) float64) (series figure.Series) {
		for _, step := range s.History {
			series.X, series.Y = append(series.X, float64(step.Updates+1)), append(series.Y, of(step))
		}
		return series
	}
	steps := figure.Axis{Label: "Updates + 1", Log: true, Min: 1, Max: variance.Steps + 1}
	cost := trace(func(step variance.Step) float64 { return step.Cost })
	weights := &figure.Figure{
		ID:    "weight_traces",
		Title: "The weights",
		X:     steps,
		Y:     figure.Axis{Label: "Weight", Max: max(0.3, 1.1*slices.Max(s.Weights))},
	}
	for rank, k := range rankedOf(s) {
		series := trace(func(step variance.Step) float64 { return step.Weights[k] })
		series.Ink, series.Size = figure.Muted, 0.4
		if rank < 3 {
			series.Name, series.Ink, series.Size = normalizationName(s.Pool[k]), figure.Hue(rank), 1
		}
		weights.Series = append(weights.Series, series)
	}
	return lesson.Scene{
		Answer: fmt.Sprintf("By maximum likelihood: %d updates on %d samples take J from %.3f to *{%.3f}.",
			s.Updates, len(s.Seen.Responses), s.History[0].Cost, s.Cost),
		Figures: figure.Row(
			&figure.Figure{
				ID:     "cost",
				Title:  "Negative log likelihood",
				X:      steps,
				Y:      figure.Axis{Label: "J", Unit: "nats"},
				Series: []figure.Series{cost, figure.Marker(float64(s.Updates+1), s.Cost)},
			},
			weights),
	}, nil
}
