package auditory

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/numeric/matrix"
	"peel/models/signal/wave"
	"peel/models/statistics/stats"
)

// ringing is the frequency in Hz below which 10 ms is too short for a kernel to ring down.
const ringing = 500

// description sums up the kernels' shapes.
type description struct {
	shapes []wave.Shape
	// order lists the kernels by rising frequency.
	order []int
	// asymmetry and overERB are medians over the kernels above ringing, or those of the highest if none is.
	asymmetry float64
	overERB   float64
	// slope is that of log bandwidth against log frequency, over all kernels.
	slope float64
}

func (s *snapshot) describe(j *lesson.Job) (description, error) {
	type key struct{}
	return lesson.Derived(j, key{}, func(*lesson.Job) (description, error) {
		return describeKernels(s.kernels), nil
	})
}

func describeKernels(kernels matrix.Matrix) (d description) {
	var logCentres, logBandwidths []float64
	for k := range kernels.Rows {
		shape := wave.Describe(kernels.Row(k))
		d.shapes = append(d.shapes, shape)
		d.order = append(d.order, k)
		logCentres = append(logCentres, math.Log(shape.Centre))
		logBandwidths = append(logBandwidths, math.Log(shape.Bandwidth))
	}
	slices.SortStableFunc(d.order, func(a, b int) int { return cmp.Compare(logCentres[a], logCentres[b]) })
	if slices.Min(logCentres) < slices.Max(logCentres) {
		_, d.slope = stat.LinearRegression(logCentres, logBandwidths, nil, false)
	}

	var asymmetries, ratios []float64
	for _, k := range slices.Backward(d.order) {
		shape := d.shapes[k]
		if shape.Centre > ringing || ratios == nil {
			asymmetries = append(asymmetries, shape.Asymmetry)
			ratios = append(ratios, shape.Bandwidth/wave.ERB(shape.Centre))
		}
	}
	d.asymmetry = stats.Median(asymmetries)
	d.overERB = stats.Median(ratios)
	return d
}

// typical names what the medians describe.
func (d description) typical() string {
	top := d.order[len(d.order)-1]
	if d.shapes[top].Centre <= ringing {
		return "the highest kernel"
	}
	return fmt.Sprintf("the median kernel above %d Hz", ringing)
}

// frequencyAxis holds every kernel's centre frequency.
var frequencyAxis = figure.Axis{
	Label: "Frequency",
	Unit:  "Hz",
	Log:   true,
	Min:   60,
	Max:   wave.Rate / 2,
	Ticks: figure.TicksAt("%g", 100, 300, 1000, 3000),
}
