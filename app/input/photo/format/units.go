package format

import (
	"math"

	"peel/app/input"
	"peel/app/input/array"
	"peel/app/input/photo/luma"
	"peel/models/signal/plane"
)

// Units says what the numbers of an array stand for, since the file does not.
type Units string

// The units, as users spell them.
const (
	// Guess goes by the type and the range of the numbers.
	Guess   Units = "auto"
	Display Units = "display"
	Linear  Units = "linear"
)

// values is all the numbers of an array, with what they show of their units.
type values struct {
	array.Numbers
	lowest    float64
	highest   float64
	mean      float64
	deviation float64
	whole     bool
}

func summarise(numbers array.Numbers) values {
	v := values{Numbers: numbers, lowest: math.Inf(1), highest: math.Inf(-1), whole: true}
	var sum, squares float64
	for i := range numbers.Len() {
		x := numbers.At(i)
		v.lowest = min(v.lowest, x)
		v.highest = max(v.highest, x)
		v.whole = v.whole && x == math.Trunc(x)
		sum += x
		squares += x * x
	}
	v.mean = sum / float64(numbers.Len())
	v.deviation = math.Sqrt(squares/float64(numbers.Len()) - v.mean*v.mean)
	return v
}

// signed reports whether the numbers are a filter's output or a logarithm, and
// not light that noise or ringing has taken a little below zero.
func (v values) signed() bool {
	const deep, centred = 0.25, 0.1
	return v.lowest < 0 && (v.lowest < -deep*v.highest || math.Abs(v.mean) < centred*v.deviation)
}

// scale says how numbers become light.
type scale struct {
	black float64
	white float64
	units Units
}

// chooseScale applies the user's units, or else guesses them. Fractions are numbers from 0 to 1.
func (f *File) chooseScale(img arrayImage, v values, fractions Units) scale {
	// Resizing and filtering overshoot a little.
	const overshoot = 0.1
	kind := img.array.Type
	s := scale{black: min(v.lowest, 0), white: v.highest, units: Linear}
	if s.white == s.black {
		s.white = 0
	}
	switch {
	case f.origin == input.Luminance || f.origin == input.SignedImage || kind == array.Bool:
		f.Signed = f.origin == input.SignedImage
		return scale{white: 1, units: Linear}
	case f.units == Guess && v.signed():
		f.Signed = true
		return s
	case kind == array.Uint16 && img.channels.length == 1:
		s = scale{white: math.MaxUint16, units: Linear}
	case kind == array.Uint16:
		s = scale{white: math.MaxUint16, units: Display}
	case kind == array.Uint8:
		s = scale{white: math.MaxUint8, units: Display}
	case v.lowest >= 0 && v.highest <= 1:
		s = scale{white: 1, units: fractions}
	case f.units == Linear: // Light has no ceiling, so the range stays the array's own.
	case v.lowest >= -overshoot && v.highest <= 1+overshoot && fractions == Display:
		s = scale{white: 1, units: Display}
	case v.lowest >= 0 && v.highest <= math.MaxUint8 && (v.whole || f.units == Display):
		s = scale{white: math.MaxUint8, units: Display}
	}
	if f.units != Guess {
		s.units = f.units
		return s
	}
	taken, other := "linear light", Display
	if s.units == Display {
		taken, other = "display values (sRGB)", Linear
	}
	const note = "its numbers were taken as %s from %.5g to %.5g; if not, set array_values=%s"
	f.notef(note, taken, s.black, s.white, other)
	return s
}

// readArray gives an image of bare numbers its luminance.
func (f *File) readArray(img arrayImage, fractions Units) (luma.Raster, error) {
	v, err := img.values()
	if err != nil {
		return luma.Raster{}, err
	}
	span := v.highest - v.lowest
	if math.IsNaN(span) || math.IsInf(span, 0) {
		return luma.Raster{}, refusal("its array holds NaN or infinity; replace those values")
	}
	isPicture := PictureSized(img.size()) && !v.signed()
	if f.origin == input.Result && f.units == Guess && !isPicture {
		return luma.Raster{}, errOwnArray
	}
	return img.raster(v.Numbers, f.chooseScale(img, v, fractions)), nil
}

func (s scale) fraction(number float64) float64 { return (number - s.black) / (s.white - s.black) }

func (s scale) light(number float64) float64 {
	if s.units == Display {
		return plane.SRGBToLinear(min(s.fraction(number), 1))
	}
	return s.fraction(number)
}

// tabulated returns light, which spares whole levels their power function.
func (s scale) tabulated() func(float64) float64 {
	var levels [256]float64
	for level := range levels {
		levels[level] = s.light(float64(level))
	}
	return func(number float64) float64 {
		level := uint8(number)
		if float64(level) == number {
			return levels[level]
		}
		return s.light(number)
	}
}
