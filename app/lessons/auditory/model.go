package auditory

import (
	"peel/app/lesson"
	"peel/models/bases/spikes"
	"peel/models/numeric/matrix"
)

// snapshot is the kernels at one step of learning.
type snapshot struct {
	sound *recording
	// start is the noise that the kernels began as.
	start   matrix.Matrix
	kernels matrix.Matrix
	step    int
}

func learn(j *lesson.Job, yield func(*snapshot, float64)) error {
	const snapshots = 40
	sound, err := listen(j)
	if err != nil {
		return err
	}
	steps := stepCount.Of(j)
	start := spikes.Noise(j.Rand("kernels"))
	keep := func(step int, kernels matrix.Matrix) {
		s := &snapshot{
			sound:   sound,
			start:   start,
			kernels: kernels,
			step:    step,
		}
		yield(s, float64(step)/float64(steps))
	}
	watch := func(step int, kernels matrix.Matrix) {
		due := step*snapshots/steps > (step-1)*snapshots/steps
		if due {
			keep(step, kernels.Clone())
		}
	}

	keep(0, start)
	_, err = spikes.Learn(j, j.Rand("snippets"), sound.training, start, spikes.Options{
		Steps:     steps,
		SpikeRate: float64(trainingRate.Of(j)),
		Watch:     watch,
	})
	return err
}
