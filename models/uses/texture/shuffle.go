package texture

import (
	"math/rand/v2"

	"peel/models/signal/plane"
)

// Shuffle returns a photo's pixels in random order: a sample that shares only its histogram.
func Shuffle(rng *rand.Rand, photo plane.Plane) plane.Plane {
	p := photo.Clone()
	rng.Shuffle(len(p.Pix), func(a, b int) { p.Pix[a], p.Pix[b] = p.Pix[b], p.Pix[a] })
	return p
}

// ShuffleSome returns p with the pixels at the given indices passed round in a
// ring. If the indices are in random order, that scatters those pixels.
func ShuffleSome(p plane.Plane, indices []int) plane.Plane {
	shuffled := p.Clone()
	for i := 1; i < len(indices); i++ {
		a, b := indices[i-1], indices[i]
		shuffled.Pix[a], shuffled.Pix[b] = shuffled.Pix[b], shuffled.Pix[a]
	}
	return shuffled
}
