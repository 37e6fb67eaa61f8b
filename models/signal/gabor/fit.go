package gabor

import (
	"cmp"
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

// Options sets how a fit descends. A field left at zero takes its default.
type Options struct {
	// Steps is the most that one descent takes. The default is 25.
	Steps int
	// Settled is the gain in R² below which a descent stops. The default is 1e-5.
	Settled float64
	// Damping is that of the first step: more makes it shorter. The default is 0.1.
	Damping float64
}

// FitAll fits each row of tiles, a side×side patch of at most SpectrumSide, with the default Options.
func FitAll(ctx context.Context, tiles matrix.Matrix, side int) ([]Fit, error) {
	return Options{}.FitAll(ctx, tiles, side)
}

// FitAll is the function of that name, with these options.
func (o Options) FitAll(ctx context.Context, tiles matrix.Matrix, side int) ([]Fit, error) {
	o.Steps = cmp.Or(o.Steps, 25)
	o.Settled = cmp.Or(o.Settled, 1e-5)
	o.Damping = cmp.Or(o.Damping, 0.1)
	unit := tiles.Clone()
	fits := make([]Fit, tiles.Rows)
	patches.Normalize(unit)
	parallel.Ranges(tiles.Rows, 4, func(lo, hi int) {
		f := newFitter(side, o)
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
	padded := plane.New(SpectrumSide, SpectrumSide)
	padded.Paste(plane.Plane{W: side, H: side, Pix: patch}, image.Point{})
	return spectrum.Forward(padded).Power()
}

// guess takes the stripes from the peak of the spectrum, and the centre from
// the centroid of patch⁴.
func guess(patch []float32, side int) (g Gabor) {
	power := Power(patch, side)
	power.Data[0] = -1 // The mean has no stripes.
	peak := slices.Index(power.Data, slices.Max(power.Data))
	fx := float64(peak%power.Cols) / SpectrumSide
	fy := fourier.Frequency(peak/power.Cols, SpectrumSide)
	g.Angle = math.Atan2(fy, fx)
	g.Frequency = math.Hypot(fx, fy)
	total := 1e-30
	for y := range side {
		for x, v := range patch[y*side:][:side] {
			weight := float64(v * v * v * v)
			g.X += weight * float64(x)
			g.Y += weight * float64(y)
			total += weight
		}
	}
	g.X /= total
	g.Y /= total
	return g
}

// fit tries a small envelope and a large one.
func (f *fitter) fit(patch []float32) Fit {
	f.patch = patch
	g := guess(patch, f.side)
	side := float64(f.side)
	if vector.Dot(patch, patch) == 0 {
		return Fit{Gabor: f.limit(g)}
	}
	g.Width, g.Length = 1.5, 2.5
	small := f.descend(g)
	g.Width = side / 4
	g.Length = side / 3
	large := f.descend(g)
	if large.R2 > small.R2 {
		return large
	}
	return small
}

// descend is Levenberg and Marquardt's method, on the logarithms of the σ.
func (f *fitter) descend(g Gabor) Fit {
	// The amplitudes start at the patch's projections on the two waves.
	f.evaluate(g)
	project := func(wave []float32) float64 {
		energy := vector.Dot(wave, wave) + 1e-3
		return vector.Dot(wave, f.patch) / energy
	}
	g.Even = project(f.slopes.Row(byEven))
	g.Odd = project(f.slopes.Row(byOdd))

	misfit := f.evaluate(g)
	damping := f.options.Damping
	f.linearize(g)
	for range f.options.Steps {
		trial := f.step(g, damping)
		gain := misfit - f.evaluate(trial)
		if !(gain > 0) {
			damping *= 4
			continue
		}
		g = trial
		misfit -= gain
		damping /= 3
		if gain < f.options.Settled {
			break
		}
		f.linearize(g)
	}
	return Fit{Gabor: g, R2: max(1-misfit, 0)}
}

// step solves (JᵀJ + damping·diag JᵀJ)·δ = Jᵀ·residual, and returns g + δ.
func (f *fitter) step(g Gabor, damping float64) Gabor {
	d := &f.change
	for i := range parameters {
		for j := i; j < parameters; j++ {
			f.system[i*parameters+j] = float64(f.products.At(i, j))
		}
		diagonal := i*parameters + i
		f.system[diagonal] = (1+damping)*f.system[diagonal] + 1e-9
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
	g.X = clamp(g.X, -1, side)
	g.Y = clamp(g.Y, -1, side)
	g.Frequency = clamp(g.Frequency, 0.02, 0.6)
	g.Width = clamp(g.Width, 0.5, side)
	g.Length = clamp(g.Length, 0.5, side)
	return g
}
