package bases

import (
	"peel/app/lesson"
	"peel/models/statistics/stats"
)

// Outputs declares what View.Values gives, followed by a lesson's own values.
func Outputs(own []lesson.Output) []lesson.Output {
	shared := []lesson.Output{
		{
			Name:  "gabor_r2",
			Label: "Median R² of the Gabor fits",
		},
		{
			Name:  "shape_nx",
			Label: "Median envelope width",
			Unit:  "periods",
			Only:  "when some tile is close to a centred Gabor function",
		},
		{
			Name:  "shape_ny",
			Label: "Median envelope length",
			Unit:  "periods",
			Only:  "when some tile is close to a centred Gabor function",
		},
	}
	return append(shared, own...)
}

// Values returns the measures of the tiles' shapes.
func (v View) Values() map[string]float64 {
	values := map[string]float64{"gabor_r2": v.MedianR2()}
	nx, ny := v.shapes()
	if nx != nil {
		values["shape_nx"] = stats.Median(nx)
		values["shape_ny"] = stats.Median(ny)
	}
	return values
}
