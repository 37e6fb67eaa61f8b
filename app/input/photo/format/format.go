// Package format recognises image files by their content, reads what the
// decoding libraries leave out (orientation, colour, variants that they would
// misread) and calls those libraries.
package format

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"strings"

	"peel/app/input"
	"peel/app/input/array"
	"peel/app/input/photo/colour"
	"peel/app/input/photo/luma"
)

// The largest image that Open accepts.
const (
	maxPixels = 270_000_000
	maxSide   = 1_000_000
	// maxImages bounds a stack.
	maxImages = 10_000
)

var errTooManyImages = refusal(fmt.Sprintf("it is too large: it holds more than the limit of %d images", maxImages))

const (
	errOwnFigure refusal = "it is a figure that Peel wrote, not a photo"
	errOwnArray  refusal = "it is an array of results that Peel wrote, not a photo; " +
		"to take it as one all the same, set array_values=linear"
)

// File is an image whose header has been read.
type File struct {
	Format string
	// Size is that of the stored pixels, before any crop or turn.
	Size image.Point
	Turn luma.Turn
	// BytesPerPixel estimates the memory that Decode takes.
	BytesPerPixel float64
	// Count is the number of images in the file, which is more than 1 in a stack.
	Count int
	// Signed says that the values are not light, and were only scaled to 0 to 1. Decode sets it.
	Signed bool
	// Notes lists what was assumed. Decode may add to it.
	Notes []string

	ref input.Ref
	// number is that of the image wanted from a stack, or 0.
	number int
	units  Units
	origin input.Origin
	decode func(context.Context) (luma.Raster, error)
	// profile is an ICC profile, which overrides space.
	profile []byte
	space   colour.Space
}

// Open reads the header of the image that ref names in r. The units apply to arrays.
func Open(r *io.SectionReader, ref input.Ref, units Units) (*File, error) {
	if r.Size() == 0 {
		return nil, errors.New("the file is empty")
	}
	f := &File{Count: 1, units: units, origin: input.OriginOf(r), space: colour.SRGB()}
	f.ref, f.number = ref.Split()
	open, err := recognise(r, f.ref)
	if err != nil {
		return nil, err
	}
	err = open(f, r)
	if f.origin == input.Result && f.Format != "npy" && units != Display {
		return nil, errOwnFigure
	}
	tooLarge := checkSize(f.Size)
	if tooLarge != nil {
		return nil, tooLarge
	}
	if err != nil {
		return nil, f.explain(err)
	}
	if f.number > f.Count {
		return nil, fmt.Errorf("there is no image %d: the file holds %d", f.number, f.Count)
	}
	if f.number == 0 && f.Count > 1 {
		f.notef("it holds %d images, and the first was used; name another as %s", f.Count, f.ref.Image(2).Name())
	}
	if f.Size.X <= 0 || f.Size.Y <= 0 {
		return nil, f.explain(errors.New("it has no pixels"))
	}
	return f, nil
}

func checkSize(size image.Point) error {
	pixels := float64(size.X) * float64(size.Y)
	switch {
	case pixels > maxPixels:
		return refusal(fmt.Sprintf(
			"it is too large: %d×%d is %.0f megapixels, and the limit is %d",
			size.X,
			size.Y,
			pixels/1e6,
			maxPixels/1_000_000,
		))
	case max(size.X, size.Y) > maxSide:
		return refusal(fmt.Sprintf(
			"it is too large: it is %d×%d, and the limit for a side is %d pixels", size.X, size.Y, maxSide,
		))
	}
	return nil
}

// Decode reads the pixels.
func (f *File) Decode(ctx context.Context) (luma.Raster, error) {
	r, err := f.decode(ctx)
	if err != nil {
		return r, f.explain(err)
	}
	return r, nil
}

// refusal is an error about an intact file, worded for the user.
type refusal string

func (r refusal) Error() string { return string(r) }

// unsupported refuses a variant of a format, and says how to convert it.
func unsupported(format string, args ...any) error {
	variant := fmt.Sprintf(format, args...)
	return refusal(variant + " cannot be read; convert it to PNG or an ordinary JPEG with an image editor")
}

var errCutShort = io.ErrUnexpectedEOF

// isWorded reports whether an error is about an intact file, and ready for the user.
func isWorded(err error) bool {
	return errors.As(err, new(refusal)) || errors.As(err, new(array.Unsupported))
}

// explain words a library's error for the user.
func (f *File) explain(err error) error {
	if isWorded(err) {
		return err
	}
	if errors.Is(err, errCutShort) || errors.Is(err, io.EOF) {
		return fmt.Errorf("the %s file is truncated: it ends before the picture does", f.name())
	}
	return fmt.Errorf("the %s file is damaged: %w", f.name(), err)
}

func (f *File) name() string { return strings.ToUpper(f.Format) }

func (f *File) notef(format string, args ...any) {
	f.Notes = append(f.Notes, fmt.Sprintf(format, args...))
}

// colours returns the space of the pixels.
func (f *File) colours(cmyk bool) colour.Space {
	if f.profile != nil {
		space, err := colour.FromICC(f.profile, cmyk)
		if err == nil {
			return space
		}
		f.notef("%v, so it was ignored", colour.ErrProfile)
	}
	if cmyk {
		f.notef("CMYK without a colour profile, so its luminance is approximate")
		return colour.Inks()
	}
	return f.space
}

// useCICP takes the space from code points.
func (f *File) useCICP(c colour.CICP) (err error) {
	if f.space, err = c.Space(); err != nil {
		return unsupported("%s with %v", f.name(), err)
	}
	if c.HDR() {
		f.notef("high dynamic range: 1 stands for the brightest light that the format holds, " +
			"and no tone curve was applied")
	}
	return nil
}

// read converts a library's result.
func (f *File) read(img image.Image, err error) (luma.Raster, error) {
	if err != nil {
		return luma.Raster{}, err
	}
	_, cmyk := img.(*image.CMYK)
	return luma.FromImage(img, f.colours(cmyk))
}

// measure takes the size from a library's reading of the header.
func (f *File) measure(config image.Config, err error) error {
	f.Size = image.Pt(config.Width, config.Height)
	return err
}

// bytesAt reads n bytes, after checking that the file is long enough.
func bytesAt(r *io.SectionReader, offset, n int64) ([]byte, error) {
	if offset < 0 || n < 0 || n > r.Size()-offset {
		return nil, errCutShort
	}
	data := make([]byte, n)
	_, err := io.ReadFull(io.NewSectionReader(r, offset, n), data)
	return data, err
}

func readAll(r *io.SectionReader) ([]byte, error) { return bytesAt(r, 0, r.Size()) }

// whole returns a fresh reader of r.
func whole(r *io.SectionReader) *io.SectionReader { return io.NewSectionReader(r, 0, r.Size()) }

// stream returns a buffered reader of r.
func stream(r *io.SectionReader) *bufio.Reader { return bufio.NewReaderSize(whole(r), 1<<16) }
