package auditory

import (
	"errors"
	"fmt"
	"hash/maphash"
	"slices"

	"peel/app/input/sound"
	"peel/app/lesson"
	"peel/assets"
	"peel/models/bases/spikes"
	"peel/models/numeric/fourier"
	"peel/models/numeric/parallel"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
	"peel/models/signal/spectrum"
	"peel/models/signal/wave"
	"peel/models/statistics/stats"
)

const (
	// mostSeconds is the most sound that is used.
	mostSeconds = 25
	// heldOutShare is the fraction of each sound, at its end, that is kept for testing.
	heldOutShare = 0.2
	// The band that is coded, in Hz.
	lowest  = 100
	highest = 6000
)

// control is a change to a sound's structure in time that leaves its spectrum as it was.
type control int

const (
	asRecorded control = iota
	reversed
	scrambled
)

// apply changes x in place.
func (c control) apply(j *lesson.Job, x []float32) {
	switch c {
	case reversed:
		slices.Reverse(x)
	case scrambled:
		padded := wave.Pad(x, 0, fourier.SmoothSize(len(x))-len(x))
		line := plane.Plane{W: len(padded), H: 1, Pix: padded}
		copy(x, spectrum.RandomPhases(j.Rand("phases"), line).Pix)
	}
}

// recording is the inputs joined.
type recording struct {
	key soundKey
	// training is levelled.
	training []float32
	// heldOut is not levelled, and has silence at its ends so that kernels reach all of it.
	heldOut []float32
	// seconds and energy are those of the held-out sound.
	seconds float64
	energy  float64
}

type soundKey struct {
	inputs  uint64
	control control
	seed    uint64
}

var hashSeed = maphash.MakeSeed()

// listen loads the inputs, and splits them into sound to learn from and sound to test on.
func listen(j *lesson.Job) (*recording, error) {
	var inputs maphash.Hash
	inputs.SetSeed(hashSeed)
	for _, in := range j.Inputs() {
		maphash.WriteComparable(&inputs, in)
	}
	key := soundKey{inputs: inputs.Sum64(), control: version.Of(j), seed: j.Seed()}
	return lesson.Cached(j, key, func(j *lesson.Job) (*recording, error) {
		sounds, err := loadAll(j)
		if err != nil {
			return nil, err
		}
		var training, heldOut []float32
		for _, x := range sounds {
			split := len(x) - int(heldOutShare*float64(len(x)))
			training = append(training, x[:split]...)
			heldOut = append(heldOut, x[split:]...)
		}
		key.control.apply(j, training)
		key.control.apply(j, heldOut)
		return &recording{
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
	count := min(len(inputs), mostSeconds)
	if count < len(inputs) {
		j.Notef("Of the %d sounds, %d were chosen evenly.", len(inputs), count)
	}
	loaded := make([]sound.Sound, count)
	failures := make([]error, count)
	chosen := func(i int) lesson.Input { return inputs[i*len(inputs)/count] }
	secondsEach := mostSeconds / float64(count)
	parallel.Each(count, func(i int) {
		loaded[i], failures[i] = load(j, chosen(i), secondsEach)
	})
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
		var speech []byte
		speech, err = assets.Read(assets.Speech)
		if err == nil {
			s, err = sound.Decode(j, in.Name(), speech, seconds)
		}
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
	const (
		faint    = 0.005
		shortest = sound.Shortest / 2
	)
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
