package stats

import "slices"

// Quantile returns the element of x that has the fraction q of x below it, in
// linear time. x must not be empty, and is left unchanged.
func Quantile[T float32 | float64](x []T, q float64) float64 {
	x = slices.Clone(x)
	k := int(q*float64(len(x)-1) + 0.5)
	// Hoare's selection.
	lo := 0
	hi := len(x) - 1
	for lo < hi {
		pivot := x[(lo+hi)/2]
		i, j := lo, hi
		for i <= j {
			for x[i] < pivot {
				i++
			}
			for x[j] > pivot {
				j--
			}
			if i <= j {
				x[i], x[j] = x[j], x[i]
				i++
				j--
			}
		}
		if j < k {
			lo = i
		}
		if k < i {
			hi = j
		}
	}
	return float64(x[k])
}

// Median returns the middle element of x, or the mean of the middle two.
func Median[T float32 | float64](x []T) float64 {
	upper := Quantile(x, 0.5)
	if len(x)%2 == 1 {
		return upper
	}
	lower := Quantile(x, float64(len(x)/2-1)/float64(len(x)-1))
	return (lower + upper) / 2
}
