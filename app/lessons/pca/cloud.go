package pca

import (
	"fmt"
	"math"

	"peel/app/lesson"
	"peel/models/numeric/matrix"
	"peel/models/numeric/vector"
	"peel/models/statistics/pca"
	"peel/models/statistics/stats"
)

// cloud is pairs of pixels as points in a plane. In each matrix, a column is a point.
type cloud struct {
	dots matrix.Matrix
	// tips are the ends of the arrows along the two principal axes.
	tips matrix.Matrix
}

// pixelCloud returns centred pairs, in units of a pixel's deviation, and the angle of their first axis.
func pixelCloud(j *lesson.Job, patches matrix.Matrix) (pixels cloud, angle float64, err error) {
	apart := distance.Of(j)
	dots := matrix.New(2, patches.Rows)
	for i := range patches.Rows {
		dots.Set(0, i, patches.At(i, 0))
		dots.Set(1, i, patches.At(i, apart))
	}
	principal, err := pca.Fit(j, dots.Transposed())
	if err != nil {
		return cloud{}, 0, fmt.Errorf("pixel pairs of %s: %w", j.PhotosName(), err)
	}
	for k := range 2 {
		vector.Affine(dots.Row(k), dots.Row(k), 1, -principal.Mean[k])
	}

	// Each arrow is two deviations long.
	first := principal.Axes.Row(0)
	angle = math.Atan2(float64(first[1]), float64(first[0]))
	lengths := stretch(2*math.Sqrt(principal.Variances[0]), 2*math.Sqrt(principal.Variances[1]))
	tips := matrix.Product(turn(angle), lengths)

	unit := 1 / stats.RMS(dots.Data)
	centred := cloud{dots: dots, tips: tips}
	return centred.mapped(stretch(unit, unit)), angle, nil
}

// turn returns the matrix that rotates anticlockwise by an angle in radians.
func turn(angle float64) matrix.Matrix {
	sin, cos := math.Sincos(angle)
	return matrix.View(2, 2, []float32{
		float32(cos), float32(-sin),
		float32(sin), float32(cos),
	})
}

// stretch returns the matrix that scales each axis by its own factor.
func stretch(x, y float64) matrix.Matrix {
	return matrix.View(2, 2, []float32{
		float32(x), 0,
		0, float32(y),
	})
}

// mapped returns the cloud with every point multiplied by a 2×2 matrix.
func (c cloud) mapped(m matrix.Matrix) cloud {
	return cloud{
		dots: matrix.Product(m, c.dots),
		tips: matrix.Product(m, c.tips),
	}
}

// whitened stretches each axis some of the way to unit variance.
func (c cloud) whitened(amount float64) cloud {
	// An axis with less deviation than this is empty, and stretching it would only show rounding.
	const empty = 1e-4
	var factors [2]float64
	for k := range factors {
		deviation := stats.RMS(c.dots.Row(k))
		if deviation > empty {
			factors[k] = math.Pow(deviation, -amount)
		}
	}
	return c.mapped(stretch(factors[0], factors[1]))
}

func (c cloud) correlation() float64 { return stats.Correlation(c.dots.Row(0), c.dots.Row(1)) }

// covariance returns the mean product of two coordinates, each 0 or 1.
func (c cloud) covariance(a, b int) float64 {
	return vector.Dot(c.dots.Row(a), c.dots.Row(b)) / float64(c.dots.Cols)
}
