// Package enhance is the lesson "Enhance".
package enhance

import (
	_ "embed"
	"fmt"
	"math"
	"slices"

	"peel/app/figure"
	"peel/app/input"
	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
	"peel/models/uses/equalizer"
)

const mostGain = 4

func enhanceGain(name, label, what string, initial float64, more bool) lesson.NumberParam {
	return lesson.NewNumber(lesson.Param{
		Name:    "gain_" + name,
		Label:   label,
		Unit:    "×",
		Max:     mostGain,
		Default: initial,
		More:    more,
		Help:    "The gain of " + what + ". Drag its handle in the figure.",
	})
}

var (
	rings = [equalizer.Rings]lesson.NumberParam{
		enhanceGain("high", "Finest", "the high-pass bands", 1.5, false),
		enhanceGain("0", "4-pixel waves", "scale 0, at 0.25 cycle/pixel", 2, false),
		enhanceGain("1", "8-pixel waves", "scale 1, at 0.125 cycle/pixel", 2, false),
		enhanceGain("2", "16-pixel waves", "scale 2, at 0.0625 cycle/pixel", 1.5, false),
		enhanceGain("3", "32-pixel waves", "scale 3, at 0.031 cycle/pixel", 1, true),
		enhanceGain("low", "Broadest", "the low-pass band, apart from the mean", 1, true),
	}
	orientations = [equalizer.Orientations]lesson.NumberParam{
		enhanceGain("vertical", "Vertical", "vertical stripes, at every scale", 1, true),
		enhanceGain("falling", "Falling", "stripes that fall to the right, at every scale", 1, true),
		enhanceGain("horizontal", "Horizontal", "horizontal stripes, at every scale", 1, true),
		enhanceGain("rising", "Rising", "stripes that rise to the right, at every scale", 1, true),
	}
	enhanceGains = slices.Concat(rings[:], orientations[:])
)

func bandControls() (controls []lesson.Parameter) {
	for _, gain := range enhanceGains {
		controls = append(controls, gain)
	}
	return append(controls, pictures.MagnifierParams...)
}

//go:embed lesson.md
var prose string

// Lesson is the declaration.
var Lesson = lesson.Define(lesson.Spec[lesson.Image]{
	Info: lesson.Info{
		ID:            "enhance",
		Title:         "Enhance",
		Prose:         prose,
		Medium:        input.Photo,
		Count:         lesson.One,
		FixedEncoding: true,
		MinSide:       64,
	},
	Compute: (*lesson.Job).Photo,
	Measure: func(j *lesson.Job, photo lesson.Image) (lesson.Findings, error) {
		_, change, err := rebuild(j, photo)
		if err != nil {
			return lesson.Findings{}, err
		}
		r, err := restore(j, photo)
		return lesson.Findings{Values: map[string]float64{
			"change":       change,
			"psnr_blurred": r.damaged.psnr,
			"psnr_inverse": r.inverse.psnr,
			"psnr_wiener":  r.restored.psnr,
		}}, err
	},
	Pages: []lesson.Page[lesson.Image]{
		{
			Draw: drawBands,
			PageInfo: lesson.PageInfo{
				ID:       "bands",
				Title:    "Bands",
				Params:   bandControls(),
				Question: "What does each band add to the picture?",
				Equation: "rebuilt = Σ_{bands} gain · |H|^{2} · photo,   where Σ |H|^{2} = 1",
			},
		},
		{
			Draw: drawRestored,
			PageInfo: lesson.PageInfo{
				ID:       "restore",
				Title:    "Restore",
				Params:   damageControls,
				Question: "Can a blur be undone?",
				Equation: "inverse = 1 / B,   Wiener = B S / (B^{2} S + σ^{2})",
			},
		},
		{
			Draw: drawFilters,
			PageInfo: lesson.PageInfo{
				ID:       "filters",
				Title:    "Filters",
				Params:   damageControls,
				Question: "How does the prior know where to stop?",
				Equation: "Wiener = (1 / B) · SNR / (SNR + 1),   SNR = B^{2} S / σ^{2}",
			},
		},
	},
})

// rebuild returns the photo under the gains, and its RMS change in grey levels.
func rebuild(j *lesson.Job, photo lesson.Image) (rebuilt plane.Plane, change float64, err error) {
	type key lesson.ImageKey
	e, err := lesson.Cached(j, key(photo.Key), func(*lesson.Job) (*equalizer.Equalizer, error) {
		return equalizer.New(photo.Plane), nil
	})
	if err != nil {
		return rebuilt, 0, err
	}
	var gains equalizer.Gains
	for i, gain := range rings {
		gains.Rings[i] = gain.Of(j)
	}
	for i, gain := range orientations {
		gains.Orientations[i] = gain.Of(j)
	}
	rebuilt = e.Apply(gains)
	return rebuilt, pictures.GreyLevels * math.Sqrt(stats.MeanSquaredError(rebuilt.Pix, photo.Pix)), nil
}

// enhanceHandles draws every gain as a handle to drag.
func enhanceHandles(j *lesson.Job) *figure.Figure {
	// The pointer takes the nearest handle, so rows are further apart than any two gains.
	const rowStep = 4 * mostGain
	f := &figure.Figure{
		ID:    "gains",
		Title: "Gains",
		Hint:  "Drag the dots",
		Spans: []figure.Span{{Lo: 1, Hi: 1}},
		X:     figure.Axis{Label: "Gain", Min: -0.1, Max: mostGain + 0.1},
		Y:     figure.Axis{Label: "Band", Min: rowStep * (float64(len(enhanceGains)) - 0.5), Max: -rowStep / 2},
	}
	handles := []figure.Series{
		{Name: "scale", Mark: figure.Dots, Ink: figure.Blue, Size: 2},
		{Name: "orientation", Mark: figure.Dots, Ink: figure.Green, Size: 2},
	}
	for i, param := range enhanceGains {
		group, pointer := &handles[i/len(rings)], param.PickX()[0]
		gain, row := param.Of(j), float64(i*rowStep)
		pointer.At = [2]float64{gain, row}
		group.X, group.Y = append(group.X, gain), append(group.Y, row)
		f.Pointers, f.Y.Ticks = append(f.Pointers, pointer), append(f.Y.Ticks, figure.Tick{At: row, Label: param.Label})
		f.Series = append(
			f.Series,
			figure.Series{X: []float64{1, gain}, Y: []float64{row, row}, Ink: group.Ink, Size: 1.5, Guide: true},
		)
	}
	f.Series = append(f.Series, handles...)
	return f
}

func drawBands(j *lesson.Job, photo lesson.Image) (lesson.Scene, error) {
	rebuilt, change, err := rebuild(j, photo)
	if err != nil {
		return lesson.Scene{}, err
	}
	answer := fmt.Sprintf(
		"Each holds the detail of one size and orientation. These gains change the picture by *{%.1f grey levels} RMS; set them all to 1 and it comes back exactly.",
		change,
	)
	if !slices.ContainsFunc(enhanceGains, func(gain lesson.NumberParam) bool { return gain.Of(j) != 1 }) {
		answer = fmt.Sprintf(
			"Together they hold all of it: with every gain at 1, the rebuilt picture is off by *{%.5f grey levels} RMS, which is only rounding.",
			change,
		)
	}
	return lesson.Scene{
		Answer: answer,
		Figures: figure.Row(
			pictures.MagnifyAll(
				j, photo.Picture("photo", "Original", photo.Plane), photo.Picture("rebuilt", "Rebuilt", rebuilt),
			),
			enhanceHandles(j)),
	}, nil
}
