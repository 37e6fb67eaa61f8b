package colour

import (
	"fmt"
	"math"

	"gonum.org/v1/gonum/spatial/r3"

	"peel/models/signal/plane"
)

// CICP describes colour by the code points of ITU-T H.273, as HEIF, AVIF and PNG do.
type CICP struct {
	Primaries int
	Transfer  int
	Matrix    int
	FullRange bool
}

// Code points.
const (
	Unspecified = 2
	transferPQ  = 16
	transferHLG = 18
)

// HDR reports whether the curve is one for high dynamic range.
func (c CICP) HDR() bool { return c.Transfer == transferPQ || c.Transfer == transferHLG }

// Space returns the space of the red, green and blue values.
func (c CICP) Space() (Space, error) {
	var primaries Primaries
	switch c.Primaries {
	case 0, 1, Unspecified:
		primaries = Rec709
	case 4: // NTSC
		primaries = Primaries{0.2990, 0.5864, 0.1146}
	case 5: // PAL
		primaries = Primaries{0.2220, 0.7067, 0.0713}
	case 6, 7: // SMPTE C
		primaries = Primaries{0.2124, 0.7011, 0.0865}
	case 9: // BT.2020
		primaries = Primaries{0.2627, 0.6780, 0.0593}
	case 11: // DCI-P3
		primaries = Primaries{0.2095, 0.7216, 0.0689}
	case 12: // Display P3
		primaries = Primaries{0.2290, 0.6917, 0.0793}
	default:
		return Space{}, fmt.Errorf("colour primaries %d", c.Primaries)
	}
	switch c.Transfer {
	case 0, 1, Unspecified, 6, 7, 13, 14, 15: // Viewers show stills with video curves as sRGB.
		return primaries.With(plane.SRGBToLinear), nil
	case 4:
		return primaries.With(Gamma(2.2)), nil
	case 5:
		return primaries.With(Gamma(2.8)), nil
	case 8:
		return primaries.With(Gamma(1)), nil
	case transferPQ:
		return primaries.With(perceptualQuantizer), nil
	case transferHLG:
		return primaries.With(hybridLogGamma), nil
	}
	return Space{}, fmt.Errorf("transfer curve %d", c.Transfer)
}

// Luma returns the weights of red and blue in the Y′ of Y′CbCr.
func (c CICP) Luma() (red, blue float64, err error) {
	switch c.Matrix {
	case 1:
		return 0.2126, 0.0722, nil
	case Unspecified, 5, 6:
		return 0.299, 0.114, nil
	case 4:
		return 0.30, 0.11, nil
	case 7:
		return 0.212, 0.087, nil
	case 9:
		return 0.2627, 0.0593, nil
	}
	return 0, 0, fmt.Errorf("colour matrix %d", c.Matrix)
}

// perceptualQuantizer is the PQ curve of ITU-R BT.2100, in units of 10,000 cd/m².
func perceptualQuantizer(value float64) float64 {
	const m1, m2, c1, c2, c3 = 2610. / 16384, 2523. / 32, 3424. / 4096, 2413. / 128, 2392. / 128
	root := math.Pow(value, 1/m2)
	return math.Pow(max(root-c1, 0)/(c2-c3*root), 1/m1)
}

// hybridLogGamma returns scene light by the HLG curve of ITU-R BT.2100.
func hybridLogGamma(value float64) float64 {
	const a, b, c = 0.17883277, 0.28466892, 0.55991073
	if value <= 0.5 {
		return value * value / 3
	}
	return (math.Exp((value-c)/a) + b) / 12
}

// Chromaticity is a CIE xy colour.
type Chromaticity struct {
	X float64
	Y float64
}

// FromChromaticities returns the primaries that add up to white, if there are such.
func FromChromaticities(white, red, green, blue Chromaticity) (p Primaries, ok bool) {
	xyz := func(c Chromaticity) r3.Vec { return r3.Vec{X: c.X / c.Y, Y: 1, Z: (1 - c.X - c.Y) / c.Y} }
	volume := func(a, b, c Chromaticity) float64 { return r3.Dot(xyz(a), r3.Cross(xyz(b), xyz(c))) }
	whole := volume(red, green, blue) // Cramer's rule.
	p = Primaries{
		volume(white, green, blue) / whole,
		volume(red, white, blue) / whole,
		volume(red, green, white) / whole,
	}
	return p, p[0] > 0 && p[1] > 0 && p[2] > 0
}
