// Package colour turns the numbers stored in an image file into linear light.
package colour

import (
	"math"

	"peel/models/signal/plane"
)

// Component is what is measured of a colour: its luminance, or a channel of linear sRGB.
type Component int

// The components.
const (
	Luminance Component = iota
	Red
	Green
	Blue
)

// Space says what stored values, each from 0 to 1, mean as light. It measures
// their luminance, unless it comes from Measuring.
type Space struct {
	component Component
	// share is one of three channels' part of a component. It is nil where
	// the channels do not simply add.
	share func(c Component, channel int, value float64) float64
	// mix is the sRGB display values of up to four channels, where share is nil.
	mix func(values [4]float64) (r, g, b float64)
}

// Measuring returns the same space, with tables that give another component.
func (s Space) Measuring(c Component) Space {
	s.component = c
	return s
}

// Primaries holds, for each component, how much of it full red, green and blue have.
type Primaries [4][3]float64

// Rec709 is the primaries of sRGB.
var Rec709 = Primaries{
	Luminance: {0.2126, 0.7152, 0.0722},
	Red:       {1, 0, 0},
	Green:     {0, 1, 0},
	Blue:      {0, 0, 1},
}

// With returns the space in which each primary follows curve.
func (p Primaries) With(curve func(float64) float64) Space {
	return Space{share: func(c Component, channel int, value float64) float64 {
		if p[c][channel] == 0 {
			return 0
		}
		return p[c][channel] * curve(value)
	}}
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
	return Space{mix: func(ink [4]float64) (r, g, b float64) {
		white := 1 - ink[3]
		return (1 - ink[0]) * white, (1 - ink[1]) * white, (1 - ink[2]) * white
	}}
}

// ofSRGB returns the component of a colour in sRGB display values.
func (c Component) ofSRGB(r, g, b float64) (sum float64) {
	for channel, value := range [3]float64{r, g, b} {
		if Rec709[c][channel] != 0 {
			sum += Rec709[c][channel] * plane.SRGBToLinear(value)
		}
	}
	return sum
}
