package spectrum

import (
	"math"
	"math/rand/v2"

	"peel/models/numeric/matrix"
	"peel/models/numeric/random"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

// WhiteNoise returns independent Gaussian pixels of mean 0 and deviation 1.
func WhiteNoise(rng *rand.Rand, w, h int) plane.Plane {
	noise := plane.New(w, h)
	random.FillNormal(rng, noise.Pix, 1)
	return noise
}

// Colour shapes white noise to power 1/f^alpha, with mean 0 and deviation 1.
func Colour(white Transform, alpha float64) plane.Plane {
	gains := PowerLawGains(white.W, white.H, -alpha/2)
	sample := white.Filter(gains)
	sample.Pix = stats.Standardize(sample.Pix, 0, 1)
	return sample
}

// Combine returns the image with one transform's amplitudes and another's
// phases. They must have the same size. The mean is that of amplitudes.
func Combine(amplitudes, phases Transform) plane.Plane {
	gains := amplitudes.Power().Data
	own := phases.Power().Data
	vector.Sqrt(gains, gains)
	vector.Sqrt(own, own)
	vector.Clamp(own, own, 1e-20, math.MaxFloat32)
	vector.Div(gains, gains, own)
	gains[0] = 0
	mixed := phases.Filter(matrix.View(phases.Re.Rows, phases.Re.Cols, gains))
	mean := amplitudes.Re.Data[0] / float32(len(mixed.Pix))
	vector.Affine(mixed.Pix, mixed.Pix, 1, mean)
	return mixed
}

// RandomPhases keeps p's Fourier amplitudes and takes its phases from white
// noise. The result may leave p's range: clipping it would fake heavy tails.
func RandomPhases(rng *rand.Rand, p plane.Plane) plane.Plane {
	noise := WhiteNoise(rng, p.W, p.H)
	return Combine(Forward(p), Forward(noise))
}

// Whiten flattens a 1/f^alpha spectrum: it multiplies amplitudes by f^(alpha/2).
func Whiten(p plane.Plane, alpha float64) plane.Plane {
	const margin = 16
	return FilterPadded(p, margin, func(f float64) float64 {
		if f == 0 {
			return 0
		}
		return math.Pow(f, alpha/2)
	})
}
