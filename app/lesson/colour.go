package lesson

import (
	"context"
	"fmt"
	"math"

	"peel/app/figure"
	"peel/app/input/photo"
	"peel/models/numeric/random"
	"peel/models/signal/plane"
	"peel/models/signal/spectrum"
)

// ColourImage is an Image with its colours. It is shared, so nothing may change its pixels.
type ColourImage struct {
	// Image is the luminance, in the lesson's encoding. Its Key, Mask and Bounds serve the colours too.
	Image
	// RGB is linear light in the primaries of sRGB, with white at 1. It is never negative.
	RGB [3]plane.Plane
	// Grey is true if the channels are the same, to within the rounding of a file.
	Grey bool
}

// Display returns the channels as sRGB display values.
func (img ColourImage) Display() (rgb [3]plane.Plane) {
	for i, channel := range img.RGB {
		rgb[i] = plane.Display.Encode(channel)
	}
	return rgb
}

// Fit returns the image, reduced if a side exceeds longSide. It keeps its Key.
func (img ColourImage) Fit(longSide int) ColourImage {
	if max(img.W, img.H) <= longSide {
		return img
	}
	encoding := img.Key.encoding
	img.Plane = encoding.Encode(reduced(encoding.Decode(img.Plane), longSide))
	img.Mask = img.Mask.Resize(img.W, img.H)
	img.JPEGBlocks = false
	for i, channel := range img.RGB {
		img.RGB[i] = reduced(channel, longSide)
	}
	return img
}

// ColourPicture shows the image in its colours.
func (img ColourImage) ColourPicture(id, title string) *figure.Figure {
	return figure.ColourPicture(id, title, img.Display())
}

// ColourPhoto is Photo with its colours.
func (j *Job) ColourPhoto() (ColourImage, error) {
	return firstUsable(j, j.Encoding(), (*Job).usableColour)
}

// ColourPhotoOf is ColourPhoto for a chosen one of the job's inputs.
func (j *Job) ColourPhotoOf(in Input) (ColourImage, error) {
	return j.usableColour(j.imageKey(in, j.Encoding(), Region.Of(j)))
}

// LoadColour is Load with its colours.
func (j *Job) LoadColour(in Input) (ColourImage, error) {
	return j.usableColour(j.imageKey(in, j.Encoding(), wholePhoto))
}

// MapColourPhotos is MapPhotos with each photo's colours.
func MapColourPhotos[T any](j *Job, measure func(j *Job, index int, img ColourImage) (T, error)) ([]T, error) {
	return mapInputs(j, (*Job).usableColour, measure)
}

// Summary returns a small result for the whole of an input. It is cached by its
// type, and the photo only if it is there already, so many summaries push nothing out of the cache.
func Summary[T any](j *Job, in Input, summarise func(*Job, ColourImage) (T, error)) (T, error) {
	key := j.imageKey(in, j.Encoding(), wholePhoto)
	return Cached(j, summaryOf[T](key), func(j *Job) (none T, _ error) {
		if j.cache != nil && !j.cache.has(colourSource(key.source())) {
			j.cache = nil
		}
		img, err := j.usableColour(key)
		if err != nil {
			return none, err
		}
		return summarise(j, img)
	})
}

type summaryOf[T any] ImageKey

// OpenColour is Open with the input's colours.
func OpenColour(ctx context.Context, cache *Cache, in Input) (img ColourImage, err error) {
	defer recoverAs(&err)
	j := Request{Seed: DefaultSeed}.job(ctx, cache)
	return j.colourImage(j.imageKey(in, plane.Display, wholePhoto), (*Job).image)
}

func (j *Job) usableColour(key ImageKey) (ColourImage, error) {
	return j.colourImage(key, (*Job).usable)
}

// colourImage gives colours to the image that grey returns.
func (j *Job) colourImage(key ImageKey, grey func(*Job, ImageKey) (Image, error)) (img ColourImage, err error) {
	if j.cache == nil { // The file is still to be decoded only once.
		own := *j
		own.cache = NewCache(math.MaxInt)
		j = &own
	}
	var decoded *photo.Photo
	if key.input.Ref != "" {
		decoded, err = j.decodedInColour(key.source())
		if err != nil {
			return img, err
		}
	}
	img.Image, err = grey(j, key)
	if err != nil {
		return img, err
	}
	type coloursKey ImageKey
	return Cached(j, coloursKey(key), func(j *Job) (ColourImage, error) {
		if decoded == nil {
			img.RGB = noiseColours(img.Image)
			return img, nil
		}
		img.RGB = cutColours(decoded, img.Image)
		img.Grey = isGrey(img.RGB)
		if key.input.Control == RandomPhases {
			return j.scrambleColours(img)
		}
		return img, nil
	})
}

// colourSource is the key of a file's colours.
type colourSource source

// decodedInColour also leaves the luminance in the cache.
func (j *Job) decodedInColour(s source) (*photo.Photo, error) {
	decoded, err := Cached(j, colourSource(s), func(j *Job) (*photo.Photo, error) {
		if s.draft {
			return j.colourDraftOf(s)
		}
		return s.load(j, photo.FullColour)
	})
	if err != nil {
		return nil, err
	}
	_, err = Cached(j, s, func(*Job) (*photo.Photo, error) { return decoded.WithoutColour(), nil })
	return decoded, err
}

// cutColours crops, brightens and reduces a photo's channels as its luminance was.
func cutColours(decoded *photo.Photo, img Image) (rgb [3]plane.Plane) {
	for i, channel := range decoded.RGB {
		channel = cropped(brightened(channel, decoded.Gain), img.Bounds)
		if channel.W != img.W || channel.H != img.H {
			channel = reduced(channel, max(img.W, img.H))
		}
		rgb[i] = channel
	}
	return rgb
}

// isGrey reports whether red and blue differ from green by less than one level of 255, in the mean square.
func isGrey(rgb [3]plane.Plane) bool {
	const level = 1. / 255
	display := func(channel, i int) float64 { return math.Sqrt(float64(rgb[channel].Pix[i])) } // Near enough.
	allowed := 2 * level * level * float64(len(rgb[0].Pix))
	for i := range rgb[0].Pix {
		green := display(1, i)
		red := display(0, i) - green
		blue := display(2, i) - green
		allowed -= red*red + blue*blue
		if allowed < 0 {
			return false
		}
	}
	return true
}

// noiseColours gives noise three unrelated channels. Green, which is most of luminance, is the grey control.
func noiseColours(img Image) (rgb [3]plane.Plane) {
	const green = 1
	for i := range rgb {
		channel := img.Plane
		if i != green {
			rng := random.New(img.Key.seed, fmt.Sprint(img.Key.input.Control, " channel ", i))
			channel = noise(rng, img.Key).Crop(img.Bounds)
		}
		rgb[i] = img.Key.encoding.Decode(channel)
	}
	return rgb
}

// scrambleColours shifts the phases of every channel as those of the luminance were.
func (j *Job) scrambleColours(img ColourImage) (ColourImage, error) {
	original, err := j.image(img.Key.unscrambled())
	if err != nil {
		return img, err
	}
	before := spectrum.Forward(original.Plane)
	after := spectrum.Forward(img.Plane)
	encoding := img.Key.encoding
	for i, channel := range img.RGB {
		img.RGB[i] = encoding.Decode(spectrum.ShiftPhases(encoding.Encode(channel), before, after))
	}
	return img, nil
}
