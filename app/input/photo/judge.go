package photo

import (
	"context"
	"fmt"
	"image"

	"peel/app/input/photo/luma"
	"peel/models/signal/plane"
	"peel/models/signal/spectrum"
	"peel/models/statistics/stats"
)

// judgeWhitening looks at the middle of the file's own pixels. Reducing a fine
// texture flattens its spectrum, and the working size must not change the verdict.
func (p *Photo) judgeWhitening(ctx context.Context, pixels luma.Raster) error {
	const side = 1024
	size := image.Pt(min(pixels.W, side), min(pixels.H, side))
	corner := image.Pt(pixels.W, pixels.H).Sub(size).Div(2)
	middle, err := pixels.Window(image.Rectangle{Max: size}.Add(corner)).Fit(ctx, side)
	if err != nil {
		return err
	}
	p.Whitened = whitened(middle)
	note := "its values are signed, so they are used as they are, with no logarithm or other curve"
	if p.Whitened {
		note = "it is signed and already whitened, so it gets no logarithm and no second filter"
	}
	p.Notes = append(p.Notes, note)
	return nil
}

// whitened reports whether the spectrum is far flatter than a photo's 1/f², below
// the frequencies that a whitening filter also cuts.
func whitened(p plane.Plane) bool {
	const lowest, highest, steepest = 0.02, 0.3, 1.5
	frequency, power := spectrum.Measure(p, true).Rings().Curve()
	law, err := spectrum.FitPowerLaw(frequency, power, lowest, highest)
	return err == nil && law.Alpha < steepest
}

func (p *Photo) judgeGain() {
	const note = "it fills only a sliver of its range, so lessons scale its luminance by %.3g"
	p.Gain = gain(p.Linear.Pix)
	if p.Gain != 1 {
		p.Notes = append(p.Notes, fmt.Sprintf(note, p.Gain))
	}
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
