package texture

import (
	"image"
	"math"
	"slices"

	"peel/models/colour/opponent"
	"peel/models/numeric/curve"
	"peel/models/numeric/fourier"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
	"peel/models/signal/spectrum"
	"peel/models/statistics/stats"
)

// tintLevels is at how many lightnesses a tint knows the mean chroma.
const tintLevels = 17

// Tint colours a grey sample like its source. On each opponent axis, chroma is the
// source's mean at that lightness, plus Gaussian noise with the spectrum of the rest.
type Tint struct {
	darkest float32
	// perUnit is the number of levels in a unit of lightness.
	perUnit float32
	axes    [2]tintAxis
}

type tintAxis struct {
	means []float32
	rest  plane.Plane
	// lowest and highest hold nearly all the source's values.
	lowest  float32
	highest float32
}

// MeasureTint returns the tint of a source that is not flat.
func MeasureTint(lightness plane.Plane, chroma opponent.Chroma) *Tint {
	t := &Tint{darkest: slices.Min(lightness.Pix)}
	t.perUnit = (tintLevels - 1) / (slices.Max(lightness.Pix) - t.darkest)
	for i, values := range chroma {
		const rare = 0.005
		axis := &t.axes[i]
		axis.means = t.meansByLevel(lightness, values)
		rest := t.expected(lightness, axis.means)
		vector.Sub(rest.Pix, values.Pix, rest.Pix)
		axis.rest = spectrum.Periodic(rest)
		vector.Affine(axis.rest.Pix, axis.rest.Pix, 1, float32(-stats.Mean(rest.Pix)))
		axis.lowest = float32(stats.Quantile(values.Pix, rare))
		axis.highest = float32(stats.Quantile(values.Pix, 1-rare))
	}
	return t
}

// place returns a lightness in levels.
func (t *Tint) place(lightness float32) float32 {
	place := (lightness - t.darkest) * t.perUnit
	if place < 0 {
		return 0
	}
	if place > tintLevels-1 {
		return tintLevels - 1
	}
	return place
}

// meansByLevel has one entry to spare, for interpolation. An empty level repeats the one below.
func (t *Tint) meansByLevel(lightness, values plane.Plane) []float32 {
	var sums, counts [tintLevels + 1]float64
	for i, v := range lightness.Pix {
		level := int(t.place(v) + 0.5)
		sums[level] += float64(values.Pix[i])
		counts[level]++
	}
	means := make([]float32, len(sums))
	mean := 0.0
	for level, count := range counts {
		if count > 0 {
			mean = sums[level] / count
		}
		means[level] = float32(mean)
	}
	return means
}

func (t *Tint) expected(lightness plane.Plane, means []float32) plane.Plane {
	p := plane.New(lightness.W, lightness.H)
	for i, v := range lightness.Pix {
		p.Pix[i] = curve.At(means, t.place(v))
	}
	return p
}

// Variation turns white noise into the chroma that lightness does not predict. It repeats without a
// seam. Both axes are filtered from the same noise, which keeps their correlation.
func (t *Tint) Variation(white spectrum.Transform) (variation opponent.Chroma) {
	for i, axis := range t.axes {
		rest := axis.rest.Centre(white.W, white.H)
		vector.Scale(rest.Pix, rest.Pix, float32(1/math.Sqrt(float64(len(rest.Pix)))))
		filter := spectrum.Forward(plane.New(white.W, white.H).Paste(rest, image.Point{}))
		product := fourier.NewComplex(white.Re.Rows, white.Re.Cols)
		vector.MulElem(product.Im.Data, filter.Re.Data, white.Im.Data)
		vector.MulAdd(product.Im.Data, filter.Im.Data, white.Re.Data)
		vector.Scale(filter.Im.Data, filter.Im.Data, -1)
		vector.MulElem(product.Re.Data, filter.Re.Data, white.Re.Data)
		vector.MulAdd(product.Re.Data, filter.Im.Data, white.Im.Data)
		variation[i] = plane.FromMatrix(fourier.InverseRealFFT(product, white.W))
	}
	return variation
}

// Chroma returns that of a sample, given a Variation of its size.
func (t *Tint) Chroma(sample plane.Plane, variation opponent.Chroma) (chroma opponent.Chroma) {
	for i, axis := range t.axes {
		chroma[i] = t.expected(sample, axis.means)
		vector.Add(chroma[i].Pix, chroma[i].Pix, variation[i].Pix)
		vector.Clamp(chroma[i].Pix, chroma[i].Pix, axis.lowest, axis.highest)
	}
	return chroma
}
