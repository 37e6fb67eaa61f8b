// Package lessons is the course. Each lesson, in a folder below, joins models to
// parameters, figures and values.
package lessons

import (
	"peel/app/experiment"
	"peel/app/lesson"
	"peel/app/lessons/auditory"
	"peel/app/lessons/colour"
	colourbases "peel/app/lessons/colour-bases"
	complexcells "peel/app/lessons/complex-cells"
	"peel/app/lessons/compress"
	"peel/app/lessons/conditional"
	"peel/app/lessons/correlation"
	"peel/app/lessons/denoise"
	"peel/app/lessons/enhance"
	"peel/app/lessons/gsm"
	"peel/app/lessons/ica"
	"peel/app/lessons/lgn"
	"peel/app/lessons/marginals"
	"peel/app/lessons/mt"
	"peel/app/lessons/normalization"
	"peel/app/lessons/overview"
	"peel/app/lessons/pca"
	"peel/app/lessons/pixels"
	"peel/app/lessons/pooling"
	"peel/app/lessons/portrait"
	"peel/app/lessons/predictive"
	retinafilter "peel/app/lessons/retina-filter"
	retinamosaic "peel/app/lessons/retina-mosaic"
	retinaonoff "peel/app/lessons/retina-onoff"
	"peel/app/lessons/sparse"
	"peel/app/lessons/spectrum"
	"peel/app/lessons/synthesize"
	"peel/app/lessons/texture"
	"peel/app/lessons/tuning"
	"peel/app/lessons/unmixing"
	v1 "peel/app/lessons/v1"
)

// Course returns the lessons in the lecture's order.
func Course() lesson.Course {
	tab := func(title string, lessons ...*lesson.Lesson) lesson.Tab {
		return lesson.Tab{Title: title, Lessons: lessons}
	}
	return lesson.Course{
		tab("Overview", overview.Lesson, portrait.Lesson),
		tab("Pixels", pixels.Lesson, correlation.Lesson, pca.Lesson),
		tab("Spectrum", spectrum.Lesson),
		tab("Retina", retinafilter.Lesson, retinamosaic.Lesson, retinaonoff.Lesson),
		tab("Marginals", marginals.Lesson, unmixing.Lesson),
		tab("Bases", ica.Lesson, sparse.Lesson, complexcells.Lesson, predictive.Lesson, auditory.Lesson),
		tab("Colour", colour.Lesson, colourbases.Lesson),
		tab("Conditionals", gsm.Lesson, conditional.Lesson),
		tab("Tuning", normalization.Lesson, tuning.Lesson),
		tab("Circuits", lgn.Lesson, v1.Lesson, mt.Lesson, pooling.Lesson),
		tab("Uses", denoise.Lesson, compress.Lesson, enhance.Lesson, synthesize.Lesson, texture.Lesson),
	}
}

// Columns lists the numbers by which photos are compared at first.
func Columns() []experiment.Column {
	return []experiment.Column{
		{Short: "Slope α", Lesson: spectrum.Lesson, Value: "alpha"},
		{Short: "Kurtosis", Lesson: marginals.Lesson, Value: "kurtosis"},
		{Short: "Correlation", Lesson: correlation.Lesson, Value: "r"},
	}
}
