package tour

import (
	"maps"

	"peel/app/lesson"
)

// fixedBox is the magnifier's place in version 1. In version 2 that value lets the box find the most detail.
const (
	keyFocus    = "focus"
	floatingBox = "0.5,0.35"
	fixedBox    = "0.5,0.3501"
)

// defaultsOfVersion1 has, by lesson, what a version 1 step meant by a value that it left out, where that has changed.
var defaultsOfVersion1 = map[string]map[string]string{
	"complex-cells": {"model": "subspace"},
	"compress":      {keyFocus: fixedBox},
	"conditional":   {"distance": "10"},
	"denoise":       {keyFocus: fixedBox},
	"enhance":       {keyFocus: fixedBox},
	"retina-mosaic": {lesson.PageParam: "closest"},
	"retina-onoff":  {"encoding": "display", "adapt_locally": "off"},
	"synthesize":    {keyFocus: fixedBox},
	"tuning":        {"three_scales": "off"},
}

// upgradeVersion1 writes those values out, so that each step still shows what its caption was written for.
func (t *Tour) upgradeVersion1() {
	for i, step := range t.Steps {
		values := maps.Clone(defaultsOfVersion1[step.Lesson])
		if values == nil || step.misread(keyValues) != nil {
			continue
		}
		maps.Copy(values, step.Values)
		if values[keyFocus] == floatingBox {
			values[keyFocus] = fixedBox
		}
		t.Steps[i].Values = values
	}
}
