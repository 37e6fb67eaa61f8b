package auditory

import (
	"math"
	"sync"

	"peel/app/input/sound"
	"peel/app/lesson"
	"peel/models/bases/spikes"
	"peel/models/numeric/matrix"
	"peel/models/numeric/parallel"
	"peel/models/numeric/vector"
)

// gammatones are the ear's filters, as they are usually modelled.
var gammatones = sync.OnceValue(func() matrix.Matrix { return spikes.Gammatones(lowest, highest) })

// codedRate is how far the held-out sound is coded: once for every rate, or for
// a passing stage of learning only to the chosen one.
func (s *snapshot) codedRate(j *lesson.Job) float64 {
	if s.step < stepCount.Of(j) && j.Preview() {
		return float64(spikeRate.Of(j))
	}
	return spikeRate.Max
}

// code returns the held-out sound's spikes under the learned kernels.
func (s *snapshot) code(j *lesson.Job) (spikes.Code, error) {
	type key struct{ rate float64 }
	rate := s.codedRate(j)
	return lesson.Derived(j, key{rate}, func(j *lesson.Job) (spikes.Code, error) {
		return spikes.Encode(j, s.kernels, s.sound.heldOut, s.sound.count(rate))
	})
}

// fixedCode is code for named kernels that do not learn, so all snapshots share it.
func (s *snapshot) fixedCode(j *lesson.Job, name string, kernels matrix.Matrix) (spikes.Code, error) {
	type key struct {
		sound   soundKey
		kernels string
	}
	return lesson.Cached(j, key{sound: s.sound.key, kernels: name}, func(j *lesson.Job) (spikes.Code, error) {
		return spikes.Encode(j, kernels, s.sound.heldOut, s.sound.count(spikeRate.Max))
	})
}

// rivals is the held-out sound under each set of kernels.
type rivals struct {
	learned   spikes.Code
	gammatone spikes.Code
	random    spikes.Code
}

func (s *snapshot) rivals(j *lesson.Job) (rivals, error) {
	var r rivals
	const sets = 3
	err := parallel.Try(sets, func(i int) (err error) {
		switch i {
		case 0:
			r.gammatone, err = s.fixedCode(j, "gammatones", gammatones())
		case 1:
			r.random, err = s.fixedCode(j, "start", s.start)
		default:
			r.learned, err = s.code(j)
		}
		return err
	})
	return r, err
}

// count is the number of spikes in the held-out sound, at a rate in spikes a second.
func (r *recording) count(rate float64) int { return int(math.Ceil(rate * r.seconds)) }

// thinned keeps a code's first spikes, as many as a rate allows.
func (r *recording) thinned(code spikes.Code, rate float64) spikes.Code {
	return code[:min(r.count(rate), len(code))]
}

func (r *recording) snr(code spikes.Code, rate float64) float64 {
	return r.thinned(code, rate).SNR(r.energy)
}

// clips offers the held-out sound and its reconstruction, at one loudness.
func (r *recording) clips(code spikes.Code, kernels matrix.Matrix) []lesson.Clip {
	const headroom = 0.8
	gain := headroom / vector.MaxAbs(r.heldOut)
	reconstruction := func() ([]byte, error) {
		x := make([]float32, len(r.heldOut))
		code.AddTo(x, kernels, gain)
		return sound.WAV(x)
	}
	original := func() ([]byte, error) {
		x := make([]float32, len(r.heldOut))
		vector.Scale(x, r.heldOut, gain)
		return sound.WAV(x)
	}
	return []lesson.Clip{
		{Name: "reconstruction", WAV: reconstruction},
		{Name: "original", WAV: original},
	}
}
