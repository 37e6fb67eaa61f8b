package retinafilter

import (
	"fmt"

	"peel/app/figure"
	"peel/models/retina/ganglion"
)

var (
	frequencyAxis = figure.Axis{
		Label: "Frequency",
		Unit:  "cycles/degree",
		Log:   true,
		Min:   0.05,
		Max:   ganglion.MaxFrequency,
	}
	frequencies = figure.Logspace(frequencyAxis.Min, frequencyAxis.Max, 160)
)

func light(luminance float64) string { return fmt.Sprintf("%g cd/m²", luminance) }
