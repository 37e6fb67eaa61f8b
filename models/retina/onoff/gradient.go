package onoff

import (
	"math"

	"peel/models/numeric/matrix"
	"peel/models/numeric/vector"
)

// gradient sets dst to the derivatives of the J last evaluated. With λ = mean(e)/m,
// where m is the mean of F, the derivative by a filter's output is Z = 3e(1 − p − q) − λF′:
//
//	∂V = mean(G·K₁⁻¹·G)·V − mean(G·K₂⁻¹·G)·VD + mean(Z·xᵀ)
//	∂c = −mean(Z)
//	∂w = mean[1.5e(coth 1.5w − F′) − λ(p + q)/2]
//
// The part of ∂V that would only lengthen a filter is removed.
func (o *objective) gradient(dst, p Population, x matrix.Matrix) {
	batch := float64(x.Rows)
	byOutput := o.ramps // F is no longer needed, so Z/3 takes its place.
	for cell := range p.V.Rows {
		dst.Centres[cell], dst.Widths[cell] = o.rampGradient(byOutput.Row(cell), p, cell)
	}

	matrix.Gemm(dst.V, float32(sharpness/batch), byOutput, x, 0)
	matrix.Gemm(dst.V, float32(1/batch), o.sumOfInverses(0), p.V, 1)
	matrix.Gemm(dst.V, float32(-1/batch), o.sumOfInverses(1), o.noisy, 1)
	for cell := range p.V.Rows {
		filter := p.V.Row(cell)
		change := dst.V.Row(cell)
		lengthening := vector.Dot(change, filter)
		vector.AddScaled(change, filter, float32(-lengthening))
	}
}

// rampGradient returns a cell's ∂c and ∂w, and sets z to its Z/3.
func (o *objective) rampGradient(z []float32, p Population, cell int) (byCentre, byWidth float32) {
	const half = sharpness / 2.0
	batch := float64(len(z))
	worth := o.worth.Row(cell)
	slopes := o.slopes.Row(cell)
	bends := o.bends.Row(cell)
	width := float64(p.Widths[cell])
	meanWorth := vector.Sum(worth) / batch

	// price is λ, and widthCost is what the limit on firing charges for a wider ramp.
	var price, widthCost float64
	if o.Cost == PeakRate {
		widthCost = meanWorth / width
	} else {
		price = meanWorth / o.units[cell]
		widthCost = price * (1 - vector.Sum(bends)/batch) / 2
	}

	vector.MulElem(z, worth, bends)
	vector.AddScaled(z, slopes, float32(-price/sharpness))
	byCentre = float32(-sharpness * vector.Sum(z) / batch)

	widthGain := meanWorth/math.Tanh(half*width) - vector.Dot(worth, slopes)/batch
	byWidth = float32(half*widthGain - widthCost)
	return byCentre, byWidth
}

// sumOfInverses returns the batch's sum of G·K₁⁻¹·G if k is 0, or of G·K₂⁻¹·G if
// k is 1. The next call overwrites it.
func (o *objective) sumOfInverses(k int) matrix.Matrix {
	cells := o.gram.Rows
	for i := range cells {
		for j := range i + 1 {
			var sum float32
			for share := range o.parts {
				sum += o.parts[share].inverses[i*cells+j][k]
			}
			o.gram.Data[i*cells+j] = sum
			o.gram.Data[j*cells+i] = sum
		}
	}
	return o.gram
}
