package spikes

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"

	"peel/models/numeric/matrix"
	"peel/models/numeric/parallel"
	"peel/models/numeric/random"
	"peel/models/numeric/vector"
	"peel/models/signal/patches"
	"peel/models/signal/wave"
)

// A learned set has Count kernels of at most Length samples, which is 10 ms.
const Count, Length = 32, 160

// Noise returns the untrained kernels: 3 ms of Gaussian noise each.
func Noise(rng *rand.Rand) matrix.Matrix {
	const burst = 48
	kernels := matrix.New(Count, Length)
	for k := range Count {
		random.FillNormal(rng, kernels.Row(k)[(Length-burst)/2:][:burst], 1)
	}
	patches.Normalize(kernels)
	return kernels
}

// Gammatones returns Count cochlear filters of 32 ms, from lo to hi Hz at even steps of log ERB.
func Gammatones(lo, hi float64) matrix.Matrix {
	kernels, floor := matrix.New(Count, 512), wave.ERB(0)
	for k := range Count {
		erb := wave.ERB(lo) * math.Pow(wave.ERB(hi)/wave.ERB(lo), float64(k)/(Count-1))
		copy(kernels.Row(k), wave.Gammatone((erb-floor)/(wave.ERB(1)-floor), kernels.Cols))
	}
	patches.Normalize(kernels)
	return kernels
}

// A batch is coded in pieces, each of several snippets, so that cores can share it.
const pieces, snippets, snippetLength, fade = 4, 6, 500, 32

// Learner improves kernels by gradient descent on the residual's energy.
type Learner struct {
	// Kernels changes with every step.
	Kernels matrix.Matrix

	rng      *rand.Rand
	sound    []float32
	spikes   int
	steps    int
	velocity matrix.Matrix
	// usual is the running mean of each kernel's Σa² in a batch.
	usual      [Count]float32
	dictionary dictionary
	pieces     [pieces]piece
}

type piece struct {
	pursuit
	// residual starts as the snippets, with room at each end for a kernel to overhang.
	residual [snippets*snippetLength + Length]float32
	code     Code
}

// NewLearner starts from a copy of kernels as Noise makes them, and will code a
// sound of at least 500 samples at rate spikes a second.
func NewLearner(rng *rand.Rand, kernels matrix.Matrix, sound []float32, rate float64) *Learner {
	return &Learner{
		Kernels:  kernels.Clone(),
		rng:      rng,
		sound:    sound,
		velocity: matrix.New(Count, Length),
		spikes:   int(math.Round(rate * snippets * snippetLength / wave.Rate)),
	}
}

// Step codes 0.75 s of random snippets, and moves each kernel towards the
// residual under its spikes: Δφ ∝ Σ a·residual / Σ a². Learning slows to a stop
// as progress goes from ½ to 1.
func (l *Learner) Step(ctx context.Context, progress float64) error {
	const momentum, fastest, recentreEvery = 0.5, 0.3, 5
	if err := l.codeBatch(ctx); err != nil {
		return err
	}
	var energy [Count]float32
	for i := range l.pieces {
		for _, s := range l.pieces[i].code {
			energy[s.Kernel] += s.Amplitude * s.Amplitude
		}
	}
	for k, e := range energy {
		l.usual[k] = 0.9*cmp.Or(l.usual[k], e) + 0.1*e
	}
	rate := float32(fastest * min(1, 2.02-2*progress))
	vector.Scale(l.velocity.Data, l.velocity.Data, momentum)
	for i := range l.pieces {
		p := &l.pieces[i]
		for _, s := range p.code {
			// A batch that barely uses a kernel must not move it far.
			trust := max(energy[s.Kernel], l.usual[s.Kernel])
			if trust > 0 {
				vector.AddScaled(l.velocity.Row(s.Kernel), p.residual[s.Time:], rate*s.Amplitude/trust)
			}
		}
	}
	vector.Add(l.Kernels.Data, l.Kernels.Data, l.velocity.Data)
	l.steps++
	for k := range Count {
		trim(l.Kernels.Row(k))
		if l.steps%recentreEvery == 0 {
			recentre(l.Kernels.Row(k), l.velocity.Row(k))
		}
	}
	patches.Normalize(l.Kernels)
	return nil
}

func (l *Learner) codeBatch(ctx context.Context) error {
	l.dictionary.set(l.Kernels)
	for i := range l.pieces {
		sound := l.pieces[i].residual[:]
		clear(sound)
		for n := range snippets {
			snippet := sound[Length/2+n*snippetLength:][:snippetLength]
			copy(snippet, l.sound[l.rng.IntN(len(l.sound)-snippetLength+1):])
			wave.Fade(snippet, fade)
		}
	}
	parallel.Each(pieces, func(i int) {
		p := &l.pieces[i]
		p.code, _ = p.encode(ctx, &l.dictionary, p.residual[:], l.spikes) // Only ctx can fail it.
		p.code.AddTo(p.residual[:], l.Kernels, -1)
	})
	return ctx.Err()
}

// trim zeroes a kernel's faint ends. It leaves a margin, into which the kernel can grow.
func trim(x []float32) {
	lo, hi := wave.Support(x, 0.1)
	margin := 4 + (hi-lo)/10
	clear(x[:max(lo-margin, 0)])
	clear(x[min(hi+margin, len(x)):])
}

// recentre moves a kernel and its velocity a few samples, towards the middle of their buffers.
func recentre(x, velocity []float32) {
	const furthest = 4
	moment := 0.0
	for t, v := range x {
		moment += (float64(t) - (Length-1)/2.0) * float64(v*v)
	}
	late := int(min(max(math.Round(moment/vector.Dot(x, x)), -furthest), furthest))
	for _, row := range [][]float32{x, velocity} {
		copy(row, wave.Pad(row, furthest, furthest)[furthest+late:])
	}
}
