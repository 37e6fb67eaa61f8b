package curve

import (
	"slices"

	"gonum.org/v1/gonum/floats"
)

// At interpolates a table linearly at an index from 0 up. Beyond the last entry
// it goes on in a straight line.
func At[T float32 | float64](table []T, index T) T {
	i := min(int(index), len(table)-2)
	return table[i] + (index-T(i))*(table[i+1]-table[i])
}

// crossing returns the x between points i and j at which y is level.
func crossing(x, y []float64, i, j int, level float64) float64 {
	return x[i] + (x[j]-x[i])*(y[i]-level)/(y[i]-y[j])
}

// Width returns the full width of a curve's highest peak at half its height,
// interpolating between points. It stops at the ends of the curve.
func Width(x, y []float64) float64 {
	top := floats.MaxIdx(y)
	half := y[top] / 2
	edge := func(direction int) float64 {
		i := top
		for next := i + direction; next >= 0 && next < len(y); next += direction {
			if y[next] < half {
				return crossing(x, y, i, next, half)
			}
			i = next
		}
		return x[i]
	}
	return edge(1) - edge(-1)
}

// LastFall returns the largest x at which a curve falls through half its
// height, however many peaks it has, or its last x if it never does.
func LastFall(x, y []float64) float64 {
	half := floats.Max(y) / 2
	for i := len(y) - 1; i > 0; i-- {
		if y[i] < half && y[i-1] >= half {
			return crossing(x, y, i-1, i, half)
		}
	}
	return x[len(x)-1]
}

// Between interpolates a curve whose x rises. Beyond its ends it stays level.
func Between(x, y []float64, at float64) float64 {
	i, _ := slices.BinarySearch(x, at)
	switch i {
	case 0:
		return y[0]
	case len(x):
		return y[i-1]
	}
	return y[i-1] + (y[i]-y[i-1])*(at-x[i-1])/(x[i]-x[i-1])
}
