package opponent

import (
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
)

// evenGains sets dst to what turns an axis into even units, at each display lightness. A step of
// display value changes ln(cone + Floor) by about 1/(0.38·(lightness + 0.14)) times as much, and
// independent steps in red, green and blue reach each axis with the gain in reach.
func evenGains(dst, lightness []float32, axis int) {
	const slope, black = 0.38, 0.14
	reach := [2]float32{0.835, 0.156}[axis]
	vector.Clamp(dst, lightness, 0, 1)
	vector.Affine(dst, dst, slope/reach, slope*black/reach)
}

// SplitEven is Split in the units of display values, for filters and coders. The logarithm
// magnifies every error in the shadows; here noise of one size in the channels has about that
// size on both axes, at any lightness.
func SplitEven(lightness plane.Plane, rgb [3]plane.Plane) Chroma {
	chroma := Split(rgb)
	gains := make([]float32, len(lightness.Pix))
	for axis, p := range chroma {
		evenGains(gains, lightness.Pix, axis)
		vector.MulElem(p.Pix, p.Pix, gains)
	}
	return chroma
}

// JoinEven undoes SplitEven, and returns display values from 0 to 1.
func JoinEven(lightness plane.Plane, even Chroma) [3]plane.Plane {
	// No colour that a screen can show lies further out.
	limits := [2]float32{3.2, 0.8}
	var chroma Chroma
	for axis, limit := range limits {
		p := plane.New(lightness.W, lightness.H)
		evenGains(p.Pix, lightness.Pix, axis)
		vector.Div(p.Pix, even[axis].Pix, p.Pix)
		vector.Clamp(p.Pix, p.Pix, -limit, limit)
		chroma[axis] = p
	}
	return JoinDisplay(lightness, chroma)
}
