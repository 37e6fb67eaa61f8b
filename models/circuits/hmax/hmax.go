// Package hmax alternates filtering, which makes units selective, with taking
// maxima, which makes them tolerant of position (Riesenhuber & Poggio 1999;
// Serre et al. 2007). It has one scale and one template.
package hmax

import (
	"image"
	"math"
	"slices"

	"peel/models/numeric/parallel"
	"peel/models/numeric/vector"
	"peel/models/signal/gabor"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

// The sizes of the model.
const (
	Orientations = 4
	FilterSide   = 11 // pixels
	TemplateSide = 6  // C1 units
)

// Layer is a map of units for each orientation, 45° apart from vertical.
type Layer [Orientations]plane.Plane

// Filter returns exp(−(u² + 0.09w²)/(2·4.5²))·cos(2πu/5.6), with u across the
// stripes and w along them, at zero mean and unit length.
func Filter(orientation int) plane.Plane {
	const (
		aspect     = 0.3
		width      = 4.5
		wavelength = 5.6
	)
	f := gabor.Gabor{
		X:         FilterSide / 2,
		Y:         FilterSide / 2,
		Angle:     -math.Pi * float64(orientation) / Orientations,
		Frequency: 1 / wavelength,
		Width:     width,
		Length:    width / aspect,
		Even:      1,
	}.Image(FilterSide)
	f.Pix = stats.Standardize(f.Pix, 0, 1.0/FilterSide)
	return f
}

// S1 returns the simple cells: each filter's absolute response, wherever it fits inside p.
func S1(p plane.Plane) (s1 Layer) {
	const lost = FilterSide - 1
	parallel.Each(Orientations, func(o int) {
		// Rows run on into each other; the columns where they do are cropped away.
		response := plane.New(p.W, p.H-lost)
		sum := response.Pix[:len(response.Pix)-lost]
		for i, weight := range Filter(o).Pix {
			x, y := i%FilterSide, i/FilterSide
			vector.AddScaled(sum, p.Pix[y*p.W+x:], weight)
		}
		vector.Abs(sum, sum)
		s1[o] = response.Crop(image.Rect(0, 0, p.W-lost, p.H-lost))
	})
	return s1
}

// C1 returns the complex cells: the maximum of each window×window square of
// simple cells, with squares overlapping by half.
func C1(s1 Layer, window int) (c1 Layer) {
	stride := window / 2
	for o, in := range s1 {
		w := (in.W-window)/stride + 1
		h := (in.H-window)/stride + 1
		out := plane.New(w, h)
		// A square's maximum is taken down its columns, and then across them.
		columns := make([]float32, in.W)
		for y := range out.H {
			clear(columns)
			for k := range window {
				vector.Max(columns, columns, in.Row(y*stride+k))
			}
			for x := range out.W {
				square := columns[x*stride:][:window]
				out.Set(x, y, slices.Max(square))
			}
		}
		c1[o] = out
	}
	return c1
}

// Template returns the middle of a C1 layer, for S2 to look for.
func Template(c1 Layer) (t Layer) {
	for o, p := range c1 {
		t[o] = p.Centre(TemplateSide, TemplateSide)
	}
	return t
}

// S2 returns exp(−2‖block − T‖²/‖T‖²) for the block of c1 at every position.
// A blank template matches nothing.
func S2(c1, template Layer) plane.Plane {
	const lost = TemplateSide - 1
	w, h := c1[0].W, c1[0].H
	if template.Blank() {
		return plane.New(w-lost, h-lost)
	}
	// As in S1, rows run on into each other and are cropped afterwards.
	match := plane.New(w, h-lost)
	distance := match.Pix[:len(match.Pix)-lost]
	difference := make([]float32, len(distance))
	var energy float64
	for o, t := range template {
		energy += vector.Dot(t.Pix, t.Pix)
		for i, stored := range t.Pix {
			x, y := i%TemplateSide, i/TemplateSide
			vector.Affine(difference, c1[o].Pix[y*w+x:], 1, -stored)
			vector.MulAdd(distance, difference, difference)
		}
	}
	vector.Scale(distance, distance, float32(-2/energy))
	vector.Exp(distance, distance)
	return match.Crop(image.Rect(0, 0, w-lost, h-lost))
}

// C2 returns the best match anywhere.
func C2(s2 plane.Plane) float64 { return float64(slices.Max(s2.Pix)) }

// Crop returns the same rectangle of every map.
func (l Layer) Crop(r image.Rectangle) Layer {
	for o, p := range l {
		l[o] = p.Crop(r)
	}
	return l
}

// Units returns every unit's response, one orientation after another.
func (l Layer) Units() []float32 { return slices.Concat(l[0].Pix, l[1].Pix, l[2].Pix, l[3].Pix) }

// Blank reports whether the layer holds nothing but rounding error.
func (l Layer) Blank() bool {
	const rounding = 1e-5
	return slices.Max(l.Units()) < rounding
}
