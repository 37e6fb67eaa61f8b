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
	"peel/models/signal/mask"
	"peel/models/signal/patches"
	"peel/models/signal/plane"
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

// Draw fills each row of dst with a patch of a photo, turned and flipped at
// random. The photo is first reduced, equalised if asked, and given mean 0 and
// variance 1.
func Draw(rng *rand.Rand, dst matrix.Matrix, photo plane.Plane, equalise bool) {
	small := reduce(photo)
	if equalise {
		small.Pix = stats.Ranks(small.Pix)
	}
	small.Pix = stats.Standardize(small.Pix, 0, 1)
	square := matrix.New(1, Side*Side)
	for i := range dst.Rows {
		patches.Draw(rng, square, small, mask.Mask{}, Side)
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
