// Package onoff learns the filters and the nonlinearities of a noisy population
// that pays for its spikes (Karklin & Simoncelli 2011).
//
// A cell filters a noisy patch, passes the result through a soft ramp, and adds
// output noise. Maximising the population's information at a fixed mean rate
// bends the ramps into rectifiers, and splits the filters into ON and OFF
// centre-surround mosaics. With little noise the filters are oriented instead.
package onoff

import (
	"math"
	"math/rand/v2"

	"peel/models/numeric/matrix"
	"peel/models/numeric/vector"
	"peel/models/signal/mask"
	"peel/models/signal/patches"
	"peel/models/signal/plane"
	"peel/models/signal/spectrum"
	"peel/models/statistics/stats"
)

// A patch is the Pixels pixels of a Side×Side square that lie inside its circle.
const (
	Side   = 10
	Pixels = 80
)

// disc lists the pixels of a patch by their index in the square.
var disc = func() (inside []int) {
	const middle = (Side - 1) / 2.0
	for pixel := range Side * Side {
		if distance(pixel, middle, middle) <= Side/2 {
			inside = append(inside, pixel)
		}
	}
	return inside
}()

// symmetries holds disc in four quarter turns, and then their mirror images.
var symmetries = func() (all [8][Pixels]int) {
	for i, pixel := range disc {
		x, y := pixel%Side, pixel/Side
		for turn := range 4 {
			all[turn][i] = y*Side + x
			all[4+turn][i] = x*Side + y
			x, y = Side-1-y, x
		}
	}
	return all
}()

// distance returns how far a pixel of the square is from a point.
func distance(pixel int, x, y float64) float64 {
	return math.Hypot(float64(pixel%Side)-x, float64(pixel/Side)-y)
}

// Scene is a photo as the cells see it: reduced, and with mean 0 and variance 1
// over its kept pixels. The others are 0.
type Scene struct {
	pixels plane.Plane
	kept   mask.Mask
}

// NewScene reduces a photo, of which only the kept pixels count.
func NewScene(photo plane.Plane, kept mask.Mask) Scene {
	// A finely scattered mask leaves too little once it is reduced.
	const leastShare = 0.05
	small := reduce(photo)
	kept = kept.Resize(small.W, small.H)
	if kept.Share() < leastShare {
		kept = mask.Mask{}
	}
	return Scene{small, kept}.with(kept.Select(small))
}

// Equalised returns the scene with a flat histogram.
func (s Scene) Equalised() Scene { return s.with(stats.Ranks(s.kept.Select(s.pixels))) }

// Adapted returns the scene less its mean over a Gaussian as wide as a patch, which
// removes broad shading and is too wide to give any cell a surround.
func (s Scene) Adapted() Scene {
	blur := func(p plane.Plane) plane.Plane {
		return spectrum.FilterPadded(p, 2*Side, func(f float64) float64 {
			return math.Exp(-2 * math.Pi * math.Pi * Side * Side * f * f)
		})
	}
	weights := plane.FromFunc(s.pixels.W, s.pixels.H, func(x, y int) float64 {
		if s.kept.Keeps(x, y) {
			return 1
		}
		return 0
	})
	local := s.kept.Select(blur(s.pixels))
	vector.Div(local, local, s.kept.Select(blur(weights)))
	vector.Sub(local, s.kept.Select(s.pixels), local)
	return s.with(local)
}

// Contrast returns the share of the patches' variance that lies within each, and
// not between their means.
func Contrast(x matrix.Matrix) float64 {
	var within, total float64
	for i := range x.Rows {
		patch := x.Row(i)
		squares, sum := vector.Dot(patch, patch), vector.Sum(patch)
		total += squares
		within += squares - sum*sum/Pixels
	}
	return within / total
}

// Scrambled returns the scene with random phases: its spectrum, and none of its structure.
func (s Scene) Scrambled(rng *rand.Rand) Scene {
	return s.with(s.kept.Select(spectrum.RandomPhases(rng, s.pixels)))
}

// with returns the scene whose kept pixels are the given ones, standardised.
func (s Scene) with(values []float32) Scene {
	blank := s.kept.On(plane.New(s.pixels.W, s.pixels.H))
	filled := blank.WithValues(stats.Standardize(values, 0, 1))
	return Scene{filled.Plane, s.kept}
}

// Draw fills each row of dst with a patch, turned and flipped at random.
func (s Scene) Draw(rng *rand.Rand, dst matrix.Matrix) {
	square := matrix.New(1, Side*Side)
	for i := range dst.Rows {
		patches.Draw(rng, square, s.pixels, s.kept, Side)
		symmetry := &symmetries[rng.IntN(len(symmetries))]
		row := dst.Row(i)
		for k, pixel := range symmetry {
			row[k] = square.Data[pixel]
		}
	}
}

// reduce averages blocks of pixels. The noise levels suit a scene about 170 pixels
// across. A finer one is too smooth within a patch, and forms few spots.
func reduce(photo plane.Plane) plane.Plane {
	const (
		across     = 170
		leastBlock = 3
	)
	longSide := max(photo.W, photo.H)
	shortSide := min(photo.W, photo.H)
	block := (longSide + across/2) / across
	block = min(block, shortSide/(2*Side)) // Leave room for two patches.
	block = max(block, leastBlock)
	return photo.AverageBlocks(block, block)
}
