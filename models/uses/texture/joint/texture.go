package joint

import (
	"fmt"
	"math"
	"slices"

	"peel/models/numeric/fourier"
	"peel/models/numeric/parallel"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
	"peel/models/signal/pyramid"
	"peel/models/signal/spectrum"
	"peel/models/statistics/stats"
)

// MinSide is the shortest side of a source or a sample: its last level must be wider than a lag.
const MinSide = (reach + 1) * pyramid.Unit

// FitSide returns the longest side, up to n, that the model takes and transforms quickly. n is at least MinSide.
func FitSide(n int) int {
	units := n / pyramid.Unit
	for fourier.SmoothSize(units) != units {
		units--
	}
	return units * pyramid.Unit
}

// Texture is all that the model keeps of a source. Nothing changes it.
type Texture struct {
	mean     float64
	darkest  float64
	lightest float64
	variance float64
	// power is the spectrum, averaged over rings that are ringWidth wide.
	power  [rings]float64
	scales [len(recipes)]scaleTargets
}

// scaleTargets holds one level's statistics, and the variances by which their errors are judged.
type scaleTargets struct {
	values    []float64
	variances [features]float64
}

const (
	ringWidth = 1.0 / 256 // cycles per pixel
	rings     = 183       // out to the corner of the spectrum
)

// Measure returns a source's statistics. Its sides come from FitSide.
func Measure(source plane.Plane) *Texture {
	checkSize(source.W, source.H)
	const leastVariance = 1e-12 // A flat source still needs a scale for its errors.
	darkest, lightest := slices.Min(source.Pix), slices.Max(source.Pix)
	source = spectrum.Periodic(source) // Or the sample would have the edges where opposite borders meet.
	vector.Clamp(source.Pix, source.Pix, darkest, lightest)
	moments := stats.Describe(source.Pix)
	t := &Texture{
		mean:     moments.Mean,
		darkest:  float64(darkest),
		lightest: float64(lightest),
		variance: max(moments.Variance, leastVariance),
	}
	transform := pyramid.Spectrum(source)
	t.measureRings(transform)
	parallel.Each(len(t.scales), func(scale int) {
		l := newLevel(source.W, source.H, scale)
		l.average(transform)
		targets := &t.scales[scale]
		targets.variances = l.variances()
		for _, s := range l.statistics {
			targets.values = append(targets.values, s.value(l.averages))
		}
	})
	return t
}

func checkSize(w, h int) {
	if min(w, h) < MinSide || w%pyramid.Unit != 0 || h%pyramid.Unit != 0 {
		panic(fmt.Sprintf("joint: the sides of %d×%d are not from FitSide", w, h))
	}
}

// variances returns the squares of the level's deviations.
func (l *level) variances() (v [features]float64) {
	square := func(x []float32) float64 { return vector.Dot(x, x) / float64(len(x)) }
	// ofSize uses the mean of |z|², which is that of its parts' squares.
	ofSize := func(f feature, meanSquare float64) { v[f] = meanSquare - l.averages[f]*l.averages[f] }
	polar := func(z []fourier.Complex, size, doubled feature) {
		for i, band := range z {
			k := feature(i)
			part := square(band.Re.Data)
			ofSize(size+k, 2*part)
			v[doubled+2*k] = part
			v[doubled+2*k+1] = part
		}
	}
	v[low] = square(l.Low.Pix)
	polar(l.Bands, size, doubled)
	polar(l.Parents, parentSize, parentDoubled)
	for k := range feature(bands) {
		v[even+k] = v[doubled+2*k]
	}
	if l.finest() {
		v[high] = square(l.High.Pix)
		ofSize(highSize, v[high])
		for _, f := range []feature{pixelSquared, pixelCubed, pixelFourth} {
			v[f] = l.averages[pixelSquared]
		}
	}
	return v
}

// eachRing gives the ring of each element of a w×h spectrum.
func eachRing(w, h int, use func(i, ring int)) {
	across := make([]float64, w)
	for x := range across {
		across[x] = fourier.Frequency(x, w) / ringWidth
	}
	for y := range h {
		down := fourier.Frequency(y, h) / ringWidth
		for x, f := range across {
			use(y*w+x, int(math.Sqrt(f*f+down*down)+0.5))
		}
	}
}

func (t *Texture) measureRings(transform fourier.Complex) {
	var counts [rings]float64
	re, im := transform.Re.Data, transform.Im.Data
	eachRing(transform.Re.Cols, transform.Re.Rows, func(i, ring int) {
		t.power[ring] += float64(re[i]*re[i] + im[i]*im[i])
		counts[ring]++
	})
	counts[0] = 0 // The mean is kept apart.
	// A small source leaves some rings empty. Each takes the power of the next one out.
	next := 0.0
	for ring, count := range slices.Backward(counts[:]) {
		if count > 0 {
			next = t.power[ring] * float64(len(re)) / count
		}
		t.power[ring] = next
	}
}

// Mix returns the statistics that lie a share of the way from one texture's to
// another's. They are those of a patchwork of the two, laid on a common mean.
func Mix(from, to *Texture, share float64) *Texture {
	between := func(a, b float64) float64 { return (1-share)*a + share*b }
	each := func(dst, a, b []float64) {
		for i := range dst {
			dst[i] = between(a[i], b[i])
		}
	}
	t := &Texture{
		mean:     between(from.mean, to.mean),
		darkest:  between(from.darkest, to.darkest),
		lightest: between(from.lightest, to.lightest),
		variance: between(from.variance, to.variance),
	}
	each(t.power[:], from.power[:], to.power[:])
	for scale := range t.scales {
		dst, a, b := &t.scales[scale], &from.scales[scale], &to.scales[scale]
		dst.values = make([]float64, len(a.values))
		each(dst.values, a.values, b.values)
		each(dst.variances[:], a.variances[:], b.variances[:])
	}
	return t
}

// divisors returns the error that counts as 1 for each of a level's statistics.
func (t *Texture) divisors(scale int) []float64 {
	// A band with less of the pixels' variance than this holds nothing that can be seen.
	const leastShare = 1e-6
	targets := &t.scales[scale]
	var d deviations
	for f, variance := range targets.variances {
		d[f] = math.Sqrt(max(variance, leastShare*t.variance))
	}
	divisors := make([]float64, len(targets.values))
	for i, s := range recipes[scale].statistics {
		divisors[i] = s.divisor(targets.values[i], &d)
	}
	return divisors
}
