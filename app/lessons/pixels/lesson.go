// Package pixels is the lesson "Histogram".
package pixels

import (
	_ "embed"
	"fmt"
	"image"
	"slices"

	"peel/app/figure"
	"peel/app/input"
	"peel/app/lesson"
	"peel/app/lessons/internal/histograms"
	"peel/app/lessons/internal/pictures"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

// pixelsCurve is a way to remap a photo's values.
type pixelsCurve int

const (
	pixelsEqualised pixelsCurve = iota
	matched
	unchanged
)

var (
	pixelsRange = lesson.NewRange(lesson.Param{
		Name:  "range",
		Label: "Lit range",
		Unit:  "grey levels",
		Max:   pictures.GreyLevels,
		More:  true,
		Help:  "The values to light up in the photo. Drag across the histogram; click it to clear.",
	})
	remap = lesson.NewChoice(lesson.Param{
		Name:  "remap",
		Label: "Histogram",
		Help:  "The histogram to give the photo, before the gamma curve.",
	},
		lesson.Opt("equalise", "Equalised", pixelsEqualised), lesson.Opt("match", "The second photo's", matched), lesson.Opt("none", "Its own", unchanged))
	gamma = lesson.NewNumber(lesson.Param{
		Name:    "gamma",
		Label:   "Gamma",
		Min:     0.2,
		Max:     5,
		Default: 1,
		Log:     true,
		Help:    "The power to which the values are then raised. Above 1 darkens.",
	})
	pixelsOther = lesson.NewPhoto(lesson.Param{
		Name:  "other",
		Label: "Second photo",
		Help:  "The photo whose histogram is borrowed.",
	}, "builtin:cameraman")
	pixelsShuffled = lesson.NewNumber(lesson.Param{
		Name:    "shuffled",
		Label:   "Pixels shuffled",
		Unit:    "of all",
		Max:     1,
		Default: 1,
		Help:    "The fraction of the pixels that change places at random.",
	})
)

//go:embed lesson.md
var prose string

// Lesson is the declaration.
var Lesson = lesson.Define(lesson.Spec[*pixelsPhoto]{
	Info: lesson.Info{
		ID:      "pixels",
		Title:   "Histogram",
		Prose:   prose,
		Medium:  input.Photo,
		Count:   lesson.One,
		MinSide: 2*surround + 2,
	},
	Compute: compute,
	Measure: measure,
	Pages: []lesson.Page[*pixelsPhoto]{
		{
			Draw: drawHistogram,
			PageInfo: lesson.PageInfo{
				ID:       "histogram",
				Title:    "Histogram",
				Params:   []lesson.Parameter{pixelsRange},
				Question: "What do the pixels say, one at a time?",
				Equation: "H = −Σ p(v) log_{2} p(v)",
			},
		},
		{
			Draw: drawRemap,
			PageInfo: lesson.PageInfo{
				ID:       "remap",
				Title:    "Remap",
				Params:   []lesson.Parameter{remap, gamma, pixelsOther},
				Question: "Does the picture survive a new histogram?",
				Equation: "v′ = [ C_{target}^{−1}(C(v)) ]^{γ},   C(v) = P(value < v)",
			},
		},
		{
			Draw: drawShuffle,
			PageInfo: lesson.PageInfo{
				ID:       "shuffle",
				Title:    "Shuffle",
				Params:   []lesson.Parameter{pixelsShuffled},
				Question: "Is the histogram enough to make the picture?",
				Equation: "p(v_{1}, …, v_{N}) = p(v_{1}) · … · p(v_{N}) ?",
			},
		},
		{
			Draw: drawResponse,
			PageInfo: lesson.PageInfo{
				ID:         "response",
				Title:      "Response curve",
				Params:     []lesson.Parameter{pixelsLevels},
				Question:   "How should a neuron spend its few response levels?",
				Equation:   "r(c) = P(contrast < c),   c = I / I_{local mean} − 1",
				Physiology: "The contrast response of the fly's large monopolar cells follows the cumulative histogram of its habitat (Laughlin 1981).",
				Overlay:    "response",
			},
		},
	},
})

// pixelsPhoto is a photo in grey levels, with its histogram.
type pixelsPhoto struct {
	photo     lesson.Image
	grey      plane.Plane
	histogram *stats.Histogram
}

// pixelsHistogram has one bin for each whole grey level.
func pixelsHistogram(grey plane.Plane) *stats.Histogram {
	return stats.NewHistogram(grey.Pix, -0.5, pictures.GreyLevels+0.5, pictures.GreyLevels+1)
}

func compute(j *lesson.Job) (*pixelsPhoto, error) {
	photo, err := j.Photo()
	if err != nil {
		return nil, err
	}
	grey := pictures.InGreyLevels(j, photo)
	return &pixelsPhoto{photo, grey, pixelsHistogram(grey)}, nil
}

// extremes returns the darkest and the lightest level in use.
func (s *pixelsPhoto) extremes() (darkest, lightest int) {
	darkest = slices.IndexFunc(s.histogram.Counts, func(count float64) bool { return count > 0 })
	for lightest = pictures.GreyLevels; s.histogram.Counts[lightest] == 0; {
		lightest--
	}
	return darkest, lightest
}

func measure(j *lesson.Job, s *pixelsPhoto) (lesson.Findings, error) {
	straight, optimal, err := neurons(j, s)
	if err != nil {
		return lesson.Findings{}, err
	}
	remapped, err := pixelsRemapped(j, s)
	if err != nil {
		return lesson.Findings{}, err
	}
	darkest, lightest := s.extremes()
	return lesson.Findings{Values: map[string]float64{
		"entropy":          stats.Entropy(s.histogram.Counts),
		"darkest":          float64(darkest),
		"lightest":         float64(lightest),
		"width":            float64(s.grey.W),
		"height":           float64(s.grey.H),
		"entropy_remapped": stats.Entropy(pixelsHistogram(remapped).Counts),
		"r_remapped":       stats.Correlation(s.grey.Pix, remapped.Pix),
		"bits_straight":    straight.bits,
		"bits_optimal":     optimal.bits,
	}}, nil
}

// pixelsBars plots a histogram with group grey levels to a bar.
func pixelsBars(id string, h *stats.Histogram, group int, ink figure.Ink) *figure.Figure {
	bars := figure.Series{Mark: figure.Bars, Ink: ink, Size: 1.2}
	for level, count := range h.Counts {
		if level%group == 0 {
			bars.X, bars.Y = append(bars.X, float64(level)+float64(group-1)/2), append(bars.Y, 0)
		}
		bars.Y[level/group] += 100 * count / h.Total
	}
	return &figure.Figure{
		ID:     id,
		Series: []figure.Series{bars},
		X: figure.Axis{
			Label: "Value",
			Unit:  "grey levels",
			Min:   h.Lo,
			Max:   h.Hi,
			Ticks: figure.TicksAt("%g", 0, 64, 128, 192, pictures.GreyLevels),
		},
		Y: figure.Axis{Label: "Pixels", Unit: "%", Max: 1.1 * slices.Max(bars.Y)},
	}
}

func drawHistogram(j *lesson.Job, s *pixelsPhoto) (lesson.Scene, error) {
	photo, err := j.RegionPicture("photo", s.photo)
	if err != nil {
		return lesson.Scene{}, err
	}
	darkest, lightest := s.extremes()
	plot := pixelsBars("histogram", s.histogram, 1, figure.Blue)
	plot.Title = fmt.Sprintf("Range %d to %d, size %d×%d", darkest, lightest, s.grey.W, s.grey.H)
	if lo, hi, selected := pixelsRange.Of(j); selected {
		photo = histograms.LightRange(
			j, pictures.Grey("photo", s.photo.Name(), s.grey), pixelsRange, s.grey, 1, image.Point{},
		)
		photo.Hint, photo.Caption = "", fmt.Sprintf(
			"%.1f%% of the pixels are from %.0f to %.0f", 100*stats.Mean(photo.Images[0].Lit.Pix), lo, hi,
		)
	}
	entropy, verdict := stats.Entropy(s.histogram.Counts), "Little"
	if entropy < 6 {
		verdict = "Here, a fair amount"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"%s: knowing the histogram cuts the cost of a pixel from 8 bits to *{%.2f bits}. It says which values occur, and nothing about where.",
			verdict,
			entropy,
		),
		Figures: figure.Row(photo, histograms.SelectRange(j, plot, pixelsRange)),
	}, nil
}
