package pyramid

import (
	"math"

	"peel/models/numeric/matrix"
	"peel/models/numeric/vector"
)

// ring is the part of a scale's filters that its orientations share. It covers
// the non-negative frequencies at which they can be non-zero.
type ring struct {
	// across is the horizontal frequency of each column.
	across []float32
	// profile is B(r).
	profile matrix.Matrix
	// reciprocal is 1/r.
	reciprocal matrix.Matrix
}

// reach counts the frequencies k/n from 0 that are below a scale's 2f₀.
func reach(n, scale int) int {
	if scale == HighPass {
		return n/2 + 1
	}
	return (n-1)>>(scale+1) + 1
}

func (b *Bank) newRing(scale int) ring {
	rows := reach(b.H, scale)
	cols := reach(b.W, scale)
	r := ring{
		across:     make([]float32, cols),
		profile:    matrix.New(rows, cols),
		reciprocal: matrix.New(rows, cols),
	}
	squares := make([]float32, cols)
	ones := make([]float32, cols)
	octaves := make([]float32, cols)
	for x := range cols {
		fx := float64(x) / float64(b.W)
		r.across[x] = float32(fx)
		squares[x] = float32(fx * fx)
		ones[x] = 1
	}
	// The high-pass band stays at 1 above its peak, and the low-pass band below.
	lowest := float32(-1)
	highest := float32(1)
	switch scale {
	case HighPass:
		highest = 0
	case b.Scales:
		lowest = 0
	}
	peak := Band{Scale: scale}.Frequency()
	for y := range rows {
		const nearZero = 1e-20
		fy := float64(y) / float64(b.H)
		radii := r.reciprocal.Row(y)
		vector.Affine(radii, squares, 1, float32(fy*fy+nearZero))
		vector.Sqrt(radii, radii)
		vector.Scale(octaves, radii, float32(1/peak))
		vector.Div(radii, ones, radii) // The row now holds 1/r.
		vector.Log(octaves, octaves)
		vector.Scale(octaves, octaves, math.Log2E)
		vector.Clamp(octaves, octaves, lowest, highest)
		quarterCosine(r.profile.Row(y), octaves)
	}
	return r
}

// quarterCosine sets dst to cos(½πt) for |t| ≤ 1, and overwrites t. It sums the
// Taylor series of cos(½πt)/(1 − t²), so that it is exactly 0 at both ends.
func quarterCosine(dst, t []float32) {
	vector.MulElem(t, t, t)
	vector.Affine(dst, t, -4.6466e-7, 2.47373828e-5)
	for _, c := range [...]float32{-8.94522892e-4, 1.99689579e-2, -2.33700550e-1, 1} {
		vector.MulElem(dst, dst, t)
		vector.Affine(dst, dst, 1, c)
	}
	vector.Affine(t, t, -1, 1)
	vector.MulElem(dst, dst, t)
}

// eachRow calls use on each row of frequencies ky/H that a band can pass, from
// horizontal frequency 0 up. It gives scale·B·cos^(K−1)(φ − θ) and cos(φ − θ),
// which use may overwrite.
func (b *Bank) eachRow(band Band, scale float64, use func(ky int, gains, cosines []float32)) {
	r := b.rings[band.Scale-HighPass]()
	count := b.count(band.Scale)
	// Rows run downwards, so an anticlockwise angle is negative.
	sin, cos := math.Sincos(-math.Pi * float64(band.Orientation) / float64(count))
	cols := len(r.across)
	cosines := make([]float32, cols)
	gains := make([]float32, cols)
	mirrored := make([]float32, cols)
	// fill sets the elements of dst from column first on.
	fill := func(dst []float32, ky, first int) {
		y := max(ky, -ky)
		dst = dst[first:]
		cosines := cosines[first:]
		// cos(φ − θ) = (fx·cos θ + fy·sin θ)/r.
		vertical := sin * float64(ky) / float64(b.H)
		vector.Affine(cosines, r.across[first:], float32(cos), float32(vertical))
		vector.MulElem(cosines, cosines, r.reciprocal.Row(y)[first:])
		vector.Scale(dst, r.profile.Row(y)[first:], float32(scale))
		for range count - 1 {
			vector.MulElem(dst, dst, cosines)
		}
	}
	for ky := 1 - r.profile.Rows; ky < r.profile.Rows && 2*ky < b.H; ky++ {
		fill(gains, ky, 0)
		if band.Scale == HighPass && count > 1 {
			// Frequencies +½ and −½ are one sample, which takes their mean power.
			shared := b.firstNyquist(ky)
			fill(mirrored, -ky, shared)
			for x := shared; x < cols; x++ {
				both := math.Hypot(float64(gains[x]), float64(mirrored[x]))
				gains[x] = float32(both / math.Sqrt2)
			}
			vector.Abs(gains, gains)
		}
		use(ky, gains, cosines)
	}
}

// firstNyquist returns the column of row ky from which a frequency is ½.
func (b *Bank) firstNyquist(ky int) int {
	if -2*ky == b.H {
		return 0
	}
	return (b.W + 1) / 2
}
