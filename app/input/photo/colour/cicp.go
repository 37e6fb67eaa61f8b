package colour

import (
	"fmt"
	"math"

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
	primaries, err := c.primaries()
	if err != nil {
		return Space{}, err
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

func (c CICP) primaries() (Primaries, error) {
	white := Chromaticity{0.3127, 0.3290}
	p3 := Gamut{{0.680, 0.320}, {0.265, 0.690}, {0.150, 0.060}}
	var gamut Gamut
	switch c.Primaries {
	case 0, 1, Unspecified:
		return Rec709, nil
	case 4: // NTSC
		gamut = Gamut{{0.67, 0.33}, {0.21, 0.71}, {0.14, 0.08}}
		white = Chromaticity{0.310, 0.316}
	case 5: // PAL
		gamut = Gamut{{0.64, 0.33}, {0.29, 0.60}, {0.15, 0.06}}
	case 6, 7: // SMPTE C
		gamut = Gamut{{0.630, 0.340}, {0.310, 0.595}, {0.155, 0.070}}
	case 9: // BT.2020
		gamut = Gamut{{0.708, 0.292}, {0.170, 0.797}, {0.131, 0.046}}
	case 11: // DCI-P3
		gamut = p3
		white = Chromaticity{0.314, 0.351}
	case 12: // Display P3
		gamut = p3
	default:
		return Primaries{}, fmt.Errorf("colour primaries %d", c.Primaries)
	}
	primaries, _ := gamut.Primaries(white) // Each of these holds its white.
	return primaries, nil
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
