package gabor

import (
	"context"
	"image"
	"math"
	"slices"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/blas64"
	"gonum.org/v1/gonum/lapack/lapack64"

	"peel/models/numeric/fourier"
	"peel/models/numeric/matrix"
	"peel/models/numeric/parallel"
	"peel/models/numeric/vector"
	"peel/models/signal/patches"
	"peel/models/signal/plane"
	"peel/models/signal/spectrum"
)

// FitAll fits each row of tiles, a side×side patch of at most SpectrumSide.
func FitAll(ctx context.Context, tiles matrix.Matrix, side int) ([]Fit, error) {
	unit, fits := tiles.Clone(), make([]Fit, tiles.Rows)
	patches.Normalize(unit)
	parallel.Ranges(tiles.Rows, 4, func(lo, hi int) {
		f := newFitter(side)
		for i := lo; i < hi && ctx.Err() == nil; i++ {
			fits[i] = f.fit(unit.Row(i))
		}
	})
	return fits, ctx.Err()
}

// SpectrumSide is the size to which Power pads a patch.
const SpectrumSide = 32

// Power returns a patch's power spectrum, laid out as a spectrum.Transform.
func Power(patch []float32, side int) matrix.Matrix {
	padded := plane.New(SpectrumSide, SpectrumSide).Paste(plane.Plane{W: side, H: side, Pix: patch}, image.Point{})
	return spectrum.Forward(padded).Power()
}

// guess takes the stripes from the peak of the spectrum, and the centre from
// the centroid of patch⁴.
func guess(patch []float32, side int) (g Gabor) {
	power := Power(patch, side)
	power.Data[0] = -1
	peak := slices.Index(power.Data, slices.Max(power.Data))
	fx, fy := float64(peak%power.Cols)/SpectrumSide, fourier.Frequency(peak/power.Cols, SpectrumSide)
	g.Angle, g.Frequency = math.Atan2(fy, fx), math.Hypot(fx, fy)
	total := 1e-30
	for y := range side {
		for x, v := range patch[y*side:][:side] {
			weight := float64(v * v * v * v)
			g.X, g.Y, total = g.X+weight*float64(x), g.Y+weight*float64(y), total+weight
		}
	}
	g.X, g.Y = g.X/total, g.Y/total
	return g
}

// fit tries a small envelope and a large one.
func (f *fitter) fit(patch []float32) Fit {
	f.patch = patch
	g, side := guess(patch, f.side), float64(f.side)
	if vector.Dot(patch, patch) == 0 {
		return Fit{Gabor: f.limit(g)}
	}
	g.Width, g.Length = 1.5, 2.5
	small := f.descend(g)
	g.Width, g.Length = side/4, side/3
	large := f.descend(g)
	if large.R2 > small.R2 {
		return large
	}
	return small
}

// descend is Levenberg and Marquardt's method, on the logarithms of the σ.
func (f *fitter) descend(g Gabor) Fit {
	const steps, settled = 25, 1e-5
	f.evaluate(g)
	project := func(wave []float32) float64 { return vector.Dot(wave, f.patch) / (vector.Dot(wave, wave) + 1e-3) }
	g.Even, g.Odd = project(f.slopes.Row(byEven)), project(f.slopes.Row(byOdd))
	misfit, damping := f.evaluate(g), 0.1
	f.linearize(g)
	for range steps {
		trial := f.step(g, damping)
		gain := misfit - f.evaluate(trial)
		if !(gain > 0) {
			damping *= 4
			continue
		}
		g, misfit, damping = trial, misfit-gain, damping/3
		if gain < settled {
			break
		}
		f.linearize(g)
	}
	return Fit{g, max(1-misfit, 0)}
}

// step solves (JᵀJ + damping·diag JᵀJ)·δ = Jᵀ·residual, and returns g + δ.
func (f *fitter) step(g Gabor, damping float64) Gabor {
	d := &f.change
	for i := range parameters {
		for j := i; j < parameters; j++ {
			f.system[i*parameters+j] = float64(f.products.At(i, j))
		}
		f.system[i*parameters+i] = (1+damping)*f.system[i*parameters+i] + 1e-9
		d[i] = float64(f.products.At(i, residual))
	}
	factor, ok := lapack64.Potrf(blas64.Symmetric{
		Uplo:   blas.Upper,
		N:      parameters,
		Stride: parameters,
		Data:   f.system[:],
	})
	if !ok {
		return g
	}
	change := blas64.Vector{N: parameters, Inc: 1, Data: d[:]}
	blas64.Trsv(blas.Trans, factor, change)
	blas64.Trsv(blas.NoTrans, factor, change)
	sin, cos := math.Sincos(g.Angle)
	return f.limit(Gabor{
		X:         g.X + d[byU]*cos - d[byV]*sin,
		Y:         g.Y + d[byU]*sin + d[byV]*cos,
		Angle:     g.Angle + d[byAngle],
		Frequency: g.Frequency + d[byFrequency],
		Width:     g.Width * math.Exp(d[byLogWidth]),
		Length:    g.Length * math.Exp(d[byLogLength]),
		Even:      g.Even + d[byEven],
		Odd:       g.Odd + d[byOdd],
	})
}

// limit keeps a Gabor function to what the patch can show.
func (f *fitter) limit(g Gabor) Gabor {
	clamp := func(v, lo, hi float64) float64 { return min(max(v, lo), hi) }
	side := float64(f.side)
	g.X, g.Y, g.Frequency = clamp(g.X, -1, side), clamp(g.Y, -1, side), clamp(g.Frequency, 0.02, 0.6)
	g.Width, g.Length = clamp(g.Width, 0.5, side), clamp(g.Length, 0.5, side)
	return g
}
