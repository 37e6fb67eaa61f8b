package gengauss

import (
	"fmt"
	"math"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"peel/models/numeric/random"
)

func Example() {
	for _, p := range []float64{2, 1, 0.5} {
		fmt.Printf("p = %g has kurtosis %.1f\n", p, Kurtosis(p))
	}
	// Output:
	// p = 2 has kurtosis 3.0
	// p = 1 has kurtosis 6.0
	// p = 0.5 has kurtosis 25.2
}

func TestDensityIsGaussianAtTwoAndLaplacianAtOne(t *testing.T) {
	for _, x := range []float64{-3, 0, 0.4, 7} {
		gaussian := WithVariance(2, 4).Density(x) / distuv.Normal{Sigma: 2}.Prob(x)
		laplacian := WithVariance(1, 8).Density(x) / distuv.Laplace{Scale: 2}.Prob(x)
		if math.Abs(gaussian-1)+math.Abs(laplacian-1) > 1e-12 {
			t.Errorf("at %g the ratios are %g and %g", x, gaussian, laplacian)
		}
	}
}

func TestFitAndKurtosisRecoverTheExponent(t *testing.T) {
	for _, want := range []Distribution{{0.3, 1e-4}, {0.7, 0.02}, {2, 1}, {4, 300}} {
		// |x/s|ᵖ is gamma distributed.
		gamma := distuv.Gamma{Alpha: 1 / want.Exponent, Beta: 1, Src: random.New(1, "fit")}
		x := make([]float32, 200_000)
		for i := range x {
			size := want.Scale * math.Pow(gamma.Rand(), 1/want.Exponent)
			sign := float64(i%2) - 0.5
			x[i] = float32(math.Copysign(size, sign))
		}
		got := Fit(x)
		if math.Abs(got.Exponent/want.Exponent-1) > 0.02 || math.Abs(got.Scale/want.Scale-1) > 0.1 {
			t.Errorf("fitted %+v, want %+v", got, want)
		}
		p := ExponentFor(Kurtosis(want.Exponent))
		if math.Abs(p/want.Exponent-1) > 1e-4 {
			t.Errorf("the kurtosis of p = %g gives %g", want.Exponent, p)
		}
	}
}

func TestZerosHaveAFiniteDensity(t *testing.T) {
	peak := Fit(make([]float32, 10)).Density(0)
	if math.IsNaN(peak) || math.IsInf(peak, 0) {
		t.Errorf("the density at 0 is %g", peak)
	}
}
