package lesson

import (
	"sync/atomic"
	"time"
)

// Preview reports whether a quick, rough result is wanted: a slider is moving, learning has
// not finished, or the full result is known to be slow. A job that is told so runs again afterwards.
func (j *Job) Preview() bool {
	if j.asked != nil {
		j.asked.CompareAndSwap(nil, new(time.Now()))
	}
	return j.preview
}

// Samples returns how many samples to take: all that are asked for, or a share of them in a Preview.
// A Cached stage is never a preview, so ask outside it, and put the answer in its key.
func (j *Job) Samples(all int) int {
	const previewShare = 6
	if j.Preview() {
		return max(all/previewShare, 1)
	}
	return all
}

// Hurried is Preview for a stand-in of a Derived stage. It is false if that stage is
// already kept, so that dragging another control does not make the result rough.
func Hurried[K comparable](j *Job, key K) bool {
	return HurriedCached(j, derivedKey[K]{j.snapshot, key})
}

// HurriedCached is Hurried for a Cached stage.
func HurriedCached[K comparable](j *Job, key K) bool { return !j.cache.has(key) && j.Preview() }

// moment is nil until something has happened.
type moment = atomic.Pointer[time.Time]

// Effort says how a snapshot or a drawing was made.
type Effort struct {
	// Rough is true for a preview, which should be made again.
	Rough bool
	// SinceAsking is the time since the job first asked for a Preview, or 0 if it never did.
	// Nothing before that could have been any quicker.
	SinceAsking time.Duration
}

func (j *Job) effort() Effort {
	asked := j.asked.Load()
	if asked == nil {
		return Effort{}
	}
	return Effort{Rough: j.preview, SinceAsking: max(time.Since(*asked), 1)} // A coarse clock may not have moved.
}
