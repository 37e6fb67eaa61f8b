package spectrum

import (
	"math"
	"slices"

	"peel/models/numeric/fourier"
	"peel/models/numeric/matrix"
	"peel/models/numeric/vector"
	"peel/models/signal/mask"
	"peel/models/signal/plane"
)

// Power is a power spectrum, laid out like the Transform of a W×H image. White
// noise of variance v has power v at every frequency.
type Power struct {
	W int
	H int
	matrix.Matrix
}

// Measure returns p's power spectrum. The transform joins opposite borders, and
// the step there adds a false 1/f² cross; a Hann window removes it.
func Measure(p plane.Plane, windowed bool) Power {
	return MeasureKept(mask.Plane{Plane: p}, windowed)
}

// MeasureKept is Measure for the kept pixels alone. The image fades out
// towards the rest, so that their outline adds no power of its own.
func MeasureKept(p mask.Plane, windowed bool) Power {
	const ramp = 32
	fade := p.Kept.Fade(ramp)
	across := window(p.W, windowed)
	down := window(p.H, windowed)
	// weightsIn returns the weights of a row, before its own weight in down.
	faded := make([]float32, p.W)
	weightsIn := func(y int) []float32 {
		if p.Kept.Whole() {
			return across
		}
		vector.MulElem(faded, across, fade.Row(y))
		return faded
	}
	var mean, windowSum, windowEnergy float64
	for y, weight := range down {
		weights := weightsIn(y)
		mean += float64(weight) * vector.Dot(p.Row(y), weights)
		windowSum += float64(weight) * vector.Sum(weights)
		windowEnergy += float64(weight*weight) * vector.Dot(weights, weights)
	}
	if windowSum == 0 {
		return Power{W: p.W, H: p.H, Matrix: matrix.New(p.H, p.W/2+1)}
	}
	mean /= windowSum

	// A windowed image is zero at its borders, so padding it only interpolates the spectrum.
	w, h := p.W, p.H
	if windowed {
		w, h = fourier.SmoothSize(w), fourier.SmoothSize(h)
	}
	tapered := plane.New(w, h)
	scale := 1 / math.Sqrt(windowEnergy)
	for y, weight := range down {
		row := tapered.Row(y)[:p.W]
		gain := float64(weight) * scale
		vector.Affine(row, p.Row(y), float32(gain), float32(-gain*mean))
		vector.MulElem(row, row, weightsIn(y))
	}
	t := Forward(tapered)
	t.powerInto(t.Re)
	return Power{W: w, H: h, Matrix: t.Re}
}

func window(n int, hann bool) []float32 {
	weights := make([]float32, n)
	for i := range weights {
		weights[i] = 1
		if hann {
			angle := 2 * math.Pi * (float64(i) + 0.5) / float64(n)
			weights[i] = float32(0.5 - 0.5*math.Cos(angle))
		}
	}
	return weights
}

// Centred returns log₁₀ power over the whole frequency plane, with zero
// frequency at pixel (W/2, H/2).
func (p Power) Centred() plane.Plane {
	logs := p.Clone()
	vector.Clamp(logs.Data, logs.Data, 1e-30, math.MaxFloat32)
	vector.Log(logs.Data, logs.Data)
	vector.Scale(logs.Data, logs.Data, 1/math.Ln10)
	full := plane.New(p.W, p.H)
	for y := range p.H {
		ky := y - p.H/2
		row := full.Row(y)
		copy(row[p.W/2:], logs.Row((ky+p.H)%p.H))
		mirrored := logs.Row((p.H - ky) % p.H)
		for x := range p.W / 2 {
			row[x] = mirrored[p.W/2-x]
		}
	}
	return full
}

// Peak returns the horizontal and vertical frequency with the most power.
func (p Power) Peak() (fx, fy float64) {
	best := 1
	var most float32
	for y := range p.H {
		first := max(y*p.Cols, 1) // The mean is no frequency.
		row := p.Data[first : (y+1)*p.Cols]
		highest := vector.MaxAbs(row)
		if highest > most {
			most = highest
			best = first + slices.Index(row, highest)
		}
	}
	fx = float64(best%p.Cols) / float64(p.W)
	fy = fourier.Frequency(best/p.Cols, p.H)
	return fx, fy
}

// multiplicity counts a column's mirror image, which the half plane leaves out.
func (p Power) multiplicity(x int) float64 {
	if x == 0 || 2*x == p.W {
		return 1
	}
	return 2
}

// ByOrientation returns the mean of power·f^alpha over the fitted frequencies,
// for stripes i·180°/bins anticlockwise from vertical, scaled to average 1.
// The weight stops the few lowest frequencies from deciding the result.
func (p Power) ByOrientation(alpha float64, bins int) []float64 {
	sums := make([]float64, bins)
	counts := make([]float64, bins)
	weights := PowerLawGains(p.W, p.H, alpha)
	for y := range p.H {
		fy := fourier.Frequency(y, p.H)
		for x := 0; x <= int(FitHigh*float64(p.W)); x++ {
			fx := float64(x) / float64(p.W)
			f2 := fx*fx + fy*fy
			if f2 < FitLow*FitLow || f2 >= FitHigh*FitHigh {
				continue
			}
			halfTurns := math.Atan2(-fy, fx)/math.Pi + 1
			bin := int(math.Round(halfTurns*float64(bins))) % bins
			weighted := p.At(y, x) * weights.At(y, x)
			sums[bin] += p.multiplicity(x) * float64(weighted)
			counts[bin] += p.multiplicity(x)
		}
	}
	var mean float64
	for i := range sums {
		sums[i] /= max(counts[i], 1)
		mean += sums[i] / float64(bins)
	}
	for i := range sums {
		sums[i] /= max(mean, math.SmallestNonzeroFloat64)
	}
	return sums
}
