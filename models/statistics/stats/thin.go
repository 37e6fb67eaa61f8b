package stats

// Thin returns at most limit elements, spread evenly through x. It returns x
// itself if that is short enough.
func Thin[T any](x []T, limit int) []T {
	if len(x) <= limit {
		return x
	}
	kept := make([]T, limit)
	step := float64(len(x)) / float64(limit)
	for i := range kept {
		middle := (float64(i) + 0.5) * step
		kept[i] = x[int(middle)]
	}
	return kept
}
