package photo

import (
	"context"
	"fmt"
	"image"

	"peel/app/input"
	"peel/app/input/photo/format"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

// Photo is a decoded image.
type Photo struct {
	Format string
	// Width and Height are the full size, after turning the photo upright.
	Width  int
	Height int
	// Linear is the luminance, 0 to 1, at working size.
	Linear plane.Plane
	// Gain is 1, or the factor that lessons apply to data that fill only a sliver of their range.
	Gain float64
	// Signed says that Linear holds no light, but signed values scaled to 0 to 1, which take no curve.
	Signed bool
	// Whitened says that signed values have already lost their correlations.
	Whitened bool
	Notes    []string
}

// Load decodes a photo and reduces it so that neither side exceeds longSide.
// Its errors name the file and the cause. Concurrent calls wait for each other
// rather than hold several huge photos at once.
func Load(ctx context.Context, ref input.Ref, longSide int) (*Photo, error) {
	return LoadAs(ctx, ref, longSide, format.Guess)
}

// LoadAs is Load for a user who says what the numbers of an array stand for.
func LoadAs(ctx context.Context, ref input.Ref, longSide int, units format.Units) (*Photo, error) {
	photo, err := load(ctx, ref, longSide, units)
	if ctx.Err() != nil {
		err = ctx.Err()
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", ref, err)
	}
	return photo, nil
}

func load(ctx context.Context, ref input.Ref, longSide int, units format.Units) (photo *Photo, err error) {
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
	file, err := format.Open(source.SectionReader, ref, units)
	if err != nil {
		return nil, err
	}
	release, err := reserve(ctx, int64(file.BytesPerPixel*float64(file.Size.X*file.Size.Y)))
	if err != nil {
		return nil, err
	}
	defer release()
	return develop(ctx, file, longSide)
}

func develop(ctx context.Context, file *format.File, longSide int) (*Photo, error) {
	pixels, err := file.Decode(ctx)
	if err != nil {
		return nil, err
	}
	linear, err := pixels.Fit(ctx, longSide)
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
	if photo.Signed {
		photo.Whitened = whitened(photo.Linear)
		if photo.Whitened {
			photo.Notes = append(photo.Notes, "it is already whitened, so it is not filtered again")
		}
		return photo, nil
	}
	photo.Gain = gain(photo.Linear.Pix)
	if photo.Gain != 1 {
		photo.Notes = append(
			photo.Notes,
			fmt.Sprintf("it fills only a sliver of its range, so lessons scale its luminance by %.3g", photo.Gain),
		)
	}
	return photo, nil
}

// whitened reports whether pixels a few apart are nearly unrelated. Nearer ones
// stay alike after whitening, which comes with a low-pass filter.
func whitened(p plane.Plane) bool {
	const apart, unrelated = 4, 0.4
	if p.H <= apart || p.W <= apart {
		return false
	}
	correlation := func(shift int) float64 { return stats.Correlation(p.Pix[shift:], p.Pix[:len(p.Pix)-shift]) }
	across, down := correlation(apart), correlation(apart*p.W)
	return (across+down)/2 < unrelated
}

// gain returns the factor that puts the brightest 0.1% at 1 if they start below
// a quarter of the range, and otherwise 1.
func gain(luminance []float32) float64 {
	const brightest, sliver = 0.001, 0.25
	// Most photos show early that they are bright, which spares the sorting.
	allowed := int(brightest*float64(len(luminance))) + 1
	for _, y := range luminance {
		if y >= sliver {
			allowed--
			if allowed < 0 {
				return 1
			}
		}
	}
	const black = 1e-20 // Any darker, and the factor could overflow a float32.
	level := stats.Quantile(luminance, 1-brightest)
	if level > black && level < sliver {
		return 1 / level
	}
	return 1
}
