package opponent

import (
	"context"
	"math"
	"slices"

	"peel/models/numeric/matrix"
	"peel/models/numeric/parallel"
	"peel/models/numeric/vector"
	"peel/models/signal/patches"
	"peel/models/signal/plane"
	"peel/models/signal/spectrum"
	"peel/models/statistics/stats"
)

// Frame is the axes in which colour patches are learned from, each with a gain.
// A colour patch is a row that holds its three channels, one after another.
type Frame struct {
	Principal
	Gains [3]float64
}

// Prepare makes patches of log cone responses ready for whitening, in place. It
// turns them onto their principal axes, removes each one's mean on each axis,
// and controls their gain. If balanced, axis k is multiplied by √(σ₁/σ_k), or
// whitening would drop nearly all colour with the finest detail.
func Prepare(ctx context.Context, x matrix.Matrix, balanced bool) (f Frame, err error) {
	// More than this would only magnify the rounding in a photo of one hue.
	const mostGain = 8
	pixels := x.Cols / 3
	corners := matrix.New(x.Rows, 3)
	for i := range x.Rows {
		for cone := range 3 {
			corners.Set(i, cone, x.At(i, cone*pixels))
		}
	}
	f.Principal, err = Fit(ctx, corners)
	if err != nil {
		return f, err
	}
	var forward [3][3]float64
	for k, variance := range f.Variances {
		f.Gains[k] = 1
		if balanced {
			f.Gains[k] = min(math.Pow(slices.Max(f.Variances[:])/variance, 0.25), mostGain)
		}
		for cone, weight := range f.Axes[k] {
			forward[k][cone] = f.Gains[k] * weight
		}
	}
	mix(x, forward)
	for k := range 3 {
		patches.RemoveMeans(x.Block(0, k*pixels, x.Rows, pixels))
	}
	patches.ControlGain(x)
	return f, nil
}

// RGB returns prepared patches, or their basis functions, as differences of red, green and blue about grey.
func (f Frame) RGB(x matrix.Matrix) matrix.Matrix {
	var back [3][3]float64
	for k, axis := range f.Axes {
		for cone, weight := range axis {
			back[cone][k] = weight / f.Gains[k]
		}
	}
	rgb := x.Clone()
	mix(rgb, back)
	mix(rgb, primaries)
	return rgb
}

// mix replaces each patch's channels by three weighted sums of them.
func mix(x matrix.Matrix, weights [3][3]float64) {
	const grain = 512
	parallel.Ranges(x.Rows, grain, func(lo, hi int) {
		before := make([]float32, x.Cols)
		for i := lo; i < hi; i++ {
			copy(before, x.Row(i))
			for k, channel := range channelsOf(x.Row(i)) {
				combine(channel, weights[k], channelsOf(before))
			}
		}
	})
}

func channelsOf(patch []float32) [3][]float32 {
	n := len(patch) / 3
	return [3][]float32{patch[:n], patch[n : 2*n], patch[2*n:]}
}

// Kind says which channel a square patch of red, green and blue differences belongs to.
type Kind struct {
	// Channel is LightDark if that holds over half of the energy, and else the stronger of the others.
	Channel Channel
	// Lightness is the light–dark share of the energy.
	Lightness float64
	// pattern is the patch along its channel.
	pattern []float32
}

// KindOf applies the three Axes to a patch's red, green and blue.
func KindOf(rgb []float32) (kind Kind) {
	var along [3][]float32
	var energy [3]float64
	for c, axis := range Axes {
		along[c] = make([]float32, len(rgb)/3)
		combine(along[c], axis, channelsOf(rgb))
		energy[c] = vector.Dot(along[c], along[c])
	}
	kind.Lightness = energy[LightDark] / max(vector.Dot(rgb, rgb), math.SmallestNonzeroFloat64)
	switch {
	case kind.Lightness > 0.5:
		kind.Channel = LightDark
	case energy[BlueYellow] > energy[RedGreen]:
		kind.Channel = BlueYellow
	default:
		kind.Channel = RedGreen
	}
	kind.pattern = along[kind.Channel]
	return kind
}

// Mixed reports whether lightness holds between a quarter and three quarters of the energy.
func (k Kind) Mixed() bool { return k.Lightness > 0.25 && k.Lightness < 0.75 }

// Frequency returns where the patch's channel has the most power, in cycles per pixel.
func (k Kind) Frequency() float64 {
	const padded = 64
	side := int(math.Round(math.Sqrt(float64(len(k.pattern)))))
	field := plane.New(padded, padded)
	for y := range side {
		copy(field.Row(y), k.pattern[y*side:][:side])
	}
	vector.Scale(field.Pix, field.Pix, float32(1/max(stats.RMS(k.pattern), 1e-20)))
	return math.Hypot(spectrum.Measure(field, false).Peak())
}
