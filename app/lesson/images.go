package lesson

import (
	"context"
	"errors"
	"fmt"
	"image"
	"slices"

	"peel/app/figure"
	"peel/app/input/photo/format"
	"peel/models/signal/mask"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

// ImageKey identifies an Image, for the keys of stages that depend on it.
type ImageKey struct {
	input     Input
	size      int
	units     format.Units
	encoding  plane.Encoding
	region    Rect
	treatment treatment
	// seed is 0 unless the input is random.
	seed uint64
	// draft is true if it is reduced from the default size, and not from the file.
	draft bool
}

// Image is an input as a model sees it: reduced, cropped to its scene and encoded. It is
// shared, so nothing may change its pixels.
type Image struct {
	plane.Plane
	Key ImageKey
	// Mask keeps the pixels that are scene. Histograms and patches take only
	// those, and keep a filter's reach clear of the rest.
	Mask mask.Mask
	// Bounds is where it was cut from the whole photo, at working size.
	Bounds image.Rectangle
	// JPEGBlocks is true if its pixels are a JPEG's own, and so hold its 8×8 grid.
	JPEGBlocks bool
	// Whitened is true if it came already whitened, and must not be filtered so again.
	Whitened bool

	// signed is true if it holds no light, but values scaled to 0 to 1, which no encoding has touched.
	signed  bool
	changes changes
	// uncut is true if it is the whole photo, at working size.
	uncut bool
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

// Title is Name for a grey picture of the image, which says that it shows lightness.
func (img Image) Title() string {
	if img.signed || img.Input().Ref == "" {
		return img.Name()
	}
	return img.Name() + ": lightness"
}

// Input returns what the image was made from.
func (img Image) Input() Input { return img.Key.input }

// Range returns the values of black and white.
func (img Image) Range() (black, white float64) {
	if img.signed {
		return 0, 1
	}
	return img.Key.encoding.Range()
}

// Picture shows a plane that is in the image's units, such as the image itself.
func (img Image) Picture(id, title string, p plane.Plane) *figure.Figure {
	black, white := img.Range()
	return figure.Picture(id, title, p, black, white)
}

func (j *Job) imageKey(in Input, encoding plane.Encoding, region Rect) ImageKey {
	key := ImageKey{input: in, size: Size.Of(j.request.Settings), encoding: encoding, region: region}
	key.units = ArrayValues.Of(j.request.Settings)
	key.treatment = j.treatment()
	if in.Control != "" {
		key.seed = j.Seed()
	}
	if j.draft {
		return key.drafted()
	}
	return key
}

// Photo returns the lesson's photo, or the first usable one of several. A photo
// that is flat, or smaller than the lesson's MinSide, is an error.
func (j *Job) Photo() (Image, error) { return j.PhotoAs(j.Encoding()) }

// PhotoAs is Photo in another encoding.
func (j *Job) PhotoAs(encoding plane.Encoding) (Image, error) {
	return firstUsable(j, encoding, (*Job).usable)
}

func firstUsable[I treated](
	j *Job, encoding plane.Encoding, open func(*Job, ImageKey) (I, error),
) (none I, err error) {
	var failures []error
	for _, in := range j.Inputs() {
		own := j.stage()
		img, err := open(own, j.imageKey(in, encoding, Region.Of(j)))
		j.takeNotes(own.record, img.changed())
		if err == nil || j.Err() != nil {
			return img, err
		}
		failures = append(failures, err)
	}
	return none, errors.Join(failures...)
}

// Load returns the whole of another input, such as a control to compare with.
func (j *Job) Load(in Input) (Image, error) {
	return j.usable(j.imageKey(in, j.Encoding(), wholePhoto))
}

func (j *Job) usable(key ImageKey) (Image, error) {
	type deviationKey ImageKey
	j.keepFile(key)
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

// Open returns an input as lessons see it by default, and leaves it in the cache for them.
func Open(ctx context.Context, cache *Cache, in Input) (img Image, err error) {
	defer recoverAs(&err)
	j := Request{Seed: DefaultSeed}.job(ctx, cache)
	return j.image(j.imageKey(in, plane.Display, wholePhoto))
}
