package kernel

import (
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/dsp/fourier"
)

func gonumFFT(c Complex) Complex {
	for range 2 {
		c = c.Clone()
		plan, line := fourier.NewCmplxFFT(c.Re.Cols), make([]complex128, c.Re.Cols)
		for i := range c.Re.Rows {
			for j := range line {
				line[j] = complex(float64(c.Re.At(i, j)), float64(c.Im.At(i, j)))
			}
			for j, v := range plan.Coefficients(line, line) {
				c.Re.Set(i, j, float32(real(v)))
				c.Im.Set(i, j, float32(imag(v)))
			}
		}
		c = Complex{FromDense(c.Re.Dense().T()), FromDense(c.Im.Dense().T())}
	}
	return c
}

func complexDistance(a, b Complex) float64 { return max(distance(a.Re, b.Re), distance(a.Im, b.Im)) }

func eachFourierSize(t *testing.T, test func(t *testing.T, rng *rand.Rand, rows, cols int, tolerance float64)) {
	eachVariant(t, func(t *testing.T, rng *rand.Rand) {
		sizes := [][2]int{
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
		}
		for n := 1; n <= 66; n++ {
			sizes = append(sizes, [2]int{n, 67 - n})
		}
		for _, size := range sizes {
			test(t, rng, size[0], size[1], 2e-6*math.Sqrt(float64(size[0]*size[1])))
		}
	})
}

func TestFFTMatchesGonumAndInverts(t *testing.T) {
	eachFourierSize(t, func(t *testing.T, rng *rand.Rand, rows, cols int, tolerance float64) {
		re, reIntact := framed(rng, rows, cols)
		im, imIntact := framed(rng, rows, cols)
		c := Complex{re, im}
		original := c.Clone()
		FFT(c)
		if d := complexDistance(c, gonumFFT(original)); !within(d, tolerance) {
			t.Fatalf("%d×%d: off by %g", rows, cols, d)
		}
		InverseFFT(c)
		if d := complexDistance(c, original); !within(d, 3e-6) || !reIntact() || !imIntact() {
			t.Fatalf("%d×%d: came back off by %g, or wrote outside", rows, cols, d)
		}
	})
}

func TestRealFFTMatchesGonumAndInverts(t *testing.T) {
	eachFourierSize(t, func(t *testing.T, rng *rand.Rand, rows, cols int, tolerance float64) {
		m, _ := framed(rng, rows, cols)
		half := RealFFT(m)
		if d := complexDistance(half, gonumFFT(Complex{m, NewMatrix(rows, cols)}).block(0, 0, rows, cols/2+1)); !within(d, tolerance) {
			t.Fatalf("%d×%d: off by %g", rows, cols, d)
		}
		// No real matrix has an imaginary mean, so it must not leak into the result.
		half.Im.Data[0] = 5
		if d := distance(InverseRealFFT(half, cols), m); !within(d, 3e-6) {
			t.Fatalf("%d×%d: came back off by %g", rows, cols, d)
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
