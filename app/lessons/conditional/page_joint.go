package conditional

import (
	"fmt"
	"math"
	"slices"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/histograms"
	"peel/app/lessons/internal/wording"
	"peel/models/numeric/matrix"
	"peel/models/numeric/vector"
)

func drawJoint(_ *lesson.Job, s *snapshot) (lesson.Scene, error) {
	d := s.before
	counts := d.joint.Counts()
	independent := productOfMarginals(counts)
	most := float64(slices.Max(counts.Data))
	decades := math.Ceil(math.Log10(most + 1))

	verdict := "Nearly"
	switch {
	case d.tilted():
		verdict = "No, " + d.tiltCause() + " ties their values together"
	case d.flares():
		verdict = "No, large values come together"
	}
	format := "%s: they correlate %s and share *{%.3f bit}."
	if d.pair.isLevelled() {
		format = "%s: with their correlation of %s subtracted, they share *{%.3f bit}."
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			format,
			verdict, wording.TwoDecimals(d.correlation), d.bits,
		),
		Figures: figure.Row(
			d.countMap("joint", "Joint histogram", counts, decades),
			d.countMap("independent", "If they were independent", independent, decades),
		),
	}, nil
}

// productOfMarginals returns the counts that the two responses would have if they were independent.
func productOfMarginals(counts matrix.Matrix) matrix.Matrix {
	total := vector.Sum(counts.Data)
	columnSums := make([]float32, counts.Cols)
	for y := range counts.Rows {
		vector.Add(columnSums, columnSums, counts.Row(y))
	}
	product := matrix.New(counts.Rows, counts.Cols)
	for y := range counts.Rows {
		rowShare := vector.Sum(counts.Row(y)) / total
		vector.Scale(product.Row(y), columnSums, float32(rowShare))
	}
	return product
}

// countMap shows counts on a logarithmic scale of some decades.
func (d dependency) countMap(id, title string, counts matrix.Matrix, decades float64) *figure.Figure {
	logs := matrix.New(counts.Rows, counts.Cols)
	vector.Clamp(logs.Data, counts.Data, 1, math.MaxFloat32)
	vector.Log(logs.Data, logs.Data)
	vector.Scale(logs.Data, logs.Data, math.Log10E)

	x, y := d.pair.labels()
	f := histograms.JointMap(id, title, d.joint, logs, x, y)
	f.Aspect = 1
	cells := &f.Images[0]
	cells.Hi = decades
	cells.Palette = figure.Heat
	cells.Scale = "log_{10} count"
	return f
}
