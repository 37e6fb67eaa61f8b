package ica

import (
	"cmp"

	"peel/models/numeric/matrix"
	"peel/models/numeric/schedule"
)

// Options adjusts a Method. A field that is left zero takes its default.
type Options struct {
	// Steps is the length of the run. The default is 150 for Rotate, 54 for
	// FastICA, 300 for Infomax and 200 for Pooled. FOBI always takes one.
	Steps int
	// Rate is the learning rate, before schedule.Decay lowers it. The default is
	// 2 for Rotate, 0.2 for Infomax and 4 for Pooled. FastICA and FOBI have none.
	Rate float64
	// BatchSize is the number of samples in one step. The default is 2,500, but
	// FastICA's grows from 4,000 to 25,000. FOBI always takes them all.
	BatchSize int
	// Watch, unless nil, sees W after each step, counted from 1. It must clone w to keep it.
	Watch func(w matrix.Matrix, step, steps int)
}

func (o Options) batchSize() int { return cmp.Or(o.BatchSize, 2500) }

func (o Options) rateAt(step int) float32 { return float32(o.Rate) * schedule.Decay(step, o.Steps) }

func (o Options) show(w matrix.Matrix, step, steps int) {
	if o.Watch != nil {
		o.Watch(w, step, steps)
	}
}
