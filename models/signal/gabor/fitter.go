package gabor

import (
	"math"
	"math/cmplx"

	"peel/models/numeric/matrix"
	"peel/models/numeric/vector"
)

// The rows of fitter.slopes: the function's derivative by each parameter, then
// the residual. The centre moves along u and v.
const (
	byU = iota
	byV
	byAngle
	byFrequency
	byLogWidth
	byLogLength
	byEven
	byOdd
	residual
	parameters = residual
)

// fitter evaluates a Gabor function and its derivatives on all the pixels of a
// patch at once. Each slice holds one number for every pixel.
type fitter struct {
	options Options
	side    int
	patch   []float32

	columns  []float32 // each pixel's x
	rows     []float32 // each pixel's y
	u        []float32 // in units of σx
	v        []float32 // in units of σy
	envelope []float32
	value    []float32

	waveAcross [][2]float32 // a cosine and a sine for each column

	slopes   matrix.Matrix
	products matrix.Matrix // of each row of slopes with each later one
	system   [parameters * parameters]float64
	change   [parameters]float64
}

func newFitter(side int, options Options) *fitter {
	pixels := matrix.New(6, side*side)
	f := &fitter{
		options:    options,
		side:       side,
		columns:    pixels.Row(0),
		rows:       pixels.Row(1),
		u:          pixels.Row(2),
		v:          pixels.Row(3),
		envelope:   pixels.Row(4),
		value:      pixels.Row(5),
		waveAcross: make([][2]float32, side),
		slopes:     matrix.New(parameters+1, side*side),
		products:   matrix.New(parameters+1, parameters+1),
	}
	for i := range f.columns {
		f.columns[i] = float32(i % side)
		f.rows[i] = float32(i / side)
	}
	return f
}

// evaluate returns g's squared error, and keeps its terms for linearize.
func (f *fitter) evaluate(g Gabor) float64 {
	sin, cos := math.Sincos(g.Angle)
	coordinate := func(dst []float32, right, down float64) {
		vector.Affine(dst, f.columns, float32(right), float32(-right*g.X-down*g.Y))
		vector.AddScaled(dst, f.rows, float32(down))
	}
	coordinate(f.u, cos/g.Width, sin/g.Width)
	coordinate(f.v, -sin/g.Length, cos/g.Length)
	vector.MulElem(f.envelope, f.u, f.u)
	vector.MulAdd(f.envelope, f.v, f.v)
	vector.Clamp(f.envelope, f.envelope, 0, 50) // Products of smaller values would be slow subnormals.
	vector.Scale(f.envelope, f.envelope, -0.5)
	vector.Exp(f.envelope, f.envelope)

	even := f.slopes.Row(byEven)
	odd := f.slopes.Row(byOdd)
	f.paintStripes(g, sin, cos, even, odd)
	vector.MulElem(even, even, f.envelope)
	vector.MulElem(odd, odd, f.envelope)

	vector.Scale(f.value, even, float32(g.Even))
	vector.AddScaled(f.value, odd, float32(g.Odd))
	misfit := f.slopes.Row(residual)
	vector.Sub(misfit, f.patch, f.value)
	return vector.Dot(misfit, misfit)
}

// paintStripes sets even + i·odd to exp(2πi·f·u), given the sine and cosine of g's angle.
// That is a wave across times a wave down, each a geometric series.
func (f *fitter) paintStripes(g Gabor, sin, cos float64, even, odd []float32) {
	k := 2 * math.Pi * g.Frequency
	wave := complex(1, 0)
	turn := cmplx.Rect(1, k*cos)
	for x := range f.waveAcross {
		f.waveAcross[x] = [2]float32{float32(real(wave)), float32(imag(wave))}
		wave *= turn
	}
	wave = cmplx.Rect(1, -k*(g.X*cos+g.Y*sin))
	turn = cmplx.Rect(1, k*sin)
	for y := range f.side {
		re := float32(real(wave))
		im := float32(imag(wave))
		evenRow := even[y*f.side:][:len(f.waveAcross)]
		oddRow := odd[y*f.side:][:len(f.waveAcross)]
		for x, across := range f.waveAcross {
			evenRow[x] = re*across[0] - im*across[1]
			oddRow[x] = re*across[1] + im*across[0]
		}
		wave *= turn
	}
}

// linearize fills products with JᵀJ and Jᵀ·residual at g, the last function evaluated.
func (f *fitter) linearize(g Gabor) {
	row := f.slopes.Row
	width := float32(g.Width)
	length := float32(g.Length)
	byPhase := row(byFrequency)
	vector.Scale(byPhase, row(byEven), float32(2*math.Pi*g.Odd))
	vector.AddScaled(byPhase, row(byOdd), float32(-2*math.Pi*g.Even))

	vector.MulElem(row(byU), f.value, f.u)
	vector.MulElem(row(byLogWidth), row(byU), f.u)
	vector.Scale(row(byU), row(byU), 1/width)
	vector.AddScaled(row(byU), byPhase, float32(-g.Frequency))

	vector.MulElem(row(byV), f.value, f.v)
	vector.MulElem(row(byLogLength), row(byV), f.v)
	vector.Scale(row(byV), row(byV), 1/length)

	// Turning the function moves each pixel by (v, −u).
	vector.Scale(f.u, f.u, width)
	vector.Scale(f.v, f.v, -length)
	vector.MulElem(row(byAngle), row(byU), f.v)
	vector.MulAdd(row(byAngle), row(byV), f.u)
	vector.MulElem(row(byFrequency), byPhase, f.u)

	for i := range parameters {
		for j := i; j <= residual; j++ {
			product := vector.Dot(row(i), row(j))
			f.products.Set(i, j, float32(product))
		}
	}
}
