package fourier

import (
	"math"
	"math/rand/v2"
	"testing"

	"peel/models/numeric/internal/looptest"
	"peel/models/numeric/matrix"

	"gonum.org/v1/gonum/dsp/fourier"
)

type size struct {
	rows int
	cols int
}

// tolerance grows as the transform's elements do.
func (s size) tolerance() float64 { return 2e-6 * math.Sqrt(float64(s.rows*s.cols)) }

// gonumFFT transforms the rows and transposes, twice.
func gonumFFT(c Complex) Complex {
	for range 2 {
		c = c.Clone()
		plan := fourier.NewCmplxFFT(c.Re.Cols)
		line := make([]complex128, c.Re.Cols)
		for i := range c.Re.Rows {
			for j := range line {
				line[j] = complex(float64(c.Re.At(i, j)), float64(c.Im.At(i, j)))
			}
			for j, v := range plan.Coefficients(line, line) {
				c.Re.Set(i, j, float32(real(v)))
				c.Im.Set(i, j, float32(imag(v)))
			}
		}
		c.Re = matrix.FromDense(c.Re.Dense().T())
		c.Im = matrix.FromDense(c.Im.Dense().T())
	}
	return c
}

func complexDistance(a, b Complex) float64 {
	return max(looptest.Distance(a.Re, b.Re), looptest.Distance(a.Im, b.Im))
}

func eachSize(t *testing.T, test func(t *testing.T, rng *rand.Rand, s size)) {
	sizes := []size{
		{1, 1},
		{1, 4096},
		{3000, 1},
		{1, 1009},
		{499, 1},
		{2, 2},
		{683, 20},
		{35, 257},
		{256, 300},
		{3, 1366},
		{154, 106},
		{32, 1504},
	}
	for n := 1; n <= 66; n++ {
		sizes = append(sizes, size{n, 67 - n})
	}
	looptest.EachVariant(t, func(t *testing.T, rng *rand.Rand) {
		for _, s := range sizes {
			test(t, rng, s)
		}
	})
}

func TestFFTMatchesGonumAndInverts(t *testing.T) {
	eachSize(t, func(t *testing.T, rng *rand.Rand, s size) {
		re, reIntact := looptest.Framed(rng, s.rows, s.cols)
		im, imIntact := looptest.Framed(rng, s.rows, s.cols)
		c := Complex{re, im}
		original := c.Clone()
		FFT(c)
		d := complexDistance(c, gonumFFT(original))
		if !looptest.Within(d, s.tolerance()) {
			t.Fatalf("%v: off by %g", s, d)
		}
		InverseFFT(c)
		d = complexDistance(c, original)
		if !looptest.Within(d, 3e-6) || !reIntact() || !imIntact() {
			t.Fatalf("%v: came back off by %g, or wrote outside", s, d)
		}
	})
}

func TestRealFFTMatchesGonumAndInverts(t *testing.T) {
	eachSize(t, func(t *testing.T, rng *rand.Rand, s size) {
		m, _ := looptest.Framed(rng, s.rows, s.cols)
		half := RealFFT(m)
		whole := gonumFFT(Complex{m, matrix.New(s.rows, s.cols)})
		d := complexDistance(half, whole.block(0, 0, s.rows, s.cols/2+1))
		if !looptest.Within(d, s.tolerance()) {
			t.Fatalf("%v: off by %g", s, d)
		}
		// No real matrix has an imaginary mean, so it must not leak into the result.
		half.Im.Data[0] = 5
		d = looptest.Distance(InverseRealFFT(half, s.cols), m)
		if !looptest.Within(d, 3e-6) {
			t.Fatalf("%v: came back off by %g", s, d)
		}
	})
}

func TestLeavingOutColumnsIsTheSameAsZeroingThem(t *testing.T) {
	eachSize(t, func(t *testing.T, rng *rand.Rand, s size) {
		m, _ := looptest.Framed(rng, s.rows, s.cols)
		few := NewComplex(s.rows, 1+rng.IntN(s.cols/2+1))
		RealFFTInto(few, m)
		zeroed := NewComplex(s.rows, s.cols/2+1)
		zeroed.set(RealFFT(m).block(0, 0, s.rows, few.Re.Cols))
		InverseRealFFTInto(m, few)
		d := looptest.Distance(m, InverseRealFFT(zeroed, s.cols))
		if !looptest.Within(d, 3e-6) {
			t.Fatalf("%v, %d columns: off by %g", s, few.Re.Cols, d)
		}
	})
}

func TestPlanCacheIsBounded(t *testing.T) {
	for _, n := range []int{planBudget / 2, planBudget / 4, planBudget / 8 * 3} {
		planFor(n)
	}
	total := 0
	for n := range plans.byLength {
		total += n
	}
	if total > planBudget {
		t.Errorf("holds plans of total length %d", total)
	}
}

func TestSmoothSizeSkipsLargePrimes(t *testing.T) {
	for n, want := range map[int]int{0: 1, 7: 8, 100: 100, 683: 720, 1025: 1080} {
		got := SmoothSize(n)
		if got != want {
			t.Errorf("SmoothSize(%d) = %d, want %d", n, got, want)
		}
	}
}
