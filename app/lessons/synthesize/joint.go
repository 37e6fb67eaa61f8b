package synthesize

import (
	"peel/app/lesson"
	"peel/models/signal/plane"
	"peel/models/uses/texture"
	"peel/models/uses/texture/joint"
)

// jointFrame is Portilla and Simoncelli's sample on its way.
type jointFrame struct {
	described
	progress float64
}

// matchJoint yields the frames as they are made. No parameter of the lesson's
// own changes them, so they are kept, and a later run only replays them.
func matchJoint(j *lesson.Job, photo lesson.ImageKey, target plane.Plane, yield func(jointFrame)) error {
	type key struct {
		photo lesson.ImageKey
		seed  uint64
	}
	shown := 0
	frames, err := lesson.Cached(j, key{photo, j.Seed()}, func(j *lesson.Job) (frames []jointFrame, err error) {
		options := joint.Options{
			W:           joint.FitSide(target.W),
			H:           joint.FitSide(target.H),
			Families:    joint.All,
			Evaluations: 40,
			Enough:      0.1,
			Frames:      6,
		}
		statistics := joint.Measure(target.Centre(options.W, options.H))
		err = statistics.Synthesize(j, j.Rand("joint"), options, func(frame joint.Frame) {
			sample := texture.Repeat(frame.Sample, target.W, target.H)
			frames = append(frames, jointFrame{describe(sample), frame.Progress})
			yield(frames[shown])
			shown++
		})
		return frames, err
	})
	if err != nil {
		return err
	}
	for _, frame := range frames[shown:] {
		yield(frame)
	}
	return nil
}
