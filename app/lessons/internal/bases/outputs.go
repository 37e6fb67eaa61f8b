package bases

import (
	"peel/app/lesson"
	"peel/models/bases/shapes"
	"peel/models/statistics/stats"
)

// Outputs declares what View.Values gives, followed by a lesson's own values.
func Outputs(own []lesson.Output) []lesson.Output {
	const someShape = "when some tile is close to a centred Gabor function"
	shared := []lesson.Output{
		{
			Name:  "gabor_r2",
			Label: "Median R² of the Gabor fits",
		},
		{
			Name:  "shape_nx",
			Label: "Median envelope width",
			Unit:  "periods",
			Only:  someShape,
		},
		{
			Name:  "shape_ny",
			Label: "Median envelope length",
			Unit:  "periods",
			Only:  someShape,
		},
		{
			Name:  "shape_distance",
			Label: "Distance from the shapes of simple cells",
			Unit:  "periods",
			Only:  someShape,
		},
		{
			Name:  "blobs",
			Label: "Fields that are round blobs",
			Scale: lesson.Fraction,
			Only:  someShape,
		},
	}
	return append(shared, own...)
}

// Values returns the measures of the tiles' shapes.
func (v View) Values() map[string]float64 {
	values := map[string]float64{"gabor_r2": v.MedianR2()}
	cloud, _ := v.shapes()
	if cloud.NX != nil {
		values["shape_nx"] = stats.Median(cloud.NX)
		values["shape_ny"] = stats.Median(cloud.NY)
		values["shape_distance"] = shapes.Distance(cloud, cells)
		values["blobs"] = cloud.Blobs()
	}
	return values
}
