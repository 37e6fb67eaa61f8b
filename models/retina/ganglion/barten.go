package ganglion

import (
	"math"

	"gonum.org/v1/gonum/floats"
)

// Barten returns human contrast sensitivity by Barten's (2004) formula, for a
// grating 10° wide. It is a fit to measurements, and no measurement itself.
func Barten(luminance float64) func(f float64) float64 {
	const width = 10
	blur, dimness := 0.0016*math.Pow(1+100/luminance, 0.08), 63/math.Pow(luminance, 0.83)
	return func(f float64) float64 {
		return 5200 * math.Exp(-blur*f*f) / math.Sqrt((1+144.0/(width*width)+0.64*f*f)*(dimness-1/math.Expm1(-0.02*f*f)))
	}
}

// BartenError returns the RMS difference, in decades, between the filters'
// sensitivities and Barten's. It counts log-spaced frequencies from 0.3 cycle per
// degree up, where people see a contrast of 20%. Sensitivities below 1, which
// would need more than full contrast, count as 1.
func BartenError(filters ...Filter) float64 {
	var squares, count float64
	for _, r := range filters {
		human := Barten(r.Luminance)
		for _, f := range floats.LogSpan(make([]float64, 60), 0.3, MaxFrequency) {
			s := human(f)
			if s >= 5 {
				difference := math.Log10(max(r.Sensitivity(f), 1) / s)
				squares, count = squares+difference*difference, count+1
			}
		}
	}
	return math.Sqrt(squares / count)
}
