// Package colour turns the numbers stored in an image file into linear luminance.
package colour

import (
	"math"

	"peel/models/signal/plane"
)

// Space says what stored values, each from 0 to 1, mean as light.
type Space struct {
	// share is one of three channels' part of the luminance. It is nil where
	// the channels do not simply add.
	share func(channel int, value float64) float64
	// mix is the luminance of up to four channels, where share is nil.
	mix func(values [4]float64) float64
}

// Primaries holds the luminance of full red, green and blue.
type Primaries [3]float64

// Rec709 is the primaries of sRGB.
var Rec709 = Primaries{0.2126, 0.7152, 0.0722}

// With returns the space in which each primary follows curve.
func (p Primaries) With(curve func(float64) float64) Space {
	return Space{share: func(channel int, value float64) float64 { return p[channel] * curve(value) }}
}

// SRGB is the space of a file that names none.
func SRGB() Space { return Rec709.With(plane.SRGBToLinear) }

// Linear is the space of values that are proportional to light.
func Linear() Space { return Rec709.With(Gamma(1)) }

// Gamma returns the curve valueᵞ.
func Gamma(gamma float64) func(float64) float64 {
	return func(value float64) float64 { return math.Pow(value, gamma) }
}

// Inks is CMYK without a profile: each ink takes away its share of an sRGB channel.
func Inks() Space {
	return Space{mix: func(ink [4]float64) float64 {
		white := 1 - ink[3]
		return srgbLuminance((1-ink[0])*white, (1-ink[1])*white, (1-ink[2])*white)
	}}
}

func srgbLuminance(r, g, b float64) float64 {
	return Rec709[0]*plane.SRGBToLinear(r) + Rec709[1]*plane.SRGBToLinear(g) + Rec709[2]*plane.SRGBToLinear(b)
}
