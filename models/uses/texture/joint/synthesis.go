package joint

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"peel/models/numeric/lbfgs"
	"peel/models/numeric/random"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
)

// Options describes a synthesis.
type Options struct {
	// W and H, from FitSide, are the sample's size. It repeats without a seam.
	W int
	H int
	// Families are those to match.
	Families Choice
	// Evaluations is the most times that the statistics and their gradient are computed.
	Evaluations int
	// Enough is a loss at which to stop early.
	Enough float64
	// Frames is about how many samples are yielded between the first and the last.
	Frames int
}

// Step says how far a sample has come.
type Step struct {
	Evaluations int
	// Errors has every family's, matched or not.
	Errors Errors
}

// Frame is a sample on its way. Nothing changes it.
type Frame struct {
	Sample plane.Plane
	// Steps are all those so far, from the start.
	Steps []Step
	// Progress is 0 for the first frame, and 1 for the last.
	Progress float64
}

// Last returns the step that made the sample.
func (f Frame) Last() Step { return f.Steps[len(f.Steps)-1] }

// Synthesize starts from Gaussian noise with the texture's ring-averaged spectrum.
// It yields the most frames early on, when the sample changes fastest.
func (t *Texture) Synthesize(ctx context.Context, rng *rand.Rand, options Options, yield func(Frame)) error {
	o := newObjective(t, options.W, options.H, options.Families)
	if err := ctx.Err(); err != nil {
		return err
	}
	z := make([]float32, options.W*options.H)
	random.FillNormal(rng, z, 1)
	vector.MulElem(z, z, o.spread)
	descent := lbfgs.Options{
		Pairs:       10,
		Evaluations: options.Evaluations,
		FirstStep:   0.1 * math.Sqrt(vector.Dot(z, z)),
	}
	accepted := plane.New(options.W, options.H)
	var steps []Step
	frames := 0
	for step := range lbfgs.Descend(o.evaluate, z, descent) {
		if err := ctx.Err(); err != nil {
			return err
		}
		accepted, o.pixels = o.pixels, accepted
		steps = append(steps, Step{step.Evaluations, o.errors})
		progress := float64(step.Evaluations-1) / float64(options.Evaluations)
		if math.Sqrt(progress)*float64(options.Frames) >= float64(frames) {
			yield(Frame{accepted.Clone(), slices.Clip(steps), progress})
			frames++
		}
		if step.Value <= options.Enough {
			break
		}
	}
	yield(Frame{accepted, steps, 1})
	return nil
}
