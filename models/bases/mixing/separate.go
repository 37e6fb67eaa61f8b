package mixing

import (
	"context"
	"errors"
	"math/rand/v2"

	"peel/models/bases/ica"
	"peel/models/numeric/matrix"
	"peel/models/numeric/parallel"
	"peel/models/statistics/orthogonal"
	"peel/models/statistics/pca"
	"peel/models/statistics/stats"
)

// ErrOneSource is the error for mixtures that are multiples of each other.
var ErrOneSource = errors.New("the two mixtures are the same signal, so there is nothing to separate")

// Separate estimates the mixing matrix from pairs in random order, one per row.
// It whitens them and lets a method, such as ica.FastICA or ica.FOBI, choose the
// rotation. The estimate unmixes to unit variance.
func Separate(
	ctx context.Context, rng *rand.Rand, mixtures matrix.Matrix, method ica.Method, options ica.Options,
) (Matrix, error) {
	components, err := pca.Fit(ctx, mixtures)
	if err != nil {
		return Matrix{}, err
	}
	if components.Rank() < 2 {
		return Matrix{}, ErrOneSource
	}
	white := components.Whitening(2)
	z := white.Apply(mixtures)
	start := orthogonal.Random(rng, 2, 2)
	w, err := method(ctx, z, start, options)
	if err != nil {
		return Matrix{}, err
	}
	basis, err := ica.Basis(w, white)
	if err != nil {
		return Matrix{}, err
	}
	return fromRows(basis), nil
}

// PCA is the method that does not rotate. Its axes are at right angles, whatever the sources.
func PCA(context.Context, matrix.Matrix, matrix.Matrix, ica.Options) (matrix.Matrix, error) {
	return matrix.Identity(2), nil
}

// Project returns each row's coordinate along a direction in degrees.
func Project(pairs matrix.Matrix, degrees float64) []float32 {
	u := Unit(degrees)
	direction := matrix.View(1, 2, []float32{float32(u.X), float32(u.Y)})
	return matrix.Product(direction, pairs.T()).Data
}

// Pursue returns the kurtosis of the projection at each angle. Sums are more
// Gaussian than their terms, so its extremes lie along the sources (Friedman &
// Tukey 1974).
func Pursue(pairs matrix.Matrix, degrees []float64) []float64 {
	kurtosis := make([]float64, len(degrees))
	parallel.Each(len(degrees), func(i int) {
		projection := Project(pairs, degrees[i])
		kurtosis[i] = stats.Describe(projection).Kurtosis
	})
	return kurtosis
}
