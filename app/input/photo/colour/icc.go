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
	luminance := func(rgb [3]float64) float64 {
		// Profiles work under D50. This is the Y row of the Bradford adaptation to D65.
		x, y, z := toXYZ.Transform(rgb[0], rgb[1], rgb[2])
		return -0.0282895*x + 1.0099416*y + 0.0210077*z
	}
	black := luminance([3]float64{})
	white := luminance([3]float64{1, 1, 1})
	if !(white > black) || math.IsInf(white, 0) {
		return Space{}, errors.New("white is no brighter than black")
	}
	return Space{share: func(channel int, value float64) float64 {
		var rgb [3]float64
		rgb[channel] = value
		return (luminance(rgb) - black*2/3) / white // Each channel brings a third of black.
	}}, nil
}

func greySpace(profile *icc.Profile) (Space, error) {
	luminance, err := throughSRGB(profile, 1)
	return Rec709.With(func(value float64) float64 { return luminance([4]float64{value}) }), err
}

func lookUpSpace(profile *icc.Profile) (Space, error) {
	luminance, err := throughSRGB(profile, len(profile.Header.DataColorSpace.BlackPoint()))
	return Space{mix: luminance}, err
}

// throughSRGB renders colours as a viewer does: perceptually, with black made black.
func throughSRGB(profile *icc.Profile, channels int) (func([4]float64) float64, error) {
	const (
		blackPoint = true
		clamp      = true
		mapGamut   = false
		optimize   = true
	)
	toSRGB, err := profile.CreateTransformerToSRGB(
		icc.PerceptualRenderingIntent, blackPoint, channels, clamp, mapGamut, optimize,
	)
	return func(values [4]float64) float64 {
		if channels <= 3 {
			return srgbLuminance(toSRGB.Transform(values[0], values[1], values[2]))
		}
		inks := values
		rgb := [4]float64{}
		toSRGB.TransformGeneral(rgb[:], inks[:])
		return srgbLuminance(rgb[0], rgb[1], rgb[2])
	}, err
}
