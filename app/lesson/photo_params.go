package lesson

import (
	"cmp"
	"slices"

	"peel/app/input/photo/format"
	"peel/models/signal/plane"
)

// DefaultSize is the long side, in pixels, to which photos are reduced.
const DefaultSize = 1024

var wholePhoto = Rect{W: 1, H: 1}

// The parameters of every lesson on photos.
var (
	Size = NewInt(Param{
		Name:    "size",
		Label:   "Working size",
		Unit:    "pixels",
		Min:     256,
		Max:     4096,
		Default: DefaultSize,
		Log:     true,
		More:    true,
		Help:    "Larger photos are reduced to this long side. None is enlarged.",
	})
	Region = NewRect(Param{
		Name:  "region",
		Label: "Region",
		More:  true,
		Help:  "The part of the photo to analyse. Drag a box on the photo; click it to clear.",
	}, wholePhoto)
	SceneOnly = NewSwitch(Param{
		Name:  "scene_only",
		Label: "Scene only",
		More:  true,
		Help:  "Trim a frame, leave out clipped and blank areas, and learn at a size at which the photo is sharp.",
	}, true)
	ArrayValues = NewChoice(
		Param{
			Name:  "array_values",
			Label: "Array values",
			More:  true,
			Help:  "What the numbers in a NumPy, MATLAB or floating-point TIFF file stand for.",
		},
		Opt(string(format.Guess), "Judge by type and range", format.Guess),
		Opt(string(format.Display), "Display (sRGB curve)", format.Display),
		Opt(string(format.Linear), "Linear light", format.Linear),
	)
)

var encodings = []Option[plane.Encoding]{
	Opt("display", "Display (sRGB curve)", plane.Display),
	Opt("linear", "Linear light", plane.Linear),
	Opt("log", "Log luminance", plane.Log),
}

func (l *Lesson) addPhotoParams() {
	l.Encoding = cmp.Or(l.Encoding, plane.Display)
	initial := slices.IndexFunc(encodings, func(o Option[plane.Encoding]) bool { return o.Value == l.Encoding })
	l.encoding = NewChoice(Param{
		Name:    "encoding",
		Label:   "Encoding",
		Default: float64(initial),
		More:    true,
		Help:    "The curve from luminance to the values that the model sees.",
	}, encodings...)
	if !l.FixedEncoding {
		l.add(l.encoding)
	}
	l.add(Size, Region, SceneOnly, ArrayValues)
}

// Encoding returns the encoding of the job's photos.
func (j *Job) Encoding() plane.Encoding { return j.request.Lesson.encoding.Of(j.request.Settings) }
