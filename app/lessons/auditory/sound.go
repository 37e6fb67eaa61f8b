package auditory

import (
	"errors"
	"fmt"
	"hash/maphash"
	"math"
	"slices"

	"peel/app/input/sound"
	"peel/app/lesson"
	"peel/assets"
	"peel/models/bases/spikes"
	"peel/models/numeric/fourier"
	"peel/models/numeric/matrix"
	"peel/models/numeric/parallel"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
	"peel/models/signal/spectrum"
	"peel/models/signal/wave"
	"peel/models/statistics/stats"
)

const (
	// auditorySeconds is the most sound that is used, and auditoryHeldOut the fraction kept for testing.
	auditorySeconds, auditoryHeldOut = 25, 0.2
	// The band that is coded, in Hz.
	lowest, highest = 100, 6000
)

type control int

const (
	recorded control = iota
	reversed
	scrambled
)

// auditorySound is the inputs joined.
type auditorySound struct {
	key soundKey
	// training is levelled. heldOut is not, and has silence at its ends so that kernels reach all of it.
	training, heldOut []float32
	// seconds and energy are those of the held-out sound.
	seconds, energy float64
}

type soundKey struct {
	inputs  uint64
	control control
	seed    uint64
}

var hashSeed = maphash.MakeSeed()

func (s *auditorySound) count(rate float64) int { return int(math.Ceil(rate * s.seconds)) }

func (s *auditorySound) thinned(code spikes.Code, rate float64) spikes.Code {
	return code[:min(s.count(rate), len(code))]
}

func (s *auditorySound) snr(code spikes.Code, rate float64) float64 {
	return s.thinned(code, rate).SNR(s.energy)
}

func listen(j *lesson.Job) (*auditorySound, error) {
	var inputs maphash.Hash
	inputs.SetSeed(hashSeed)
	for _, in := range j.Inputs() {
		maphash.WriteComparable(&inputs, in)
	}
	key := soundKey{inputs.Sum64(), version.Of(j), j.Seed()}
	return lesson.Cached(j, key, func(j *lesson.Job) (*auditorySound, error) {
		sounds, err := loadAll(j)
		if err != nil {
			return nil, err
		}
		var training, heldOut []float32
		for _, x := range sounds {
			split := len(x) - int(auditoryHeldOut*float64(len(x)))
			training, heldOut = append(training, x[:split]...), append(heldOut, x[split:]...)
		}
		for _, x := range [][]float32{training, heldOut} {
			switch key.control {
			case reversed:
				slices.Reverse(x)
			case scrambled:
				padded := wave.Pad(x, 0, fourier.SmoothSize(len(x))-len(x))
				copy(x, spectrum.RandomPhases(j.Rand("phases"), plane.Plane{W: len(padded), H: 1, Pix: padded}).Pix)
			}
		}
		return &auditorySound{
			key:      key,
			training: wave.Level(training),
			heldOut:  wave.Pad(heldOut, spikes.Length, gammatones().Cols),
			seconds:  float64(len(heldOut)) / wave.Rate,
			energy:   vector.Dot(heldOut, heldOut),
		}, nil
	})
}

// loadAll returns the usable inputs, and skips the rest unless there is no other.
func loadAll(j *lesson.Job) ([][]float32, error) {
	inputs := j.Inputs()
	// Each gets at least a second.
	count := min(len(inputs), auditorySeconds)
	if count < len(inputs) {
		j.Notef("Of the %d sounds, %d were chosen evenly.", len(inputs), count)
	}
	loaded, failures := make([]sound.Sound, count), make([]error, count)
	chosen := func(i int) lesson.Input { return inputs[i*len(inputs)/count] }
	parallel.Each(count, func(i int) { loaded[i], failures[i] = load(j, chosen(i), auditorySeconds/float64(count)) })
	if err := j.Err(); err != nil {
		return nil, err
	}
	if !slices.Contains(failures, nil) {
		return nil, errors.Join(failures...)
	}
	var good [][]float32
	for i, s := range loaded {
		if failures[i] != nil {
			j.Skip(failures[i])
			continue
		}
		good = append(good, s.Samples)
		if s.Note != "" {
			j.Notef("%s: %s", chosen(i).Name(), s.Note)
		}
	}
	return good, nil
}

// load returns a sound within the band, at unit RMS, without silence at its ends.
func load(j *lesson.Job, in lesson.Input, seconds float64) (s sound.Sound, err error) {
	switch {
	case in == lesson.Input{Ref: lesson.Speech}:
		s, err = sound.Decode(j, in.Name(), assets.Speech, seconds)
	case in.IsFile() && in.Control == "":
		s, err = sound.Load(j, string(in.Ref), seconds)
	default:
		err = fmt.Errorf(
			"%s is not a sound: give a sound file or %s, and set sound=reversed or sound=phases for a control",
			in.Name(),
			lesson.Speech,
		)
	}
	if err != nil {
		return s, err
	}
	const faint, shortest = 0.005, sound.Shortest / 2
	wave.Fade(s.Samples, wave.Rate/100)
	band := wave.BandPass(s.Samples, lowest, highest)
	if stats.RMS(band) < faint*stats.RMS(s.Samples) {
		return s, fmt.Errorf("%s is silent from %d to %d Hz, the band that is coded", in.Name(), lowest, highest)
	}
	lo, hi := wave.Support(band, faint)
	lasts := float64(hi-lo) / wave.Rate
	if lasts < shortest {
		return s, fmt.Errorf("%s is too short: it is silent except for %.2f s", in.Name(), lasts)
	}
	s.Samples = band[lo:hi]
	vector.Scale(s.Samples, s.Samples, float32(1/stats.RMS(s.Samples)))
	return s, nil
}

// clips offers the held-out sound and its reconstruction, at one loudness.
func (s *auditorySound) clips(code spikes.Code, kernels matrix.Matrix) []lesson.Clip {
	const headroom = 0.8
	gain := headroom / vector.MaxAbs(s.heldOut)
	return []lesson.Clip{
		{
			Name: "reconstruction",
			WAV: func() ([]byte, error) {
				x := make([]float32, len(s.heldOut))
				code.AddTo(x, kernels, gain)
				return sound.WAV(x)
			},
		},
		{
			Name: "original",
			WAV: func() ([]byte, error) {
				x := make([]float32, len(s.heldOut))
				vector.Scale(x, s.heldOut, gain)
				return sound.WAV(x)
			},
		},
	}
}
