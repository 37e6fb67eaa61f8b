// Package onoff learns the filters and the nonlinearities of a noisy population
// that pays for its spikes (Karklin & Simoncelli 2011).
//
// A cell filters a noisy patch, passes the result through a soft ramp, and adds
// output noise. Maximising the population's information at a fixed mean rate
// bends the ramps into rectifiers, and splits the filters into ON and OFF
// centre-surround mosaics. With little noise the filters are oriented instead.
package onoff

import (
	"context"
	"math"
	"math/rand/v2"

	"peel/models/numeric/matrix"
	"peel/models/numeric/parallel"
	"peel/models/numeric/random"
	"peel/models/numeric/vector"
	"peel/models/signal/patches"
	"peel/models/signal/plane"
	"peel/models/statistics/pca"
	"peel/models/statistics/stats"
)

// A patch is the Pixels pixels of a Side×Side square that lie inside its circle.
const (
	Side   = 10
	Pixels = 80
)

// disc lists the pixels of a patch by their index in the square.
var disc = func() (inside []int) {
	for i := range Side * Side {
		if distance(i, (Side-1)/2.0, (Side-1)/2.0) <= Side/2 {
			inside = append(inside, i)
		}
	}
	return inside
}()

// distance returns how far a pixel of the square is from a point.
func distance(pixel int, x, y float64) float64 {
	return math.Hypot(float64(pixel%Side)-x, float64(pixel/Side)-y)
}

// Draw fills each row of dst with a patch of a photo, turned and flipped at
// random. The photo is first reduced, equalised if asked, and given mean 0 and
// variance 1.
func Draw(rng *rand.Rand, dst matrix.Matrix, photo plane.Plane, equalise bool) {
	// The noise levels suit a scene about 170 pixels across. A finer one is too
	// smooth within a patch, and forms few spots.
	const across, leastBlock = 170, 3
	block := max(min((max(photo.W, photo.H)+across/2)/across, min(photo.W, photo.H)/(2*Side)), leastBlock)
	small := photo.AverageBlocks(block, block)
	if equalise {
		small.Pix = stats.Ranks(small.Pix)
	}
	small.Pix = stats.Standardize(small.Pix, 0, 1)
	var symmetries [8][Pixels]int
	for i, pixel := range disc {
		x, y := pixel%Side, pixel/Side
		for turn := range 4 {
			symmetries[turn][i], symmetries[4+turn][i] = y*Side+x, x*Side+y
			x, y = Side-1-y, x
		}
	}
	square := matrix.New(1, Side*Side)
	for i := range dst.Rows {
		patches.Draw(rng, square, small, Side)
		row := dst.Row(i)
		for k, pixel := range &symmetries[rng.IntN(len(symmetries))] {
			row[k] = square.Data[pixel]
		}
	}
}

// Data holds noisy patches, whitened by T = (C + σ²)^(−½), where C is the clean
// patches' covariance and σ the deviation of the input noise.
type Data struct {
	// Train is for learning, and Test, a tenth of the patches, for scoring.
	Train, Test matrix.Matrix
	// Components are the clean patches' principal components, as rows.
	Components matrix.Matrix
	// whiten is T, colour is T⁻¹, and noise is the whitened noise's covariance D = σ²T².
	whiten, colour, noise matrix.Matrix
}

// NewData adds input noise to patches and whitens them. With gaussian set, it
// replaces them by Gaussian patches of the same covariance.
func NewData(
	ctx context.Context, rng *rand.Rand, clean matrix.Matrix, inputNoise float64, gaussian bool,
) (*Data, error) {
	components, err := pca.Fit(ctx, clean)
	if err != nil {
		return nil, err
	}
	power := func(scale, exponent float64) matrix.Matrix {
		scaled := components.Axes.Clone()
		for i, variance := range components.Variances {
			vector.Scale(
				scaled.Row(i), scaled.Row(i), float32(scale*math.Pow(variance+inputNoise*inputNoise, exponent)),
			)
		}
		return matrix.Product(components.Axes.T(), scaled)
	}
	x, held := matrix.New(clean.Rows, clean.Cols), (clean.Rows+9)/10
	d := &Data{
		x.RowRange(held, x.Rows),
		x.RowRange(0, held),
		components.Axes,
		power(1, -0.5),
		power(1, 0.5),
		power(inputNoise*inputNoise, -1),
	}
	const block = 1024
	seed := rng.Uint64()
	parallel.Ranges(x.Rows, block, func(lo, hi int) {
		rng, dst := rand.New(rand.NewPCG(seed, uint64(lo))), x.RowRange(lo, hi)
		switch {
		case ctx.Err() != nil:
		case gaussian:
			random.FillNormal(rng, dst.Data[:dst.Rows*dst.Cols], 1)
		default:
			noisy := random.Matrix(rng, dst.Rows, dst.Cols, inputNoise)
			for i := range noisy.Rows {
				vector.Add(noisy.Row(i), noisy.Row(i), clean.Row(lo+i))
				vector.Sub(noisy.Row(i), noisy.Row(i), components.Mean)
			}
			matrix.Mul(dst, noisy, d.whiten)
		}
	})
	return d, ctx.Err()
}
