package lesson

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"math"
	"slices"

	"peel/app/figure"
	"peel/app/input/photo"
	"peel/models/numeric/random"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
	"peel/models/signal/spectrum"
	"peel/models/statistics/stats"
)

// DefaultSize is the long side, in pixels, to which photos are reduced.
const DefaultSize = 1024

var wholePhoto = Rect{W: 1, H: 1}

// The parameters of every lesson on photos.
var (
	Size = NewInt(Param{
		Name:      "size",
		Label:     "Working size",
		Unit:      "pixels",
		Min:       256,
		Max:       4096,
		Default:   DefaultSize,
		Log:       true,
		More:      true,
		OnRelease: true,
		Help:      "Larger photos are reduced to this long side. None is enlarged.",
	})
	Region = NewRect(Param{
		Name:      "region",
		Label:     "Region",
		More:      true,
		OnRelease: true,
		Help:      "The part of the photo to analyse. Drag a box on the photo; click it to clear.",
	}, wholePhoto)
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
	l.add(Size, Region)
}

// Encoding returns the encoding of the job's photos.
func (j *Job) Encoding() plane.Encoding { return j.request.Lesson.encoding.Of(j.request.Settings) }

// ImageKey identifies an Image, for the keys of stages that depend on it.
type ImageKey struct {
	input    Input
	size     int
	encoding plane.Encoding
	region   Rect
	// seed is 0 unless the input is random.
	seed uint64
}

// Image is an input as a model sees it: reduced, encoded and cropped. It is
// shared, so nothing may change its pixels.
type Image struct {
	plane.Plane
	Key ImageKey
}

// Name returns the image's name, short and safe enough for a title or an answer.
func (img Image) Name() string {
	const head, tail = 14, 15
	name := []rune(img.Key.input.Name())
	if len(name) > head+tail+1 {
		name = slices.Concat(name[:head], []rune("…"), name[len(name)-tail:])
	}
	return figure.Literal(string(name))
}

// Input returns what the image was made from.
func (img Image) Input() Input { return img.Key.input }

// Range returns the values of black and white.
func (img Image) Range() (black, white float64) { return img.Key.encoding.Range() }

// Picture shows a plane that is in the image's units, such as the image itself.
func (img Image) Picture(id, title string, p plane.Plane) *figure.Figure {
	black, white := img.Range()
	return figure.Picture(id, title, p, black, white)
}

func (j *Job) imageKey(in Input, encoding plane.Encoding, region Rect) ImageKey {
	key := ImageKey{input: in, size: Size.Of(j.request.Settings), encoding: encoding, region: region}
	if in.Control != "" {
		key.seed = j.Seed()
	}
	return key
}

// Photo returns the lesson's photo, or the first usable one of several. A photo
// that is flat, or smaller than the lesson's MinSide, is an error.
func (j *Job) Photo() (Image, error) { return j.PhotoAs(j.Encoding()) }

// PhotoAs is Photo in another encoding.
func (j *Job) PhotoAs(encoding plane.Encoding) (Image, error) {
	var failures []error
	for _, in := range j.Inputs() {
		img, err := j.usable(j.imageKey(in, encoding, Region.Of(j)))
		if err == nil || j.Err() != nil {
			return img, err
		}
		failures = append(failures, err)
	}
	return Image{}, errors.Join(failures...)
}

// Load returns the whole of another input, such as a control to compare with.
func (j *Job) Load(in Input) (Image, error) {
	return j.usable(j.imageKey(in, j.Encoding(), wholePhoto))
}

// RegionPicture shows the whole photo with the analysed region outlined, and
// lets the user drag a new one.
func (j *Job) RegionPicture(id string, img Image) (*figure.Figure, error) {
	key := img.Key
	key.region = wholePhoto
	whole, err := j.image(key)
	if err != nil {
		return nil, err
	}
	f := whole.Picture(id, whole.Name(), whole.Plane)
	f.Pointers = Region.SelectBox()
	f.Hint = "Drag a box to analyse a part"
	if img.Key.region != wholePhoto {
		r := img.Key.region.Pixels(whole.W, whole.H)
		f.Series = append(
			f.Series, figure.Outline(float64(r.Min.X), float64(r.Min.Y), float64(r.Dx()), float64(r.Dy())),
		)
		f.Hint = "Click to analyse all of it"
	}
	return f, nil
}

// Pixels returns the rectangle in a w×h picture. It holds at least one pixel.
func (r Rect) Pixels(w, h int) image.Rectangle {
	span := func(start, length float64, n int) (lo, hi int) {
		lo = min(int(math.Round(start*float64(n))), n-1)
		return lo, min(max(int(math.Round((start+length)*float64(n))), lo+1), n)
	}
	left, right := span(r.X, r.W, w)
	top, bottom := span(r.Y, r.H, h)
	return image.Rect(left, top, right, bottom)
}

func (j *Job) usable(key ImageKey) (Image, error) {
	type deviationKey ImageKey
	img, err := j.image(key)
	if err != nil {
		return img, err
	}
	name := key.input.Name()
	l := j.request.Lesson
	if key.region != wholePhoto {
		name = "the selected region of " + name
	}
	if min(img.W, img.H) < l.MinSide {
		return Image{}, fmt.Errorf(
			"%s is too small: it is %d×%d pixels at working size, and %s needs at least %d×%[5]d",
			name,
			img.W,
			img.H,
			l.ID,
			l.MinSide,
		)
	}
	deviation, err := Cached(j, deviationKey(key), func(*Job) (float64, error) {
		return stats.Describe(img.Pix).Deviation(), nil
	})
	// Less variation than this is rounding: a 16-bit step is 1.5·10⁻⁵.
	const rounding = 3e-6
	if err == nil && deviation < rounding {
		err = fmt.Errorf("%s is flat: every pixel has the same value, so it has no statistics to measure", name)
	}
	return img, err
}

func (j *Job) image(key ImageKey) (Image, error) {
	return Cached(j, key, func(j *Job) (Image, error) {
		p, err := j.pixels(key)
		return Image{p, key}, err
	})
}

// pixels builds controls after encoding and cropping, and never clips them.
func (j *Job) pixels(key ImageKey) (plane.Plane, error) {
	source := key
	switch {
	case key.input.Control == RandomPhases:
		source.input = key.input.Original()
		source.seed = 0
		img, err := j.image(source)
		if err != nil {
			return plane.Plane{}, err
		}
		return spectrum.RandomPhases(random.New(key.seed, "phases of "+key.input.Name()), img.Plane), nil
	case key.region != wholePhoto:
		source.region = wholePhoto
		img, err := j.image(source)
		if err != nil {
			return plane.Plane{}, err
		}
		return img.Crop(key.region.Pixels(img.W, img.H)), nil
	case key.input.Control != "":
		return noise(key), nil
	}
	decoded, err := j.decoded(key.input, key.size)
	if err != nil {
		return plane.Plane{}, err
	}
	for _, note := range decoded.Notes {
		j.Notef("%s: %s.", key.input.Name(), note)
	}
	linear := decoded.Linear
	if decoded.Gain != 1 {
		linear = linear.Clone()
		vector.Scale(linear.Pix, linear.Pix, float32(decoded.Gain))
	}
	return key.encoding.Encode(linear), nil
}

func (j *Job) decoded(in Input, size int) (*photo.Photo, error) {
	type decodedKey struct {
		input Input
		size  int
	}
	return Cached(j, decodedKey{in, size}, func(j *Job) (*photo.Photo, error) { return photo.Load(j, in.Ref, size) })
}

func noise(key ImageKey) plane.Plane {
	const side, contrast = 512, 0.2
	sample := spectrum.WhiteNoise(
		random.New(key.seed, string(key.input.Control)), min(side, key.size), min(side, key.size),
	)
	if key.input.Control == PinkNoise {
		sample = spectrum.Colour(spectrum.Forward(sample), 2)
	}
	black, white := key.encoding.Range()
	vector.Affine(sample.Pix, sample.Pix, float32(contrast*(white-black)), float32((black+white)/2))
	return sample
}

// Open returns an input as lessons see it by default, and leaves it in the cache for them.
func Open(ctx context.Context, cache *Cache, in Input) (img Image, err error) {
	defer recoverAs(&err)
	j := Request{Seed: DefaultSeed}.job(ctx, cache)
	return j.image(j.imageKey(in, plane.Display, wholePhoto))
}
