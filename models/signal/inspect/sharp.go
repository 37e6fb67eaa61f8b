package inspect

import (
	"image"
	"math"

	"peel/models/numeric/vector"
	"peel/models/signal/mask"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

// LeastSharpSide is the long side under which SharpSide does not go.
const LeastSharpSide = 256

// SharpSide returns the long side at which a picture has detail as fine as its
// pixels: its own, or one smaller by a power of √2. Learning from a softer
// picture finds only its noise.
func SharpSide(p plane.Plane, kept mask.Mask) int {
	const sharp = 5 * level
	full := max(p.W, p.H)
	long := full
	reduced := p
	for halvings := 0.5; long > LeastSharpSide; halvings += 0.5 {
		if fineDetail(reduced, kept.Resize(reduced.W, reduced.H)) >= sharp {
			break
		}
		long = max(int(math.Round(float64(full)/math.Exp2(halvings))), LeastSharpSide)
		reduced = reduced.Fit(long)
	}
	return long
}

// gaussian is a blur of σ = 1 pixel.
var gaussian = [...]float32{0.00443, 0.05401, 0.24204, 0.39905, 0.24204, 0.05401, 0.00443}

// fineDetail is the RMS of the picture less its blur, in the tenth of its 12×12
// windows where that is highest.
func fineDetail(p plane.Plane, kept mask.Mask) float64 {
	const window, reach = 12, len(gaussian) / 2
	inner := p.W - 2*reach
	if inner < window || p.H-2*reach < window {
		return math.Inf(1) // There is nothing to spare.
	}
	down := make([]float32, p.W)
	detail := make([]float32, inner)
	squares := make([]float32, inner)
	var rms []float32
	for top := reach; top+window <= p.H-reach; top += window {
		clear(squares)
		for y := top; y < top+window; y++ {
			clear(down)
			vector.AddRuns(down, p.Pix[(y-reach)*p.W:], gaussian[:], p.W)
			vector.Scale(detail, p.Row(y)[reach:], -1)
			vector.AddRuns(detail, down, gaussian[:], 1)
			vector.MulAdd(squares, detail, detail)
		}
		for left := 0; left+window <= inner; left += window {
			if kept.Holds(image.Rect(left+reach, top, left+reach+window, top+window)) {
				meanSquare := vector.Sum(squares[left:left+window]) / (window * window)
				rms = append(rms, float32(math.Sqrt(meanSquare)))
			}
		}
	}
	if rms == nil {
		return math.Inf(1)
	}
	return stats.Quantile(rms, 0.9)
}
