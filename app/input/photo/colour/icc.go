package colour

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"

	"github.com/kovidgoyal/imaging/prism/meta/icc"
)

// ErrProfile reports an ICC profile that cannot be used.
var ErrProfile = errors.New("its colour profile is damaged or does not fit it")

// FromICC returns the space that an ICC profile gives to a CMYK image, or else
// to a grey or RGB one.
func FromICC(data []byte, cmyk bool) (Space, error) {
	if !tagsFit(data) {
		return Space{}, ErrProfile
	}
	profile, err := icc.DecodeProfile(bytes.NewReader(data))
	if err != nil || cmyk != (profile.Header.DataColorSpace == icc.ColorSpaceCMYK) {
		return Space{}, ErrProfile
	}
	var space Space
	switch {
	case profile.Header.DataColorSpace == icc.ColorSpaceGray:
		space, err = greySpace(profile)
	case profile.TagTable.Has(icc.AToB0TagSignature):
		space, err = lookUpSpace(profile)
	default:
		space, err = matrixSpace(profile)
	}
	if err != nil {
		return Space{}, fmt.Errorf("%w: %w", ErrProfile, err)
	}
	return space, nil
}

// tagsFit checks the sizes that the profile's reader would allocate unchecked.
func tagsFit(data []byte) bool {
	const header, entry = 132, 12
	if len(data) < header {
		return false
	}
	count := int(binary.BigEndian.Uint32(data[header-4:]))
	if header+count*entry > len(data) {
		return false
	}
	for i := range count {
		tag := data[header+i*entry:]
		if int(binary.BigEndian.Uint32(tag[4:]))+int(binary.BigEndian.Uint32(tag[8:])) > len(data) {
			return false
		}
	}
	return true
}

// matrixSpace reads a profile of three curves and a matrix. Colours outside the
// sRGB gamut keep their true luminance.
func matrixSpace(profile *icc.Profile) (Space, error) {
	toXYZ, err := profile.CreateTransformerToPCS(icc.RelativeColorimetricRenderingIntent, 3, true)
	if err != nil {
		return Space{}, err
	}
	measure := func(c Component, rgb [3]float64) float64 {
		x, y, z := toXYZ.Transform(rgb[0], rgb[1], rgb[2])
		return fromD50[c][0]*x + fromD50[c][1]*y + fromD50[c][2]*z
	}
	var black, white [len(fromD50)]float64
	for c := Luminance; c <= Blue; c++ {
		black[c] = measure(c, [3]float64{})
		white[c] = measure(c, [3]float64{1, 1, 1})
		if !(white[c] > black[c]) || math.IsInf(white[c], 0) {
			return Space{}, errors.New("white is no brighter than black")
		}
	}
	return Space{share: func(c Component, channel int, value float64) float64 {
		var rgb [3]float64
		rgb[channel] = value
		return (measure(c, rgb) - black[c]*2/3) / white[c] // Each channel brings a third of black.
	}}, nil
}

// fromD50 gives each component from a profile's XYZ, by the Bradford adaptation from D50 to D65.
var fromD50 = [...][3]float64{
	Luminance: {-0.0282895, 1.0099416, 0.0210077},
	Red:       {3.1338561, -1.6168667, -0.4906146},
	Green:     {-0.9787684, 1.9161415, 0.0334540},
	Blue:      {0.0719453, -0.2289914, 1.4052427},
}

func greySpace(profile *icc.Profile) (Space, error) {
	shown, err := throughSRGB(profile, 1)
	return Rec709.With(func(value float64) float64 { return Luminance.ofSRGB(shown([4]float64{value})) }), err
}

func lookUpSpace(profile *icc.Profile) (Space, error) {
	shown, err := throughSRGB(profile, len(profile.Header.DataColorSpace.BlackPoint()))
	return Space{mix: shown}, err
}

// throughSRGB renders colours as a viewer does: perceptually, with black made black.
func throughSRGB(profile *icc.Profile, channels int) (func([4]float64) (r, g, b float64), error) {
	const (
		blackPoint = true
		clamp      = true
		mapGamut   = false
		optimize   = true
	)
	toSRGB, err := profile.CreateTransformerToSRGB(
		icc.PerceptualRenderingIntent, blackPoint, channels, clamp, mapGamut, optimize,
	)
	return func(values [4]float64) (r, g, b float64) {
		if channels <= 3 {
			return toSRGB.Transform(values[0], values[1], values[2])
		}
		inks := values
		rgb := [4]float64{}
		toSRGB.TransformGeneral(rgb[:], inks[:])
		return rgb[0], rgb[1], rgb[2]
	}, err
}
