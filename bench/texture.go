package main

import (
	"context"
	"fmt"
	"math"
	"time"

	"peel/app/input"
	"peel/app/lesson"
	"peel/models/numeric/random"
	"peel/models/uses/texture/joint"
)

// timeTexture measures the middle 256² of a texture and grows a sample from it. The target is
// 2.5 times as fast as the 2.8 s that Vacher and Briand's C++ (IPOL 2021) takes on two cores.
func (b *bench) timeTexture(ctx context.Context) error {
	const (
		side   = 256
		target = 1100 * time.Millisecond
	)
	// Each loss is one at which a sample matches as closely as that program's.
	textures := []struct {
		name input.Ref
		loss float64
	}{
		{"builtin:brick", 0.011},
		{"builtin:grass", 0.0002},
		{"builtin:gravel", 0.0003},
	}
	fmt.Printf(
		"\n%-24s %9s %9s %12s %9s %9s\n", "texture, 256×256", "Peel, ms", "target", "evaluations", "loss", "target",
	)
	for _, texture := range textures {
		photo, err := lesson.Open(ctx, nil, lesson.NewInput(texture.name))
		if err != nil {
			return err
		}
		options := joint.Options{W: side, H: side, Families: joint.All, Evaluations: 400, Enough: texture.loss}
		var last joint.Step
		best := time.Duration(math.MaxInt64)
		for range b.rounds {
			start := time.Now()
			statistics := joint.Measure(photo.Centre(side, side))
			rng := random.New(lesson.DefaultSeed, "start")
			err := statistics.Synthesize(ctx, rng, options, func(frame joint.Frame) { last = frame.Last() })
			if err != nil {
				return err
			}
			best = min(best, time.Since(start))
		}
		loss := last.Errors.Loss(joint.All)
		fmt.Printf(
			"%-24s %9d %9d %12d %9.2g %9.2g%s\n",
			texture.name.Name(), best.Milliseconds(), target.Milliseconds(), last.Evaluations, loss, texture.loss,
			b.verdict(best <= target && loss <= texture.loss),
		)
	}
	return nil
}
