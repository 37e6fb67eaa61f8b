// Package retinafilter is the lesson "Optimal filter".
package retinafilter

import (
	_ "embed"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"peel/app/figure"
	"peel/app/input"
	"peel/app/lesson"
	"peel/models/retina/ganglion"
	"peel/models/signal/plane"
)

var (
	retinaLuminance = lesson.NewNumber(lesson.Param{
		Name:    "luminance",
		Label:   "Light level",
		Unit:    "cd/m²",
		Min:     0.001,
		Max:     10000,
		Default: 100,
		Log:     true,
		Help:    "The scene's mean luminance: about 0.001 in starlight, 100 in a lit room and 10,000 in sunshine.",
	})
	alpha = lesson.NewNumber(lesson.Param{
		Name:    "alpha",
		Label:   "α of scenes",
		Min:     1,
		Max:     3,
		Default: 2,
		Help:    "The exponent of the power spectrum that the filter is designed for.",
	})
	budget = lesson.NewNumber(lesson.Param{
		Name:    "budget",
		Label:   "Power budget",
		Unit:    "× noise",
		Min:     1,
		Max:     100,
		Default: 10,
		Log:     true,
		Help:    "The mean variance of the ganglion cells' responses, over that of their own noise.",
	})
)

//go:embed lesson.md
var prose string

// Lesson is the declaration.
var Lesson = lesson.Define(lesson.Spec[*retinaFilter]{
	Info: lesson.Info{
		ID:      "retina-filter",
		Title:   "Optimal filter",
		Prose:   prose,
		Medium:  input.Photo,
		Count:   lesson.One,
		MinSide: 32,
		Caveats: []string{"The filter assumes a power law. Two constants were fitted to Barten's formula."},
	},
	Model:   []lesson.Parameter{retinaLuminance, alpha, budget},
	Compute: compute,
	Measure: func(_ *lesson.Job, s *retinaFilter) (lesson.Findings, error) {
		return lesson.Findings{Values: map[string]float64{
			"peak_frequency":         s.shape.PeakFrequency,
			"peak_sensitivity":       s.shape.Peak,
			"low_frequency_share":    s.shape.LowShare,
			"surround_depth":         s.surroundDepth(),
			"bits_per_square_degree": s.BitsPerSquareDegree(),
			"barten_peak_frequency":  ganglion.ShapeOf(ganglion.Barten(s.Luminance)).PeakFrequency,
			"barten_error":           ganglion.BartenError(s.Filter),
		}}, nil
	},
	Pages: []lesson.Page[*retinaFilter]{
		{
			Draw: drawFilter,
			PageInfo: lesson.PageInfo{
				ID:         "filter",
				Title:      "Filter",
				Synthetic:  true,
				Overlay:    "filter",
				Question:   "Which filter sends the most information through a noisy nerve?",
				Equation:   "S(f) ∝ optics(f) · √(p(f) / (1 + ρ(f)))",
				Physiology: "Cat ganglion cells lose their antagonistic surround as they adapt to the dark (Barlow, FitzHugh and Kuffler 1957).",
			},
		},
		{
			Draw: drawPower,
			PageInfo: lesson.PageInfo{
				ID:        "budget",
				Title:     "Budget",
				Synthetic: true,
				Question:  "Where should a limited response power be spent?",
				Equation:  "p = max(0, 2μ / (1 + √(1 + 4μ/ρ)) − 1)",
			},
		},
		{
			Draw: drawView,
			PageInfo: lesson.PageInfo{
				ID:       "photo",
				Title:    "Photo",
				Params:   []lesson.Parameter{viewWidth, viewNoise},
				Question: "What does the filter do to a scene?",
				Equation: "response = filter × (optics × scene + noise)",
			},
		},
		{
			Draw: drawHuman,
			PageInfo: lesson.PageInfo{
				ID:         "human",
				Title:      "Human vision",
				Synthetic:  true,
				Overlay:    "sensitivity",
				Question:   "Does the optimal filter predict what people can see?",
				Equation:   "sensitivity = 1 / faintest visible contrast",
				Physiology: "In dim light, human sensitivity loses its dip at low frequencies (van Nes and Bouman 1967). Barten's (2004) curves are a formula, not data.",
			},
		},
	},
})

type retinaFilter struct {
	ganglion.Filter
	shape ganglion.Shape
	field ganglion.Field
	photo lesson.Image
}

func compute(j *lesson.Job) (*retinaFilter, error) {
	photo, err := j.Photo()
	filter := filterAt(j, retinaLuminance.Of(j))
	return &retinaFilter{filter, ganglion.ShapeOf(filter.Sensitivity), ganglion.FieldOf(filter.Sensitivity), photo}, err
}

func filterAt(j *lesson.Job, luminance float64) ganglion.Filter {
	return ganglion.Optimal(luminance, alpha.Of(j), budget.Of(j))
}

// retinaFamily returns the filters for five light levels, from dim to bright.
func retinaFamily(j *lesson.Job) (family []ganglion.Filter) {
	for _, luminance := range []float64{0.01, 0.1, 1, 10, 100} {
		family = append(family, filterAt(j, luminance))
	}
	return family
}

func (s *retinaFilter) surroundDepth() float64 { return max(-float64(slices.Min(s.field)), 0) }

var (
	frequencyAxis = figure.Axis{
		Label: "Frequency",
		Unit:  "cycles/degree",
		Log:   true,
		Min:   0.05,
		Max:   ganglion.MaxFrequency,
	}
	frequencies = figure.Logspace(frequencyAxis.Min, frequencyAxis.Max, 160)
)

func light(luminance float64) string { return fmt.Sprintf("%g cd/m²", luminance) }

func drawFilter(j *lesson.Job, s *retinaFilter) (lesson.Scene, error) {
	relative := func(r ganglion.Filter) figure.Series {
		curve := figure.Curve("", frequencies, r.Sensitivity)
		floats.Scale(1/slices.Max(curve.Y), curve.Y)
		return curve
	}
	plot := &figure.Figure{
		ID:    "filter",
		Title: "The optimal filter",
		X:     frequencyAxis,
		Y: figure.Axis{
			Label: "Sensitivity",
			Unit:  "of its peak",
			Log:   true,
			Min:   0.02,
			Max:   1.3,
			Ticks: figure.TicksAt("%g", 0.03, 0.1, 0.3, 1),
		},
	}
	for i, luminance := range []float64{0.01, 1, 100} {
		reference := relative(filterAt(j, luminance)).Styled(figure.Dashed, figure.Ramp(i, 3))
		reference.Name, reference.Size = light(luminance), 0.7
		plot.Series = append(plot.Series, reference)
	}
	current := relative(s.Filter).Styled(figure.Line, figure.Red)
	current.Name, current.Size = "now", 1.6
	plot.Series = append(plot.Series, current, figure.Marker(s.shape.PeakFrequency, 1))

	answer := fmt.Sprintf("At %s, a band-pass filter that peaks at *{%.2g cycles/degree}: a centre with an opposing surround, which removes what neighbours share.",
		light(s.Luminance), s.shape.PeakFrequency)
	if s.shape.LowShare > 0.7 {
		answer = fmt.Sprintf("At %s, a filter that is barely band-pass, with its peak at *{%.2g cycles/degree}: the centre is wide, and the surround has almost gone.",
			light(s.Luminance), s.shape.PeakFrequency)
	}
	if !s.shape.BandPass() {
		answer = fmt.Sprintf("At %s, a low-pass filter: the coarsest detail keeps *{%.0f%%} of the peak gain, and a wide centre averages the noise away.",
			light(s.Luminance), 100*s.shape.LowShare)
	}
	picture, profile := fieldFigures(s.field)
	return lesson.Scene{
		Answer:  answer,
		Figures: figure.Row(plot.Weighted(1.35), figure.Column(picture, profile.Weighted(1.25))),
	}, nil
}

// fieldFigures clip the centre, because the surround is some fifty times weaker.
func fieldFigures(field ganglion.Field) (picture, profile *figure.Figure) {
	const reach, perMinute, clip = 25, 6, 0.03
	w, h := 2*reach*perMinute+1, reach*perMinute+1
	weights := plane.FromFunc(w, h, func(x, y int) float64 {
		return field.At(math.Sqrt(float64((x-w/2)*(x-w/2)+(y-h/2)*(y-h/2))) / perMinute)
	})
	picture = figure.Picture("field", "Its receptive field", weights, -clip, clip)
	picture.Images[0].Palette = figure.Diverging
	return picture, &figure.Figure{
		ID:    "profile",
		Title: "A slice, with the centre cut off",
		X:     figure.Axis{Label: "Position", Unit: "minutes of arc", Min: -reach, Max: reach},
		Y:     figure.Axis{Label: "Weight", Unit: "of peak", Min: -0.05, Max: 0.1},
		Series: []figure.Series{
			figure.Curve(
				"", figure.Linspace(-reach, reach, 2*reach/ganglion.FieldStep+1), field.At,
			).Styled(figure.Area, figure.Red),
		},
	}
}

func drawPower(_ *lesson.Job, s *retinaFilter) (lesson.Scene, error) {
	// noisyFrom is where the signal sinks below the cone noise.
	noisyFrom := frequencyAxis.Max
	i := slices.IndexFunc(frequencies, func(f float64) bool { return s.SNR(f) < 1 })
	if i >= 0 {
		noisyFrom = frequencies[i]
	}
	plot := func(id, title string, y figure.Axis, ink figure.Ink, at func(float64) float64) *figure.Figure {
		return &figure.Figure{
			ID:     id,
			Title:  title,
			X:      frequencyAxis,
			Y:      y,
			Series: []figure.Series{figure.Curve("", frequencies, at).Styled(figure.Area, ink)},
			Spans:  []figure.Span{{Lo: noisyFrom, Hi: frequencyAxis.Max}},
		}
	}
	input := plot(
		"input",
		"Signal in the cones",
		figure.Axis{Label: "Signal-to-noise ρ", Log: true, Min: 1e-4, Max: 1e6},
		figure.Blue,
		s.SNR,
	)
	input.Spans[0].Name = "mostly noise"
	power := plot("power", "Power given to it", figure.Axis{
		Label: "Power p",
		Unit:  "× noise",
		Log:   true,
		Min:   0.1,
		Max:   1e7,
	}, figure.Red,
		func(f float64) float64 { return max(s.Power(f), 0.01) })
	power.Spans = append(
		power.Spans, figure.Span{Name: "water level μ", Lo: s.Level, Hi: s.Level, Horizontal: true, Ink: figure.Plain},
	)
	bits := plot(
		"bits",
		"Information sent",
		figure.Axis{Label: "Bits per component", Max: 9, Ticks: figure.TicksAt("%g", 0, 3, 6, 9)},
		figure.Green,
		s.Bits,
	)

	sent := s.BitsPerSquareDegree()
	total := fmt.Sprintf(
		"That sends *{%.*f bits} per square degree.", max(2-int(math.Floor(math.Log10(sent))), 0), sent,
	)
	answer := fmt.Sprintf(
		"Evenly where the signal is cleanest, and sparingly above *{%.2g cycles/degree}, where noise beats it. ",
		noisyFrom,
	)
	switch noisyFrom {
	case frequencyAxis.Max:
		answer = "On every frequency, because the signal beats the noise at all of them: the filter comes close to whitening. "
	case frequencies[0]:
		answer = "On the lowest frequencies, the least bad when noise beats the signal everywhere. "
	}
	return lesson.Scene{
		Answer:  answer + total,
		Figures: figure.Column(figure.Row(input, power), bits.Weighted(0.8)),
	}, nil
}

func drawHuman(j *lesson.Job, s *retinaFilter) (lesson.Scene, error) {
	plot := func(id, title string) *figure.Figure {
		f := &figure.Figure{
			ID:    id,
			Title: title,
			X:     frequencyAxis,
			Y:     figure.Axis{Label: "Contrast sensitivity", Log: true, Min: 2, Max: 3000},
		}
		f.X.Min = 0.3
		return f
	}
	pair := func(r ganglion.Filter, model, human string, modelInk, humanInk figure.Ink) []figure.Series {
		return []figure.Series{
			figure.Curve(model, frequencies, r.Sensitivity).Styled(figure.Line, modelInk),
			figure.Curve(human, frequencies, ganglion.Barten(r.Luminance)).Styled(figure.Dashed, humanInk),
		}
	}
	now, all := plot("sensitivity", "At "+light(s.Luminance)), plot(
		"light_levels", "Model (solid) and formula (dashed), by cd/m²",
	)
	now.Series = pair(s.Filter, "optimal filter", "Barten's formula", figure.Red, figure.Plain)
	family := retinaFamily(j)
	for i, r := range family {
		ink := figure.Ramp(i, len(family))
		all.Series = append(all.Series, pair(r, fmt.Sprint(r.Luminance), "", ink, ink)...)
	}
	miss, verdict := math.Pow(10, ganglion.BartenError(family...)), "Roughly"
	if miss > 1.6 {
		verdict = "Not with these settings"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf("%s: from 0.01 to 100 cd/m² it misses the human formula by a typical factor of *{%.2f} (%.2f at %s).",
			verdict, miss, math.Pow(10, ganglion.BartenError(s.Filter)), light(s.Luminance)),
		Figures: figure.Row(now, all),
	}, nil
}
