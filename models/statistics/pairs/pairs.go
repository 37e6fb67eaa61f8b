// Package pairs measures how alike two pixels are, as a function of the offset
// between them. No pair wraps around the image's border.
package pairs

import (
	"image"
	"math"

	"peel/models/numeric/fourier"
	"peel/models/numeric/matrix"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
	"peel/models/signal/spectrum"
	"peel/models/statistics/stats"
)

// overlap returns the pixels whose partner at offset is inside p.
func overlap(p plane.Plane, offset image.Point) image.Rectangle {
	bounds := image.Rect(0, 0, p.W, p.H)
	return bounds.Intersect(bounds.Sub(offset))
}

// Map holds a correlation for every offset up to Reach each way. The zero
// offset is its middle pixel.
type Map struct{ plane.Plane }

func newMap(reach int) Map { return Map{plane.New(2*reach+1, 2*reach+1)} }

// Reach returns the largest offset along either axis.
func (m Map) Reach() int { return m.W / 2 }

// R returns the correlation at an offset.
func (m Map) R(offset image.Point) float64 {
	return float64(m.At(m.Reach()+offset.X, m.Reach()+offset.Y))
}

// Autocorrelation returns Pearson's r for every offset up to reach, which must
// be smaller than the image. The sums of products all come from one inverse
// transform of the power spectrum (the Wiener–Khinchin theorem); padding with
// zeros keeps opposite borders apart.
func Autocorrelation(p plane.Plane, reach int) Map {
	p.Pix = stats.Standardize(p.Pix, 0, 1)
	products := ownSums(paddedTransform(p, reach))
	sums := newRunningSums(p)
	return fillMap(reach, func(offset image.Point) (a, b moments, meanProduct float64) {
		first := overlap(p, offset)
		count := first.Dx() * first.Dy()
		return sums.moments(first), sums.moments(first.Add(offset)), products.at(offset) / float64(count)
	})
}

// moments describes the first or the second pixels of the pairs at one offset.
type moments struct {
	mean     float64
	variance float64
}

// fillMap returns Pearson's r at each offset, from the moments of its pairs.
func fillMap(reach int, describe func(offset image.Point) (a, b moments, meanProduct float64)) Map {
	// Less variance than this, next to the image's 1, is lost in the transform's rounding.
	const flat = 1e-5
	m := newMap(reach)
	for dy := range reach + 1 {
		for dx := -reach; dx <= reach; dx++ {
			a, b, meanProduct := describe(image.Pt(dx, dy))
			if min(a.variance, b.variance) < flat {
				continue
			}
			r := float32((meanProduct - a.mean*b.mean) / math.Sqrt(a.variance*b.variance))
			r = min(max(r, -1), 1)
			m.Set(reach+dx, reach+dy, r)
			m.Set(reach-dx, reach-dy, r)
		}
	}
	return m
}

func paddedTransform(p plane.Plane, reach int) spectrum.Transform {
	padded := plane.New(fourier.SmoothSize(p.W+reach), fourier.SmoothSize(p.H+reach))
	return spectrum.Forward(padded.Paste(p, image.Point{}))
}

// offsetSums holds Σ a(x)·b(x + offset), with negative offsets wrapped around.
type offsetSums struct{ matrix.Matrix }

func (s offsetSums) at(offset image.Point) float64 {
	if offset.X < 0 {
		offset.X += s.Cols
	}
	if offset.Y < 0 {
		offset.Y += s.Rows
	}
	return float64(s.At(offset.Y, offset.X))
}

// ownSums is crossSums of a transform with itself: it inverts the power.
func ownSums(t spectrum.Transform) offsetSums {
	power := fourier.Complex{Re: t.Power(), Im: matrix.New(t.Re.Rows, t.Re.Cols)}
	return offsetSums{fourier.InverseRealFFT(power, t.W)}
}

// crossSums inverts conj(A)·B.
func crossSums(a, b spectrum.Transform) offsetSums {
	cross := fourier.NewComplex(a.Re.Rows, a.Re.Cols)
	vector.MulElem(cross.Re.Data, a.Im.Data, b.Re.Data)
	vector.MulElem(cross.Im.Data, a.Re.Data, b.Im.Data)
	vector.Sub(cross.Im.Data, cross.Im.Data, cross.Re.Data)
	vector.MulElem(cross.Re.Data, a.Re.Data, b.Re.Data)
	vector.MulAdd(cross.Re.Data, a.Im.Data, b.Im.Data)
	return offsetSums{fourier.InverseRealFFT(cross, a.W)}
}

// runningSums holds Σv and Σv² over the pixels above and to the left of each corner.
type runningSums struct {
	stride int
	sums   [][2]float64
}

func newRunningSums(p plane.Plane) runningSums {
	s := runningSums{stride: p.W + 1, sums: make([][2]float64, (p.W+1)*(p.H+1))}
	for y := range p.H {
		above := s.sums[y*s.stride+1:]
		below := s.sums[(y+1)*s.stride+1:]
		var sum, squares float64
		for x, v := range p.Row(y) {
			sum += float64(v)
			squares += float64(v) * float64(v)
			below[x] = [2]float64{above[x][0] + sum, above[x][1] + squares}
		}
	}
	return s
}

func (s runningSums) moments(r image.Rectangle) moments {
	top := s.sums[r.Min.Y*s.stride:]
	bottom := s.sums[r.Max.Y*s.stride:]
	average := func(k int) float64 {
		sum := bottom[r.Max.X][k] - bottom[r.Min.X][k] - top[r.Max.X][k] + top[r.Min.X][k]
		return sum / float64(r.Dx()*r.Dy())
	}
	mean := average(0)
	return moments{mean, average(1) - mean*mean}
}
