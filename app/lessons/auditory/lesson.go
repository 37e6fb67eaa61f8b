// Package auditory is the lesson "Hearing".
package auditory

import (
	"cmp"
	_ "embed"
	"math"
	"slices"
	"sync"

	"gonum.org/v1/gonum/stat"

	"peel/app/input"
	"peel/app/lesson"
	"peel/models/bases/spikes"
	"peel/models/numeric/matrix"
	"peel/models/numeric/parallel"
	"peel/models/signal/wave"
	"peel/models/statistics/stats"
)

var (
	version = lesson.NewChoice(lesson.Param{
		Name:  "sound",
		Label: "Sound",
		Help:  "The sound itself, or a control with the same spectrum and a different structure in time.",
	},
		lesson.Opt("recorded", "As recorded", recorded), lesson.Opt("reversed", "Reversed in time", reversed), lesson.Opt("phases", "Random phases", scrambled))
	trainingRate = lesson.NewInt(lesson.Param{
		Name:    "training_rate",
		Label:   "Rate while learning",
		Unit:    "spikes/s",
		Min:     500,
		Max:     2000,
		Default: 1000,
		Log:     true,
		More:    true,
		Help:    "How many spikes code each second of the training sound.",
	})
	auditorySteps = lesson.NewInt(lesson.Param{
		Name:    "steps",
		Label:   "Learning steps",
		Min:     50,
		Max:     1000,
		Default: 500,
		Log:     true,
		More:    true,
		Help:    "Each step codes 0.75 s of random snippets.",
	})
	auditoryRate = lesson.NewInt(lesson.Param{
		Name:    "rate",
		Label:   "Spike rate",
		Unit:    "spikes/s",
		Min:     50,
		Max:     2000,
		Default: 500,
		Log:     true,
		Help:    "How many spikes code each second of the held-out sound.",
	})
	moment = lesson.NewNumber(lesson.Param{
		Name:    "moment",
		Label:   "Close-up at",
		Unit:    "s",
		Max:     auditorySeconds * auditoryHeldOut,
		Default: 1,
		Help:    "Where in the held-out sound to compare the waveforms. Click the spikegram to move it.",
	})
	auditoryChosen = lesson.NewPoint(lesson.Param{
		Name:  "kernel",
		Label: "Enlarged kernel",
		Max:   1,
		More:  true,
		Help:  "A place in the grid of kernels, in fractions from its top left. Click a kernel to enlarge it.",
	}, 0.6, 0.2)
)

//go:embed lesson.md
var prose string

// Lesson is the declaration.
var Lesson = lesson.Define(lesson.Spec[*auditoryKernels]{
	Info: lesson.Info{
		ID:      "auditory",
		Title:   "Hearing",
		Prose:   prose,
		Medium:  input.Sound,
		Count:   lesson.Several,
		Caveats: []string{"Kernels are limited to 10 ms, and learn from sound with its treble boosted and its loudness levelled."},
	},
	Model:   []lesson.Parameter{version, trainingRate, auditorySteps},
	Learn:   learn,
	Measure: measure,
	Pages: []lesson.Page[*auditoryKernels]{
		{
			Draw: drawKernels,
			PageInfo: lesson.PageInfo{
				ID:         "kernels",
				Title:      "Kernels",
				Params:     []lesson.Parameter{auditoryChosen},
				Question:   "Which waveforms code a sound with the fewest spikes?",
				Equation:   "x(t) = ∑ a_{i} φ_{i}(t − t_{i}) + residual",
				Physiology: "Kernels learned from speech closely resemble the filters of auditory nerve fibres (Smith and Lewicki 2006).",
			},
		},
		{
			Draw: drawSpikegram,
			PageInfo: lesson.PageInfo{
				ID:       "spikegram",
				Title:    "Spikegram",
				Params:   []lesson.Parameter{auditoryRate, moment},
				Question: "What does a sound look like as spikes?",
				Equation: "next spike: the φ and t with the largest |residual · φ|",
			},
		},
		{
			Draw: drawFidelity,
			PageInfo: lesson.PageInfo{
				ID:       "fidelity",
				Title:    "Fidelity",
				Params:   []lesson.Parameter{auditoryRate},
				Question: "Do the learned kernels code new sound as well as the ear's?",
				Equation: "SNR = 10 log_{10} (∑ x^{2} / ∑ residual^{2})",
			},
		},
		{
			Draw: drawBandwidth,
			PageInfo: lesson.PageInfo{
				ID:         "bandwidth",
				Title:      "Bandwidth",
				Overlay:    "bandwidth",
				Question:   "Are the kernels tuned as sharply as the ear?",
				Equation:   "ERB = 24.7 (4.37 f / 1000 + 1) Hz",
				Physiology: "The ERB formula is fitted to human masking experiments, not to nerve fibres (Glasberg and Moore 1990).",
			},
		},
	},
})

// auditoryKernels is one stage of learning.
type auditoryKernels struct {
	sound *auditorySound
	// start is the noise that kernels began as.
	start, kernels matrix.Matrix
	step           int
}

func learn(j *lesson.Job, yield func(*auditoryKernels, float64)) error {
	const snapshots = 40
	sound, err := listen(j)
	if err != nil {
		return err
	}
	start, steps := spikes.Noise(j.Rand("kernels")), auditorySteps.Of(j)
	yield(&auditoryKernels{sound, start, start, 0}, 0)
	learner := spikes.NewLearner(j.Rand("snippets"), start, sound.training, float64(trainingRate.Of(j)))
	for step := 1; step <= steps; step++ {
		progress := float64(step) / float64(steps)
		if err := learner.Step(j, progress); err != nil {
			return err
		}
		if step*snapshots/steps > (step-1)*snapshots/steps {
			yield(&auditoryKernels{sound, start, learner.Kernels.Clone(), step}, progress)
		}
	}
	return nil
}

// shapes describes the kernels.
type shapes struct {
	// shapes is by kernel, and order lists the kernels by rising frequency.
	shapes []wave.Shape
	order  []int
	// asymmetry and overERB are medians over the kernels above ringing, or those of the highest if none is.
	asymmetry, overERB float64
	// slope is that of log bandwidth against log frequency, over all kernels.
	slope float64
}

// ringing is the frequency in Hz below which 10 ms is too short for a kernel to ring down.
const ringing = 500

func (s *auditoryKernels) describe(j *lesson.Job) (shapes, error) {
	type key struct{}
	return lesson.Derived(j, key{}, func(*lesson.Job) (d shapes, _ error) {
		var logCentre, logBandwidth, asymmetries, ratios []float64
		for k := range s.kernels.Rows {
			shape := wave.Describe(s.kernels.Row(k))
			d.shapes, d.order = append(d.shapes, shape), append(d.order, k)
			logCentre, logBandwidth = append(logCentre, math.Log(shape.Centre)), append(logBandwidth, math.Log(shape.Bandwidth))
		}
		slices.SortStableFunc(d.order, func(a, b int) int { return cmp.Compare(logCentre[a], logCentre[b]) })
		for _, k := range slices.Backward(d.order) {
			if shape := d.shapes[k]; shape.Centre > ringing || ratios == nil {
				asymmetries, ratios = append(asymmetries, shape.Asymmetry), append(ratios, shape.Bandwidth/wave.ERB(shape.Centre))
			}
		}
		d.asymmetry, d.overERB = stats.Median(asymmetries), stats.Median(ratios)
		if slices.Min(logCentre) < slices.Max(logCentre) {
			_, d.slope = stat.LinearRegression(logCentre, logBandwidth, nil, false)
		}
		return d, nil
	})
}

// codedRate is how far the held-out sound is coded: once for every rate, or for
// a passing stage of learning only to the chosen one.
func (s *auditoryKernels) codedRate(j *lesson.Job) float64 {
	if s.step < auditorySteps.Of(j) && j.Preview() {
		return float64(auditoryRate.Of(j))
	}
	return auditoryRate.Max
}

// code returns the held-out sound's spikes under the learned kernels.
func (s *auditoryKernels) code(j *lesson.Job) (spikes.Code, error) {
	type key struct{ rate float64 }
	rate := s.codedRate(j)
	return lesson.Derived(j, key{rate}, func(j *lesson.Job) (spikes.Code, error) {
		return spikes.Encode(j, s.kernels, s.sound.heldOut, s.sound.count(rate))
	})
}

// rivals is the held-out sound under each set of kernels.
type rivals struct{ learned, gammatone, random spikes.Code }

func (s *auditoryKernels) rivals(j *lesson.Job) (r rivals, err error) {
	type key struct {
		sound     soundKey
		gammatone bool
	}
	fixed := func(gammatone bool, kernels matrix.Matrix) (spikes.Code, error) {
		return lesson.Cached(j, key{s.sound.key, gammatone}, func(j *lesson.Job) (spikes.Code, error) {
			return spikes.Encode(j, kernels, s.sound.heldOut, s.sound.count(auditoryRate.Max))
		})
	}
	var errs [3]error
	parallel.Each(len(errs), func(i int) {
		switch i {
		case 0:
			r.gammatone, errs[i] = fixed(true, gammatones())
		case 1:
			r.random, errs[i] = fixed(false, s.start)
		default:
			r.learned, errs[i] = s.code(j)
		}
	})
	return r, cmp.Or(errs[:]...)
}

var gammatones = sync.OnceValue(func() matrix.Matrix { return spikes.Gammatones(lowest, highest) })

func measure(j *lesson.Job, s *auditoryKernels) (lesson.Findings, error) {
	d, err := s.describe(j)
	if err != nil {
		return lesson.Findings{}, err
	}
	r, err := s.rivals(j)
	rate := float64(auditoryRate.Of(j))
	return lesson.Findings{
		Values: map[string]float64{
			"asymmetry":          d.asymmetry,
			"bandwidth_over_erb": d.overERB,
			"bandwidth_slope":    d.slope,
			"snr":                s.sound.snr(r.learned, rate),
			"snr_gammatone":      s.sound.snr(r.gammatone, rate),
			"snr_random":         s.sound.snr(r.random, rate),
		},
		Arrays: map[string]matrix.Matrix{"kernels": s.kernels},
	}, err
}
