package joint

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"peel/models/numeric/fourier"
	"peel/models/numeric/matrix"
	"peel/models/numeric/parallel"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
)

// Errors holds each family's sum of squared errors.
type Errors [Families]float64

// Choice says which families are matched.
type Choice [Families]bool

// All is the whole model.
var All = Choice{true, true, true, true, true}

// Loss adds up the errors of the chosen families.
func (e Errors) Loss(chosen Choice) (loss float64) {
	for family, matched := range chosen {
		if matched {
			loss += e[family]
		}
	}
	return loss
}

// objective is a sample's loss, as a function of its Hartley coefficients, each divided
// by a gain. That transform is real and orthogonal, and gives the Fourier transform for nothing.
type objective struct {
	target   *Texture
	chosen   Choice
	levels   [len(recipes)]*level
	divisors [len(recipes)][]float64
	// spread is the deviation of each variable in noise with the source's ring-averaged spectrum.
	spread   []float32
	gains    matrix.Matrix
	spectrum fourier.Complex

	// The last point evaluated: its pixels, and its errors.
	pixels plane.Plane
	errors Errors
}

// gainExponent makes each gain a power of the source's amplitude. With 0.3, a hundred
// evaluations leave 20 to 45% less error than with 0.5.
const gainExponent = 0.3

func newObjective(target *Texture, w, h int, chosen Choice) *objective {
	checkSize(w, h)
	o := &objective{
		target:   target,
		chosen:   chosen,
		spread:   make([]float32, w*h),
		gains:    matrix.New(h, w),
		spectrum: fourier.NewComplex(h, w),
		pixels:   plane.New(w, h),
	}
	parallel.Each(len(o.levels), func(scale int) {
		l := newLevel(w, h, scale)
		l.darkest = float32(target.darkest - target.mean)
		l.lightest = float32(target.lightest - target.mean)
		o.levels[scale] = l
		o.divisors[scale] = target.divisors(scale)
	})
	// No frequency is left without a gain, or it could never be reached.
	least := 1e-8 * target.variance
	var gains, spreads [rings]float32
	for ring, power := range target.power {
		amplitude := math.Sqrt(max(power, least) / float64(w*h))
		gains[ring] = float32(math.Pow(amplitude, gainExponent))
		spreads[ring] = float32(amplitude) / gains[ring]
	}
	eachRing(w, h, func(i, ring int) {
		o.gains.Data[i] = gains[ring]
		o.spread[i] = spreads[ring]
	})
	o.gains.Data[0] = 0 // The mean is kept apart.
	return o
}

// evaluate implements lbfgs.Objective. Each level's errors depend on that level alone.
func (o *objective) evaluate(gradient, z []float32) float64 {
	o.setSpectrum(z)
	var errors [len(recipes)]Errors
	parallel.Each(len(o.levels), func(scale int) { errors[scale] = o.evaluateLevel(scale) })
	o.errors = Errors{}
	clear(o.spectrum.Re.Data)
	clear(o.spectrum.Im.Data)
	for scale, l := range o.levels {
		l.AddGradient(o.spectrum)
		floats.Add(o.errors[:], errors[scale][:])
	}
	o.setGradient(gradient)
	return o.errors.Loss(o.chosen)
}

func (o *objective) evaluateLevel(scale int) (errors Errors) {
	l := o.levels[scale]
	l.average(o.spectrum)
	slopes := make([]float64, l.sums)
	for i, s := range l.statistics {
		divisor := o.divisors[scale][i]
		miss := (s.value(l.averages) - o.target.scales[scale].values[i]) / divisor
		errors[s.family] += miss * miss
		if o.chosen[s.family] {
			s.addSlope(slopes, l.averages, 2*miss/divisor)
		}
	}
	if l.finest() {
		const rangeWeight = 100
		vector.Affine(o.pixels.Pix, l.Pixels.Pix, 1, float32(o.target.mean))
		errors[Marginals] += rangeWeight / o.target.variance * l.averages[outside]
		if o.chosen[Marginals] {
			slopes[outside] = rangeWeight / o.target.variance
		}
	}
	l.carryBack(slopes)
	return errors
}

// eachOpposite shares the spectrum's rows among the cores, each with the row of the opposite frequencies.
func (o *objective) eachOpposite(work func(y, opposite int)) {
	const rowsAtOnce = 32
	h := o.gains.Rows
	parallel.Ranges(h, rowsAtOnce, func(lo, hi int) {
		for y := lo; y < hi; y++ {
			work(y, (h-y)%h)
		}
	})
}

// setSpectrum uses X(f) = (H(f) + H(−f))/2 + i·(H(f) − H(−f))/2.
func (o *objective) setSpectrum(z []float32) {
	coefficients := matrix.View(o.gains.Rows, o.gains.Cols, z)
	o.eachOpposite(func(y, opposite int) {
		re, im := o.spectrum.Re.Row(y), o.spectrum.Im.Row(y)
		mirror(im, coefficients.Row(opposite))
		vector.Add(re, coefficients.Row(y), im)
		vector.Sub(im, coefficients.Row(y), im)
		vector.MulElem(re, re, o.gains.Row(y))
		vector.MulElem(im, im, o.gains.Row(y))
		vector.Scale(re, re, 0.5)
		vector.Scale(im, im, 0.5)
	})
}

// setGradient is the transpose of setSpectrum.
func (o *objective) setGradient(gradient []float32) {
	slopes := matrix.View(o.gains.Rows, o.gains.Cols, gradient)
	re, im := o.spectrum.Re, o.spectrum.Im
	vector.Sub(im.Data, re.Data, im.Data)
	o.eachOpposite(func(y, opposite int) {
		// Re + Im is 2·Re − (Re − Im).
		row := slopes.Row(y)
		mirror(row, im.Row(opposite))
		vector.Sub(row, row, im.Row(y))
		vector.Scale(row, row, 0.5)
		vector.Add(row, row, re.Row(y))
		vector.MulElem(row, row, o.gains.Row(y))
	})
}

// mirror sets dst at each frequency to src at the opposite one.
func mirror(dst, src []float32) {
	dst[0] = src[0]
	for x := 1; x < len(dst); x++ {
		dst[x] = src[len(dst)-x]
	}
}
