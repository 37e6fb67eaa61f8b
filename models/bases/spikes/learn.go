package spikes

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"

	"peel/models/numeric/matrix"
	"peel/models/numeric/parallel"
	"peel/models/numeric/vector"
	"peel/models/signal/patches"
	"peel/models/signal/wave"
)

// Options adjusts Learn. A field that is left zero takes its default.
type Options struct {
	// Steps is the number of updates, each from 0.75 s of random snippets. The default is 500.
	Steps int
	// Rate is the learning rate in the first half of the run, after which it
	// falls nearly to zero. The default is 0.3.
	Rate float64
	// SpikeRate is the number of spikes that code each second of sound. The default is 1,000.
	SpikeRate float64
	// Watch, unless nil, sees the kernels after each step, counted from 1. It must clone them to keep them.
	Watch func(step int, kernels matrix.Matrix)
}

// Learn improves kernels by gradient descent on the residual's energy. It starts
// from a copy of kernels as Noise makes them, and needs a sound of at least 500 samples.
func Learn(
	ctx context.Context, rng *rand.Rand, sound []float32, start matrix.Matrix, options Options,
) (matrix.Matrix, error) {
	const recentreEvery = 5
	steps := cmp.Or(options.Steps, 500)
	fastest := cmp.Or(options.Rate, 0.3)
	spikeRate := cmp.Or(options.SpikeRate, 1000)
	spikesPerPiece := int(math.Round(spikeRate * snippets * snippetLength / wave.Rate))

	l := &learner{kernels: start.Clone(), velocity: matrix.New(Count, Length)}
	for step := 1; step <= steps; step++ {
		l.drawBatch(rng, sound)
		if err := l.codeBatch(ctx, spikesPerPiece); err != nil {
			return matrix.Matrix{}, err
		}
		progress := float64(step) / float64(steps)
		rate := fastest * min(1, 2.02-2*progress)
		l.move(float32(rate))
		for k := range Count {
			trim(l.kernels.Row(k))
			if step%recentreEvery == 0 {
				recentre(l.kernels.Row(k), l.velocity.Row(k))
			}
		}
		patches.Normalize(l.kernels)
		if options.Watch != nil {
			options.Watch(step, l.kernels)
		}
	}
	return l.kernels, nil
}

// A batch is coded in pieces, each of several snippets, so that cores can share it.
const (
	pieces        = 4
	snippets      = 6
	snippetLength = 500
)

// learner is what Learn keeps from one step to the next.
type learner struct {
	kernels  matrix.Matrix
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

// drawBatch fills the pieces with random snippets of the sound.
func (l *learner) drawBatch(rng *rand.Rand, sound []float32) {
	const fade = 32
	for i := range l.pieces {
		joined := l.pieces[i].residual[:]
		clear(joined)
		for n := range snippets {
			snippet := joined[Length/2+n*snippetLength:][:snippetLength]
			from := rng.IntN(len(sound) - snippetLength + 1)
			copy(snippet, sound[from:])
			wave.Fade(snippet, fade)
		}
	}
}

// codeBatch finds count spikes in each piece, and takes them out of its residual.
func (l *learner) codeBatch(ctx context.Context, count int) error {
	l.dictionary.set(l.kernels)
	parallel.Each(pieces, func(i int) {
		p := &l.pieces[i]
		p.code, _ = p.encode(ctx, &l.dictionary, p.residual[:], count) // Only ctx can fail it.
		p.code.AddTo(p.residual[:], l.kernels, -1)
	})
	return ctx.Err()
}

// move takes each kernel towards the residual under its spikes: Δφ ∝ Σ a·residual / Σ a².
func (l *learner) move(rate float32) {
	const momentum = 0.5
	var energy [Count]float32
	for i := range l.pieces {
		for _, s := range l.pieces[i].code {
			energy[s.Kernel] += s.Amplitude * s.Amplitude
		}
	}
	for k, e := range energy {
		l.usual[k] = 0.9*cmp.Or(l.usual[k], e) + 0.1*e
	}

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
	vector.Add(l.kernels.Data, l.kernels.Data, l.velocity.Data)
}
