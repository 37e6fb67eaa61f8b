package variance

import (
	"slices"

	"peel/app/input"
	"peel/app/lesson"
	"peel/models/normalization/divnorm"
)

// Noise is η.
var Noise = lesson.NewNumber(lesson.Param{
	Name:    "noise",
	Label:   "Input noise η",
	Max:     0.04,
	Default: 0.02,
	Help: "The deviation of the noise assumed on the neuron's input. " +
		"It sets σ, and so the contrast at which responses saturate.",
})

// ThreeScales declares the switch that adds a finer octave to the pool.
func ThreeScales(usually bool) lesson.SwitchParam {
	return lesson.NewSwitch(lesson.Param{
		Name:  "three_scales",
		Label: "Three scales",
		Help: "Adds a finer octave, 0.25 cycle per pixel, to the lecture's pool of two. " +
			"Frequency tuning needs it to keep its width.",
	}, usually)
}

// Info describes a lesson that learns this fit.
func Info(id, title, prose string, outputs []lesson.Output) lesson.Info {
	return lesson.Info{
		ID:            id,
		Title:         title,
		Prose:         prose,
		Outputs:       outputs,
		Medium:        input.Photo,
		Count:         lesson.Many,
		FixedEncoding: true,
		MinSide:       BorderedMinSide,
		Caveats:       []string{"σ is assumed, through η."},
	}
}

// Step is the model after a number of updates.
type Step struct {
	divnorm.Model
	Updates   int
	Cost      float64
	MeanRatio float64
}

// Fit is the latest step of a fit, and those shown before it.
type Fit struct {
	Step
	History []Step
	// Scales lists the pool's scales, from fine to coarse.
	Scales []int
	Pool   divnorm.Neighbourhood
	Seen   divnorm.Observations
	Noise  float64
	// gain multiplies the input's contrast before the noise is added.
	gain float64
}

// Steps is the number of updates in a whole fit.
const Steps = 200

const frames = 40

// Learner returns the function that fits the weights.
func Learner(threeScales lesson.SwitchParam) func(*lesson.Job, func(*Fit, float64)) error {
	return func(j *lesson.Job, yield func(*Fit, float64)) (err error) {
		fit := Fit{Scales: []int{1, 2}, Noise: Noise.Of(j)}
		if threeScales.Of(j) {
			fit.Scales = []int{0, 1, 2}
		}
		fit.Pool = divnorm.NewNeighbourhood(fit.Scales...)
		fit.Seen, err = observePhotos(j, fit.Pool)
		if err != nil {
			return err
		}
		fit.gain = adaptation(j, fit.Seen)
		if fit.gain > 1 {
			j.Notef("The input is faint, so its contrast is raised %.1f times before η is added.", fit.gain)
		}
		return fit.learn(j, yield)
	}
}

func (f Fit) learn(j *lesson.Job, yield func(*Fit, float64)) (err error) {
	const startWeight, startConstant = 0.01, 0.0004
	samples := f.Seen.Amplified(f.gain).Samples(f.Noise)
	f.Step = Step{Model: divnorm.Uniform(len(f.Pool), startWeight, startConstant)}
	f.History = nil
	for frame := range frames + 1 {
		// Early steps change the most, so they get the most frames.
		step := max(frame, Steps*frame*frame/(frames*frames))
		f.Model, err = samples.Fit(j, f.Model, step-f.Updates)
		if err != nil {
			return err
		}
		f.Updates = step
		f.Cost, f.MeanRatio = samples.Cost(f.Model)
		f.History = append(slices.Clip(f.History), f.Step)
		snapshot := f
		yield(&snapshot, float64(frame)/frames)
	}
	return nil
}

// refit returns the same frame of another fit, which is run once for each source of observations.
func refit[Source comparable](j *lesson.Job, from Source, other Fit) (*Fit, error) {
	type key struct {
		from    Source
		weights int
		noise   float64
		gain    float64
	}
	k := key{from, len(other.Pool), other.Noise, other.gain}
	history, err := lesson.Cached(j, k, func(j *lesson.Job) ([]Step, error) {
		var steps []Step
		err := other.learn(j, func(f *Fit, _ float64) { steps = f.History })
		return steps, err
	})
	if err != nil {
		return nil, err
	}
	other.History = history[:len(other.History)]
	other.Step = other.History[len(other.History)-1]
	return &other, nil
}

// Noiseless returns the fit to the photos alone, with η = 0. The usual η exceeds
// a soft photo's whole subband, and would hide what the photo does.
func (f Fit) Noiseless(j *lesson.Job) (*Fit, error) {
	f.Noise = 0
	f.gain = 1
	return refit(j, j.PhotosKey(), f)
}

// OnWhiteNoise returns the same fit to white noise, where only filters that overlap predict each other.
func (f Fit) OnWhiteNoise(j *lesson.Job) (*Fit, error) {
	type key struct {
		image   lesson.ImageKey
		weights int
	}
	white, err := j.Load(lesson.Input{Control: lesson.WhiteNoise})
	if err != nil {
		return nil, err
	}
	f.Seen, err = lesson.Cached(j, key{white.Key, len(f.Pool)}, func(*lesson.Job) (divnorm.Observations, error) {
		return observe(f.Pool, white, 1), nil
	})
	if err != nil {
		return nil, err
	}
	f.gain = adaptation(j, f.Seen)
	return refit(j, white.Key, f)
}
