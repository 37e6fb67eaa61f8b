package retinaonoff

import (
	"slices"

	"peel/app/lesson"
	"peel/models/numeric/matrix"
	"peel/models/numeric/vector"
	"peel/models/retina/onoff"
	"peel/models/statistics/stats"
)

var outputs = []lesson.Output{
	{
		Name:  "on_cells",
		Label: "ON cells",
		Scale: lesson.Whole,
	},
	{
		Name:  "off_cells",
		Label: "OFF cells",
		Scale: lesson.Whole,
	},
	{
		Name:  "compact_cells",
		Label: "Cells whose filter is a compact spot",
		Scale: lesson.Whole,
	},
	{
		Name:  "surround_cells",
		Label: "Cells with an opposing surround",
		Scale: lesson.Whole,
	},
	{
		Name:  "on_gap",
		Label: "Farthest that a pixel lies from an ON centre",
		Unit:  "pixels",
	},
	{
		Name:  "off_gap",
		Label: "Farthest that a pixel lies from an OFF centre",
		Unit:  "pixels",
	},
	{
		Name:  "orientation",
		Label: "Median orientation index of the filters",
	},
	{
		Name:  "threshold",
		Label: "Median threshold",
		Unit:  "s.d.",
	},
	{
		Name:  "ramp_offset",
		Label: "Median distance of a ramp's centre from the mean",
		Unit:  "s.d.",
	},
	{
		Name:  "ramp_width",
		Label: "Median width of the ramps",
		Unit:  "s.d.",
	},
	{
		Name:  "bits",
		Label: "Approximate information on held-out patches",
		Unit:  "bits/patch",
	},
	{
		Name:  "on_regularity",
		Label: "Regularity of the ON mosaic",
		Only:  "with five or more such cells, unequally spaced",
	},
	{
		Name:  "off_regularity",
		Label: "Regularity of the OFF mosaic",
		Only:  "with five or more such cells, unequally spaced",
	},
	{
		Name:  "mixed_regularity",
		Label: "Regularity of both kinds together",
		Only:  "with five or more such cells, unequally spaced",
	},
}

func measure(j *lesson.Job, s *snapshot) (lesson.Findings, error) {
	c := s.census()
	bits, err := s.bits(j)
	offCentre := slices.Clone(s.cells.Centres)
	vector.Abs(offCentre, offCentre)
	values := map[string]float64{
		"on_cells":       float64(c.on),
		"off_cells":      float64(c.off),
		"compact_cells":  float64(c.compact),
		"surround_cells": float64(c.surround),
		"on_gap":         onoff.Gap(c.fields, true),
		"off_gap":        onoff.Gap(c.fields, false),
		"orientation":    c.orientation,
		"threshold":      c.threshold,
		"ramp_offset":    stats.Median(offCentre),
		"ramp_width":     stats.Median(s.cells.Widths),
		"bits":           bits,
	}
	for _, g := range c.groups() {
		if regularity, ok := g.regularity(); ok {
			values[g.name+"_regularity"] = regularity
		}
	}
	return lesson.Findings{
		Values: values,
		Arrays: map[string]matrix.Matrix{"filters": c.tiles()},
	}, err
}
