package ganglion

import (
	"math"

	"gonum.org/v1/gonum/floats"
)

// Barten returns human contrast sensitivity by Barten's (2004) formula, for a
// grating 10° wide. It is a fit to measurements, and no measurement itself.
func Barten(luminance float64) func(f float64) float64 {
	const width = 10
	blur := 0.0016 * math.Pow(1+100/luminance, 0.08)
	dimness := 63 / math.Pow(luminance, 0.83)
	return func(f float64) float64 {
		optics := math.Exp(-blur * f * f)
		integration := 1 + 144.0/(width*width) + 0.64*f*f
		noise := dimness - 1/math.Expm1(-0.02*f*f)
		return 5200 * optics / math.Sqrt(integration*noise)
	}
}

// BartenError returns the RMS difference, in decades, between the filters'
// sensitivities and Barten's. It counts log-spaced frequencies from 0.3 cycle per
// degree up, where people see a contrast of 20%. Sensitivities below 1, which
// would need more than full contrast, count as 1.
func BartenError(filters ...Filter) float64 {
	const leastSensitivity = 5
	frequencies := floats.LogSpan(make([]float64, 60), 0.3, MaxFrequency)
	var squares, count float64
	for _, filter := range filters {
		barten := Barten(filter.Luminance)
		for _, f := range frequencies {
			human := barten(f)
			if human >= leastSensitivity {
				model := max(filter.Sensitivity(f), 1)
				difference := math.Log10(model / human)
				squares += difference * difference
				count++
			}
		}
	}
	return math.Sqrt(squares / count)
}
