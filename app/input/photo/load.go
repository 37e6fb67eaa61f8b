package photo

import (
	"cmp"
	"context"
	"fmt"
	"image"

	"peel/app/input"
	"peel/app/input/photo/format"
	"peel/app/input/photo/luma"
	"peel/models/signal/plane"
)

// Photo is a decoded image.
type Photo struct {
	Format string
	// Width and Height are the full size, after turning the photo upright.
	Width  int
	Height int
	// Linear is the luminance, 0 to 1, at working size.
	Linear plane.Plane
	// RGB is empty unless it was asked for. It is linear sRGB, 0 to 1. A grey photo's channels may be one plane.
	RGB [3]plane.Plane
	// Gain is 1, or the factor that lessons apply to data that fill only a sliver of their range.
	Gain float64
	// Signed says that Linear holds no light, but signed values scaled to 0 to 1, which take no curve.
	Signed bool
	// Whitened says that signed values have already lost their correlations.
	Whitened bool
	Notes    []string
}

// WithoutColour returns a copy that keeps only the luminance alive.
func (p Photo) WithoutColour() *Photo {
	p.RGB = [3]plane.Plane{}
	return &p
}

// Colour is how much of a photo's colour is wanted.
type Colour int

// The amounts of colour.
const (
	NoColour Colour = iota
	// SketchColour is quick, and large enough for a thumbnail.
	SketchColour
	// FullColour has the size of the luminance.
	FullColour
)

const sketchSide = 160

// Options says how to read a photo.
type Options struct {
	// LongSide is the most pixels that either side may keep.
	LongSide int
	// Units says what the numbers of an array stand for. Empty is format.Guess.
	Units  format.Units
	Colour Colour
	// Thumbnail reads the small copy in a HEIC file instead, and fails if there is none.
	Thumbnail bool
}

// Load decodes a photo and reduces it. Its errors name the file and the cause.
// Concurrent calls wait for each other rather than hold several huge photos at once.
func Load(ctx context.Context, ref input.Ref, options Options) (*Photo, error) {
	photo, err := load(ctx, ref, options)
	if ctx.Err() != nil {
		err = ctx.Err()
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", ref, err)
	}
	return photo, nil
}

func load(ctx context.Context, ref input.Ref, options Options) (photo *Photo, err error) {
	defer func() {
		cause := recover()
		if cause != nil {
			err = fmt.Errorf("the file is damaged: its decoder failed (%v)", cause)
		}
	}()
	source, err := open(ctx, ref.File())
	if err != nil {
		return nil, err
	}
	defer source.Close()
	var file *format.File
	if options.Thumbnail {
		file, err = format.OpenThumbnail(source.SectionReader)
	} else {
		file, err = format.Open(source.SectionReader, ref, cmp.Or(options.Units, format.Guess))
	}
	if err != nil {
		return nil, err
	}
	release, err := reserve(ctx, int64(file.BytesPerPixel*float64(file.Size.X*file.Size.Y)))
	if err != nil {
		return nil, err
	}
	defer release()
	return develop(ctx, file, options)
}

func develop(ctx context.Context, file *format.File, options Options) (*Photo, error) {
	pixels, err := file.Decode(ctx)
	if err != nil {
		return nil, err
	}
	linear, err := pixels.Fit(ctx, options.LongSide)
	if err != nil {
		return nil, err
	}
	size := file.Turn.Size(image.Pt(pixels.W, pixels.H))
	photo := &Photo{
		Format: file.Format,
		Width:  size.X,
		Height: size.Y,
		Linear: file.Turn.Apply(linear),
		Gain:   1,
		Signed: file.Signed,
		Notes:  file.Notes,
	}
	err = photo.addColour(ctx, pixels, file.Turn, options)
	if err != nil {
		return nil, err
	}
	if photo.Signed {
		return photo, photo.judgeWhitening(ctx, pixels)
	}
	photo.judgeGain()
	return photo, nil
}

func (p *Photo) addColour(ctx context.Context, pixels luma.Raster, turn luma.Turn, options Options) (err error) {
	switch {
	case options.Colour == NoColour:
		return nil
	case pixels.Channel == nil:
		p.RGB = [3]plane.Plane{p.Linear, p.Linear, p.Linear}
		return nil
	case options.Colour == SketchColour:
		p.RGB, err = pixels.Sketch(ctx, sketchSide)
	default:
		p.RGB, err = pixels.FitColour(ctx, options.LongSide)
	}
	if err != nil {
		return err
	}
	for i, channel := range p.RGB {
		p.RGB[i] = turn.Apply(channel)
	}
	return nil
}
