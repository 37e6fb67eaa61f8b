// Package opponent splits colour from luminance along the opponent axes of
// Ruderman, Cronin and Chiao (1998), on which the logarithms of the three cone
// responses to natural scenes are uncorrelated.
package opponent

import (
	"math"

	"gonum.org/v1/gonum/mat"

	"peel/models/numeric/parallel"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
)

// Floor keeps the logarithm of a cone's response to black finite.
const Floor = 0.005

// Cones turns linear sRGB into Smith and Pokorny's L, M and S, each 1 for white.
var Cones = [3][3]float64{
	{0.2731, 0.6720, 0.0550},
	{0.0979, 0.7972, 0.1049},
	{0.0177, 0.1095, 0.8728},
}

// Axes are light–dark, blue–yellow and red–green, as unit vectors of ln(cone + Floor).
var Axes = [3][3]float64{
	{1 / math.Sqrt(3), 1 / math.Sqrt(3), 1 / math.Sqrt(3)},
	{1 / math.Sqrt(6), 1 / math.Sqrt(6), -2 / math.Sqrt(6)},
	{1 / math.Sqrt2, -1 / math.Sqrt2, 0},
}

// luminance is that of each primary of sRGB.
var luminance = [3]float64{0.2126, 0.7152, 0.0722}

// primaries undoes Cones.
var primaries = func() (rows [3][3]float64) {
	cones := mat.NewDense(3, 3, nil)
	for i := range Cones {
		cones.SetRow(i, Cones[i][:])
	}
	_ = cones.Inverse(cones) // It is far from singular.
	for i := range rows {
		mat.Row(rows[i][:], i, cones)
	}
	return rows
}()

// Chroma is an image's place on the blue–yellow and red–green axes. Grey is 0 on both.
type Chroma [2]plane.Plane

// Split returns the chroma of linear red, green and blue, which are not negative.
func Split(rgb [3]plane.Plane) Chroma {
	w, h := rgb[0].W, rgb[0].H
	chroma := Chroma{plane.New(w, h), plane.New(w, h)}
	eachStretch(w*h, func(lo, hi int, cones [3][]float32) {
		logCones(cones, stretch(rgb, lo, hi))
		for i, axis := range chroma {
			combine(axis.Pix[lo:hi], Axes[i+1], cones)
		}
	})
	return chroma
}

// LogCones returns ln(cone + Floor) of linear red, green and blue, for L, M and S.
func LogCones(rgb [3]plane.Plane) (cones [3]plane.Plane) {
	for i := range cones {
		cones[i] = plane.New(rgb[0].W, rgb[0].H)
	}
	parallel.Ranges(len(rgb[0].Pix), stretchLength, func(lo, hi int) {
		logCones(stretch(cones, lo, hi), stretch(rgb, lo, hi))
	})
	return cones
}

// Project returns log cone responses along one axis.
func Project(cones [3]plane.Plane, axis [3]float64) plane.Plane {
	along := plane.New(cones[0].W, cones[0].H)
	combine(along.Pix, axis, stretch(cones, 0, len(along.Pix)))
	return along
}

// Luminance returns that of linear red, green and blue.
func Luminance(rgb [3]plane.Plane) plane.Plane { return Project(rgb, luminance) }

func logCones(cones, rgb [3][]float32) {
	for i, cone := range cones {
		combine(cone, Cones[i], rgb)
		vector.Affine(cone, cone, 1, Floor)
		vector.Log(cone, cone)
	}
}

func stretch(planes [3]plane.Plane, lo, hi int) [3][]float32 {
	return [3][]float32{planes[0].Pix[lo:hi], planes[1].Pix[lo:hi], planes[2].Pix[lo:hi]}
}

// Join returns the linear red, green and blue that have a chroma and a linear
// luminance. A colour that no screen can show lies outside 0 to 1.
func Join(linear plane.Plane, chroma Chroma) (rgb [3]plane.Plane) {
	for i := range rgb {
		rgb[i] = plane.New(linear.W, linear.H)
	}
	eachStretch(len(linear.Pix), func(lo, hi int, cones [3][]float32) {
		for i, cone := range cones {
			vector.Scale(cone, chroma[0].Pix[lo:], float32(Axes[1][i]))
			vector.AddScaled(cone, chroma[1].Pix[lo:], float32(Axes[2][i]))
			vector.Exp(cone, cone)
		}
		// These are the channels plus Floor, but for a gain that the luminance decides.
		channels := stretch(rgb, lo, hi)
		for i, channel := range channels {
			combine(channel, primaries[i], cones)
		}
		gain, own := cones[0], cones[1]
		combine(own, luminance, channels)
		vector.Clamp(own, own, 1e-6, math.MaxFloat32)
		vector.Affine(gain, linear.Pix[lo:], 1, Floor)
		vector.Div(gain, gain, own)
		for _, channel := range channels {
			vector.MulElem(channel, channel, gain)
			vector.Affine(channel, channel, 1, -Floor)
		}
	})
	return rgb
}

// JoinDisplay is Join for display values, in and out, held to 0 to 1.
func JoinDisplay(lightness plane.Plane, chroma Chroma) [3]plane.Plane {
	rgb := Join(plane.Display.Decode(lightness), chroma)
	for _, channel := range rgb {
		vector.Clamp(channel.Pix, channel.Pix, 0, 1)
		plane.Display.EncodeInto(channel, channel)
	}
	return rgb
}

// stretchLength is how many pixels one core takes at a time.
const stretchLength = 1 << 12

// eachStretch shares n pixels among the cores, with room for their cone responses.
func eachStretch(n int, work func(lo, hi int, cones [3][]float32)) {
	parallel.Ranges(n, stretchLength, func(lo, hi int) {
		var room [3][stretchLength]float32
		work(lo, hi, [3][]float32{room[0][:hi-lo], room[1][:hi-lo], room[2][:hi-lo]})
	})
}

func combine(dst []float32, weights [3]float64, channels [3][]float32) {
	vector.Scale(dst, channels[0], float32(weights[0]))
	vector.AddScaled(dst, channels[1], float32(weights[1]))
	vector.AddScaled(dst, channels[2], float32(weights[2]))
}
