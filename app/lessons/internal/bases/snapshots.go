package bases

import "math"

// SnapshotDue picks about forty of a run's steps for snapshots, closest
// together at the start, where learning is fastest. The last is always one.
func SnapshotDue(step, steps int) bool {
	frame := func(step int) int {
		progress := float64(step) / float64(steps)
		return int(44 * math.Sqrt(progress))
	}
	return frame(step) > frame(step-1)
}
