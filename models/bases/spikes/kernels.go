package spikes

import (
	"math"
	"math/rand/v2"

	"peel/models/numeric/matrix"
	"peel/models/numeric/random"
	"peel/models/numeric/vector"
	"peel/models/signal/patches"
	"peel/models/signal/wave"
)

// A learned set has Count kernels of at most Length samples, which is 10 ms.
const (
	Count  = 32
	Length = 160
)

// Noise returns the untrained kernels: 3 ms of Gaussian noise each.
func Noise(rng *rand.Rand) matrix.Matrix {
	const burst = 48
	kernels := matrix.New(Count, Length)
	for k := range Count {
		middle := kernels.Row(k)[(Length-burst)/2:][:burst]
		random.FillNormal(rng, middle, 1)
	}
	patches.Normalize(kernels)
	return kernels
}

// Gammatones returns Count cochlear filters of 32 ms, from lo to hi Hz at even steps of log ERB.
func Gammatones(lo, hi float64) matrix.Matrix {
	kernels := matrix.New(Count, 512)
	// The ERB is linear in frequency, and so easily inverted.
	floor := wave.ERB(0)
	perHertz := wave.ERB(1) - floor
	span := wave.ERB(hi) / wave.ERB(lo)
	for k := range Count {
		erb := wave.ERB(lo) * math.Pow(span, float64(k)/(Count-1))
		hertz := (erb - floor) / perHertz
		copy(kernels.Row(k), wave.Gammatone(hertz, kernels.Cols))
	}
	patches.Normalize(kernels)
	return kernels
}

// trim zeroes a kernel's faint ends. It leaves a margin, into which the kernel can grow.
func trim(x []float32) {
	lo, hi := wave.Support(x, 0.1)
	margin := 4 + (hi-lo)/10
	clear(x[:max(lo-margin, 0)])
	clear(x[min(hi+margin, len(x)):])
}

// recentre moves a kernel and its velocity a few samples, towards the middle of their buffers.
func recentre(x, velocity []float32) {
	const furthest = 4
	moment := 0.0
	for t, v := range x {
		fromMiddle := float64(t) - (Length-1)/2.0
		moment += fromMiddle * float64(v*v)
	}
	centre := math.Round(moment / vector.Dot(x, x))
	late := int(min(max(centre, -furthest), furthest))
	for _, row := range [][]float32{x, velocity} {
		padded := wave.Pad(row, furthest, furthest)
		copy(row, padded[furthest+late:])
	}
}
