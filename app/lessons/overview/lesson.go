// Package overview is the lesson "Overview".
package overview

import (
	_ "embed"
	"fmt"

	"peel/app/figure"
	"peel/app/input"
	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
	"peel/models/signal/plane"
	"peel/models/statistics/onion"
	"peel/models/statistics/stats"
)

// steps describes each step, and names the lesson that explains it.
var steps = [onion.Steps]struct {
	name, lesson, equation string
	// regularity completes "Knowing …".
	regularity string
	sent       figure.Axis
	ink        figure.Ink
}{
	onion.Raw: {
		name:     "Raw",
		equation: "P(x) = 1/256",
		sent:     values,
		ink:      figure.Muted,
	},
	onion.Histogram: {
		name:       "Histogram",
		lesson:     "pixels",
		equation:   "P(x) = the share of pixels with value x",
		regularity: "which values are common",
		sent:       values,
		ink:        figure.Blue,
	},
	onion.Correlation: {
		name:       "Correlation",
		lesson:     "correlation",
		equation:   "r = x − Σ a_{k} x_{k} − b,   r ~ Gaussian",
		regularity: "how neighbours predict a pixel",
		sent:       residuals,
		ink:        figure.Green,
	},
	onion.Sparsity: {
		name:       "Sparsity",
		lesson:     "marginals",
		equation:   "r = x − Σ a_{k} x_{k} − b,   r ~ Student t",
		regularity: "that most errors are tiny and a few are huge",
		sent:       residuals,
		ink:        figure.Pink,
	},
	onion.Normalization: {
		name:       "Normalization",
		lesson:     "gsm",
		equation:   "r / √(Σ w_{k} r_{k}^{2} + σ^{2}) ~ Student t",
		regularity: "that large errors come together",
		sent:       figure.Axis{Label: "Error", Unit: "predicted deviations", Min: -8, Max: 8},
		ink:        figure.Orange,
	},
}

var (
	values    = figure.Axis{Label: "Value", Unit: "grey levels", Min: -0.5, Max: onion.Levels - 0.5}
	residuals = figure.Axis{Label: "Error of the prediction", Unit: "grey levels", Min: -64, Max: 64}

	overviewLayer = lesson.NewInt(lesson.Param{
		Name:    "layer",
		Label:   "Layers peeled",
		Max:     float64(onion.Normalization),
		Default: float64(onion.Normalization),
		Help:    "How many regularities to remove: the histogram, correlation, sparsity, then shared variance.",
	})
)

//go:embed lesson.md
var prose string

// Lesson is the declaration.
var Lesson = lesson.Define(lesson.Spec[*overviewOnion]{
	Info: lesson.Info{
		ID:            "overview",
		Title:         "Overview",
		Prose:         prose,
		Medium:        input.Photo,
		Count:         lesson.One,
		FixedEncoding: true,
		MinSide:       32,
		Caveats:       []string{"Each step is a lossless code; its fitted numbers are not counted."},
	},
	Compute: compute,
	Measure: func(_ *lesson.Job, s *overviewOnion) (lesson.Findings, error) {
		return lesson.Findings{Values: map[string]float64{
			"bits_histogram":     s.bits[onion.Histogram],
			"bits_correlation":   s.bits[onion.Correlation],
			"bits_sparsity":      s.bits[onion.Sparsity],
			"bits_normalization": s.bits[onion.Normalization],
		}}, nil
	},
	Pages: []lesson.Page[*overviewOnion]{
		{
			Draw: drawPeel,
			PageInfo: lesson.PageInfo{
				ID:         "peel",
				Title:      "Peel",
				Params:     []lesson.Parameter{overviewLayer},
				Question:   "How much of a photograph is predictable?",
				Equation:   "bits per pixel = mean of −log_{2} P(pixel | the pixels before it)",
				Physiology: "Barlow (1961) proposed that sensory neurons do this: they strip out what is predictable, and spend their spikes on what is left.",
			},
		},
		{
			Draw: drawLayer,
			PageInfo: lesson.PageInfo{
				ID:       "layer",
				Title:    "One layer",
				Params:   []lesson.Parameter{overviewLayer},
				Question: "What does each step know, and where do its bits go?",
			},
		},
		{
			Draw: drawDecode,
			PageInfo: lesson.PageInfo{
				ID:         "decode",
				Title:      "Decode",
				Question:   "Is the photo still in there?",
				Equation:   "encode: z = (x − prediction) / deviation        decode: x = prediction + z · deviation",
				Physiology: "Efficient coding asks how neurons should encode a stimulus (Barlow 1961); estimation asks how the brain should decode their response (Helmholtz 1866). Both need the statistics of the world.",
			},
		},
	},
})

// overviewOnion is a photo, peeled.
type overviewOnion struct {
	*onion.Message
	photo lesson.Image
	bits  [onion.Steps]float64
}

func compute(j *lesson.Job) (*overviewOnion, error) {
	photo, err := j.Photo()
	if err != nil {
		return nil, err
	}
	pictures.NoteClipping(j, photo)
	s := &overviewOnion{photo: photo}
	if s.Message, err = onion.Peel(j, onion.Quantize(photo.Plane)); err != nil {
		return nil, fmt.Errorf("%s: %w", photo.Input().Name(), err)
	}
	for step := onion.Raw; step < onion.Steps && j.Err() == nil; step++ {
		s.bits[step] = s.Bits(step)
	}
	return s, j.Err()
}

// left returns the picture of what is left after a step, no larger than a screen needs.
func (s *overviewOnion) left(j *lesson.Job, step onion.Step) (plane.Plane, error) {
	type key onion.Step
	return lesson.Derived(j, key(step), func(*lesson.Job) (plane.Plane, error) { return shrunk(s.Left(step)), nil })
}

func shrunk(p plane.Plane) plane.Plane {
	block := min(max(p.W, p.H)/lesson.DefaultSize, p.W, p.H)
	if block > 1 {
		return p.AverageBlocks(block, block)
	}
	return p
}

func overviewLinks() (links []lesson.Link) {
	for _, step := range steps[onion.Histogram:] {
		links = append(links, lesson.Link{Text: step.name, Lesson: step.lesson})
	}
	return links
}

// negligible is a saving, in bits per pixel, that fitting alone could give.
const negligible = 0.03

// saving says what one step adds to the step before it.
func (s *overviewOnion) saving(step onion.Step) string {
	if step == onion.Raw {
		return "With nothing known, all 256 grey levels are equally likely, and every pixel costs *{8 bits}."
	}
	knowing, saved := "Knowing "+steps[step].regularity, s.bits[step-1]-s.bits[step]
	if saved < negligible {
		return fmt.Sprintf(
			"%s is no help with this image: a pixel costs *{%.2f bits}, against %.2f without.",
			knowing,
			s.bits[step],
			s.bits[step-1],
		)
	}
	return fmt.Sprintf("%s saves *{%.2f bits} of every pixel, and leaves *{%.2f}.", knowing, saved, s.bits[step])
}

func (s *overviewOnion) summary() string {
	histogram, last := s.bits[onion.Histogram], s.bits[onion.Normalization]
	if histogram-last < negligible {
		return fmt.Sprintf(
			"Here only the histogram helps: it takes a pixel from 8 bits to *{%.2f bits}, and these codes gain nothing from its neighbours.",
			histogram,
		)
	}
	return fmt.Sprintf(
		"At least *{%.0f%%} of its bits. Peel off one regularity after another, and the cost of a pixel falls from 8 bits to *{%.2f bits}, with nothing lost.",
		100*(1-last/8),
		last,
	)
}

func drawPeel(j *lesson.Job, s *overviewOnion) (lesson.Scene, error) {
	var layers [onion.Steps]plane.Plane
	for step := range onion.Steps {
		var err error
		if layers[step], err = s.left(j, step); err != nil {
			return lesson.Scene{}, err
		}
	}
	step := onion.Step(overviewLayer.Of(j))
	answer := s.saving(step)
	if step == onion.Normalization {
		answer = s.summary()
	}
	return lesson.Scene{
		Answer:  answer,
		Links:   overviewLinks(),
		Figures: figure.Row(peeled(s.photo.Name(), layers[:step+1]).Weighted(1.05), staircase(s.bits, layers, step)),
	}, nil
}

func drawLayer(j *lesson.Job, s *overviewOnion) (lesson.Scene, error) {
	type key onion.Step
	type detail struct {
		costs plane.Plane
		sent  *stats.Histogram
	}
	step := onion.Step(overviewLayer.Of(j))
	about := steps[step]
	d, err := lesson.Derived(j, key(step), func(*lesson.Job) (detail, error) {
		const bins = 128
		return detail{
			shrunk(s.Costs(step)),
			stats.NewHistogram(s.Sent(step).Pix, about.sent.Min, about.sent.Max, bins),
		}, nil
	})
	if err != nil {
		return lesson.Scene{}, err
	}
	left, err := s.left(j, step)
	if err != nil {
		return lesson.Scene{}, err
	}
	photo, err := j.RegionPicture("photo", s.photo)
	costs := pictures.Heat("costs", "Where the bits go", d.costs, 10)
	costs.Images[0].Scale = "bits"
	assumed := figure.Curve("assumed by the code", figure.Linspace(about.sent.Min, about.sent.Max, 513), func(x float64) float64 {
		return s.Code().Density(step, x)
	})
	plot := &figure.Figure{
		ID: "sent",
		X:  about.sent,
		Y:  figure.Axis{Label: "Density", Log: true, Min: 1e-5, Max: 1},
		Series: []figure.Series{
			{
				Name: "measured",
				X:    d.sent.Centres(),
				Y:    d.sent.Density(),
				Mark: figure.Dots,
				Ink:  figure.Plain,
				Size: 0.6,
			},
			assumed.Styled(figure.Line, about.ink),
		},
	}
	return lesson.Scene{
		Answer:   s.saving(step),
		Equation: about.equation,
		Links:    overviewLinks(),
		Figures: figure.Column(
			figure.Row(photo, figure.Picture("left", about.name+": what is left", left, 0, 1), costs).Weighted(1.5),
			plot,
		),
	}, err
}

func drawDecode(j *lesson.Job, s *overviewOnion) (lesson.Scene, error) {
	type key struct{}
	type decoding struct {
		picture plane.Plane
		wrong   int
	}
	d, err := lesson.Derived(j, key{}, func(j *lesson.Job) (decoding, error) {
		grey, err := s.Code().Decode(j, s.Sent(onion.Normalization))
		d := decoding{picture: shrunk(grey)}
		for i, level := range grey.Pix {
			if level != s.Grey.Pix[i] {
				d.wrong++
			}
		}
		return d, err
	})
	if err != nil {
		return lesson.Scene{}, err
	}
	left, err := s.left(j, onion.Normalization)
	stimulus, response, decoded := s.photo.Picture("stimulus", "Stimulus", s.photo.Plane), figure.Picture("response", "Encoded: the response", left, 0, 1), pictures.Grey("decoded", "Decoded", d.picture)
	stimulus.Caption, response.Caption, decoded.Caption = "8 bits per pixel", fmt.Sprintf("%.2f bits per pixel", s.bits[onion.Normalization]), "Rebuilt one pixel at a time"
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"A decoder that knows the same regularities rebuilds the %[2]d×%[3]d image from the response alone, with *{%[1]d wrong pixels}.",
			d.wrong,
			s.Grey.W,
			s.Grey.H,
		),
		Figures: figure.Row(stimulus, response, decoded),
	}, err
}
