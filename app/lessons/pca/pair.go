package pca

import (
	"fmt"
	"math"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/wording"
	"peel/models/numeric/matrix"
	"peel/models/numeric/vector"
	"peel/models/statistics/pca"
	"peel/models/statistics/stats"
	"peel/models/uses/codec"
)

var (
	rotation = lesson.NewNumber(lesson.Param{
		Name:    "rotation",
		Label:   "Step 1: rotate",
		Unit:    "of the way",
		Max:     1,
		Default: 1,
		Help:    "How far to turn the cloud towards its principal axes.",
	})
	whitening = lesson.NewNumber(lesson.Param{
		Name:    "whitening",
		Label:   "Step 2: whiten",
		Unit:    "of the way",
		Max:     1,
		Default: 1,
		Help:    "How far to stretch each axis towards unit variance.",
	})
	distance = lesson.NewInt(lesson.Param{
		Name:    "distance",
		Label:   "Distance",
		Unit:    "pixels",
		Min:     1,
		Max:     codec.Side - 1,
		Default: 3,
		Help:    "How far apart the two pixels are, horizontally.",
	})
)

// pcaCloud holds the two coordinates of some points in its two rows.
type pcaCloud struct{ matrix.Matrix }

// mapped returns the cloud multiplied by the matrix with rows (a, b) and (c, d).
func (p pcaCloud) mapped(a, b, c, d float64) pcaCloud {
	return pcaCloud{
		matrix.Product(matrix.View(2, 2, []float32{float32(a), float32(b), float32(c), float32(d)}), p.Matrix),
	}
}

func (p pcaCloud) correlation() float64 { return stats.Correlation(p.Row(0), p.Row(1)) }

// pcaStage is the pixel pairs, and the tips of their two principal axes, after some steps.
type pcaStage struct{ dots, tips pcaCloud }

func (s pcaStage) mapped(a, b, c, d float64) pcaStage {
	return pcaStage{s.dots.mapped(a, b, c, d), s.tips.mapped(a, b, c, d)}
}

// pixelStage returns centred pairs, in units of a pixel's deviation, and the angle of their first axis.
func pixelStage(j *lesson.Job, few matrix.Matrix) (stage pcaStage, angle float64, err error) {
	dots := matrix.New(2, few.Rows)
	for i := range few.Rows {
		dots.Set(0, i, few.At(i, 0))
		dots.Set(1, i, few.At(i, distance.Of(j)))
	}
	c, err := pca.Fit(j, dots.Transposed())
	if err != nil {
		return stage, 0, fmt.Errorf("pixel pairs of %s: %w", j.PhotosName(), err)
	}
	const tipDeviations = 2
	tips := matrix.New(2, 2)
	for k := range 2 {
		vector.Affine(dots.Row(k), dots.Row(k), 1, -c.Mean[k])
		tips.Set(k, k, float32(tipDeviations*math.Sqrt(c.Variances[k])))
	}
	angle = math.Atan2(float64(c.Axes.At(0, 1)), float64(c.Axes.At(0, 0)))
	sin, cos := math.Sincos(angle)
	unit := 1 / stats.RMS(dots.Data)
	return pcaStage{pcaCloud{dots}, pcaCloud{tips}.mapped(cos, -sin, sin, cos)}.mapped(unit, 0, 0, unit), angle, nil
}

// figures shows the cloud above its covariance matrix.
func (s pcaStage) figures(id, title, symbol string) figure.Layout {
	const limit = 3.4
	x, y := s.dots.Row(0), s.dots.Row(1)
	first, second, ticks := symbol+"_{1}", symbol+"_{2}", figure.TicksAt("%g", -3, 0, 3)
	plot := &figure.Figure{
		ID:     id,
		Title:  title,
		Aspect: 1,
		Weight: 3,
		X:      figure.Axis{Label: first, Min: -limit, Max: limit, Ticks: ticks},
		Y:      figure.Axis{Label: second, Min: -limit, Max: limit, Ticks: ticks},
		Series: []figure.Series{
			{X: stats.Float64s(x), Y: stats.Float64s(y), Mark: figure.Cloud, Ink: figure.Blue, Size: 0.8},
		},
	}
	for k, ink := range []figure.Ink{figure.Orange, figure.Red} {
		plot.Series = append(
			plot.Series,
			figure.Series{
				X:     []float64{0, float64(s.tips.At(0, k))},
				Y:     []float64{0, float64(s.tips.At(1, k))},
				Mark:  figure.Arrow,
				Ink:   ink,
				Guide: true,
			},
		)
	}
	entry := func(a, b []float32) string { return wording.TwoDecimals(vector.Dot(a, b) / float64(len(a))) }
	return figure.Column(plot, figure.TextTable(id+"_covariance", "", []string{"Covariance", first, second},
		[][]string{{first, entry(x, x), entry(x, y)}, {second, entry(y, x), entry(y, y)}}))
}

func drawPair(j *lesson.Job, s *patches) (lesson.Scene, error) {
	pixels, angle, err := pixelStage(j, s.few)
	if err != nil {
		return lesson.Scene{}, err
	}
	angle *= rotation.Of(j)
	sin, cos := math.Sincos(angle)
	rotated := pixels.mapped(cos, sin, -sin, cos)
	// An axis with less deviation than this is empty, and stretching it would only show rounding.
	const empty = 1e-4
	stretch := func(k int) float64 {
		deviation := stats.RMS(rotated.dots.Row(k))
		if deviation > empty {
			return math.Pow(deviation, -whitening.Of(j))
		}
		return 0
	}
	whitened := rotated.mapped(stretch(0), 0, 0, stretch(1))

	before, after, kurtosis := pixels.dots.correlation(), whitened.dots.correlation(), stats.Describe(whitened.dots.Row(1)).Kurtosis
	answer := fmt.Sprintf(
		"turning by %.0f° takes r from *{%s} to *{%s}",
		angle*180/math.Pi,
		wording.TwoDecimals(before),
		wording.TwoDecimals(after),
	)
	switch {
	case math.Abs(before) < 0.1:
		answer = fmt.Sprintf(
			"There is almost none to remove: the two pixels have *{r = %s}, so any axes will do.",
			wording.TwoDecimals(before),
		)
	case math.Abs(after) >= 0.05:
		answer = "Not yet: " + answer + ", and stretching the axes cannot change r."
	case kurtosis > 4:
		answer = fmt.Sprintf(
			"Yes: %s. But the cloud is no Gaussian (z_{2} has kurtosis %.0f, not 3), so uncorrelated need not mean independent.",
			answer,
			kurtosis,
		)
	default:
		answer = "Yes: " + answer + ". If the cloud is Gaussian, that makes its two coordinates independent."
	}
	j.Notef("The unit is a pixel's deviation; arrows are the principal axes.")
	return lesson.Scene{
		Answer: answer,
		Figures: figure.Row(
			pixels.figures("pixels", "Two pixels", "x"), rotated.figures("rotated", "1. Rotated", "y"), whitened.figures("whitened", "2. Whitened", "z"),
		),
	}, nil
}
