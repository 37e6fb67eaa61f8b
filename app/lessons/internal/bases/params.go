package bases

import "peel/app/lesson"

// PatchSide is the size of the patches that a View shows.
var PatchSide = lesson.NewInt(lesson.Param{
	Name:    "patch",
	Label:   "Patch side",
	Unit:    "pixels",
	Min:     8,
	Max:     16,
	Default: 12,
	Help:    "The side of the square patches.",
})

// TileParam declares the index of one of count tiles.
func TileParam(count lesson.IntParam) lesson.IntParam {
	return lesson.NewInt(lesson.Param{
		Name:      "tile",
		Label:     "Tile",
		Min:       -1,
		MinLabel:  "automatic",
		Default:   -1,
		Max:       count.Max - 1,
		More:      true,
		Cap:       func(r lesson.Reader) float64 { return float64(count.Of(r) - 1) },
		CapReason: "that is the last tile",
		Help:      "The tile to enlarge, counted from 0. Click one to choose it; −1 takes the clearest Gabor function.",
	})
}

var keptCount = lesson.NewNumber(lesson.Param{
	Name:    "kept",
	Label:   "Coefficients kept",
	Unit:    "per block",
	Min:     0.1,
	Max:     256,
	Default: 8,
	Log:     true,
	Help:    "How many of the strongest coefficients rebuild the photo, on average. Busy blocks get more of them.",
})
