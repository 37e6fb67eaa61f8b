package pca

import (
	"peel/app/lesson"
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

	component = lesson.NewInt(lesson.Param{
		Name:    "component",
		Label:   "Component",
		Max:     codec.Size - 1,
		Default: 4,
		Help:    "The component to enlarge, counted from 0. Click a tile to choose it.",
	})

	componentsKept = lesson.NewInt(lesson.Param{
		Name:    "components",
		Label:   "Components kept",
		Min:     1,
		Max:     codec.Size,
		Default: 6,
		Log:     true,
		Help:    "How many of the 64 components of each patch to keep.",
	})
)
