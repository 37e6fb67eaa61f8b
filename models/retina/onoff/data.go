package onoff

import (
	"context"
	"math"
	"math/rand/v2"

	"peel/models/numeric/matrix"
	"peel/models/numeric/parallel"
	"peel/models/numeric/random"
	"peel/models/numeric/vector"
	"peel/models/statistics/pca"
)

// Data holds noisy patches, whitened by T = (C + σ²)^(−½), where C is the clean
// patches' covariance and σ the deviation of the input noise.
type Data struct {
	// Train is for learning.
	Train matrix.Matrix
	// Test, a tenth of the patches, is for scoring.
	Test matrix.Matrix
	// Components are the clean patches' principal components, as rows.
	Components matrix.Matrix

	whiten matrix.Matrix // T
	colour matrix.Matrix // T⁻¹
	noise  matrix.Matrix // the whitened noise's covariance, D = σ²T²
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
	noiseVariance := inputNoise * inputNoise
	// power returns scale·(C + σ²)^exponent.
	power := func(scale, exponent float64) matrix.Matrix {
		scaled := components.Axes.Clone()
		for i, variance := range components.Variances {
			gain := scale * math.Pow(variance+noiseVariance, exponent)
			vector.Scale(scaled.Row(i), scaled.Row(i), float32(gain))
		}
		return matrix.Product(components.Axes.T(), scaled)
	}
	x := matrix.New(clean.Rows, clean.Cols)
	heldOut := (clean.Rows + 9) / 10
	d := &Data{
		Train:      x.RowRange(heldOut, x.Rows),
		Test:       x.RowRange(0, heldOut),
		Components: components.Axes,
		whiten:     power(1, -0.5),
		colour:     power(1, 0.5),
		noise:      power(noiseVariance, -1),
	}

	const block = 1024
	seed := rng.Uint64()
	parallel.Ranges(x.Rows, block, func(lo, hi int) {
		if ctx.Err() != nil {
			return
		}
		// Each block draws its own numbers, so the order of the blocks does not matter.
		rng := rand.New(rand.NewPCG(seed, uint64(lo)))
		dst := x.RowRange(lo, hi)
		if gaussian {
			random.FillNormal(rng, dst.Data[:dst.Rows*dst.Cols], 1)
			return
		}
		noisy := random.Matrix(rng, dst.Rows, dst.Cols, inputNoise)
		for i := range noisy.Rows {
			patch := noisy.Row(i)
			vector.Add(patch, patch, clean.Row(lo+i))
			vector.Sub(patch, patch, components.Mean)
		}
		matrix.Mul(dst, noisy, d.whiten)
	})
	return d, ctx.Err()
}
