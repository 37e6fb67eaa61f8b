package plane

import (
	"math"

	"peel/models/numeric/parallel"
	"peel/models/numeric/vector"
)

// Encoding is the curve from linear luminance Y to the values a model sees.
type Encoding string

// The encodings.
const (
	Display Encoding = "display" // the sRGB curve of Y
	Linear  Encoding = "linear"  // Y
	Log     Encoding = "log"     // ln(Y + LogFloor)
)

// LogFloor keeps the logarithm of black finite.
const LogFloor = 0.01

// The sRGB curve, IEC 61966-2-1.
const (
	srgbKnee   = 0.0031308
	srgbSlope  = 12.92
	srgbOffset = 0.055
	srgbGamma  = 2.4
)

// SRGBToLinear decodes one sRGB value in 0..1.
func SRGBToLinear(v float64) float64 {
	if v <= srgbKnee*srgbSlope {
		return v / srgbSlope
	}
	return math.Pow((v+srgbOffset)/(1+srgbOffset), srgbGamma)
}

// Encode returns the encoded copy of a linear-luminance plane.
func (e Encoding) Encode(linear Plane) Plane { return e.EncodeInto(New(linear.W, linear.H), linear) }

// EncodeInto is Encode into a plane of the same size, which it returns. That may be linear itself.
func (e Encoding) EncodeInto(out, linear Plane) Plane {
	parallel.Ranges(len(out.Pix), 1<<14, func(lo, hi int) {
		dst := out.Pix[lo:hi]
		src := linear.Pix[lo:hi]
		switch e {
		case Linear:
			copy(dst, src)
		case Log:
			vector.Clamp(dst, src, 0, math.MaxFloat32)
			vector.Affine(dst, dst, 1, LogFloor)
			vector.Log(dst, dst)
		case Display:
			encodeSRGB(dst, src)
		}
	})
	return out
}

// encodeSRGB takes the lower of the curve's line and its power, which needs no branch.
// Both are negated, so that the lower is a maximum.
func encodeSRGB(encoded, linear []float32) {
	var buffer [2048]float32
	for lo := 0; lo < len(linear); lo += len(buffer) {
		src := linear[lo:min(lo+len(buffer), len(linear))]
		power := encoded[lo:][:len(src)]
		line := buffer[:len(src)]
		vector.Scale(line, src, -srgbSlope)
		vector.Clamp(power, src, srgbKnee, math.MaxFloat32)
		vector.Log(power, power)
		vector.Scale(power, power, 1/srgbGamma)
		vector.Exp(power, power)
		vector.Affine(power, power, -1-srgbOffset, srgbOffset)
		vector.Max(power, power, line)
		vector.Scale(power, power, -1)
	}
}

// Decode undoes Encode. What lies below black becomes black.
func (e Encoding) Decode(encoded Plane) Plane {
	out := New(encoded.W, encoded.H)
	dst, src := out.Pix, encoded.Pix
	switch e {
	case Linear:
		copy(dst, src)
	case Log:
		vector.Exp(dst, src)
		vector.Affine(dst, dst, 1, -LogFloor)
	case Display:
		vector.Affine(dst, src, 1/(1+srgbOffset), srgbOffset/(1+srgbOffset))
		vector.Log(dst, dst)
		vector.Scale(dst, dst, srgbGamma)
		vector.Exp(dst, dst)
		for i, v := range src {
			if v <= srgbKnee*srgbSlope {
				dst[i] = v / srgbSlope
			}
		}
	}
	vector.Clamp(dst, dst, 0, math.MaxFloat32)
	return out
}

// Range returns the encoded values of black and white.
func (e Encoding) Range() (black, white float64) {
	if e == Log {
		return math.Log(LogFloor), math.Log(1 + LogFloor)
	}
	return 0, 1
}
