package render

import (
	"image"
	"math"

	"peel/models/numeric/vector"
	"peel/models/signal/plane"
)

// window is the part of a plane to show along one axis, as fractions of it.
// from exceeds to where the axis is reversed.
type window struct {
	from float64
	to   float64
}

var whole = window{from: 0, to: 1}

func windowOf(from, to, length int) window {
	return window{from: float64(from) / float64(length), to: float64(to) / float64(length)}
}

// reduction is how many of n pixels fall on each of size device pixels.
func (w window) reduction(n, size int) float64 {
	return math.Abs(w.to-w.from) * float64(n) / float64(size)
}

// sample is a device pixel's two nearest source pixels, and the second's weight.
type sample struct {
	first  int32
	second int32
	weight float32
}

// samples interpolates n pixels at the centres of size device pixels. Enlarged
// pixels stay square, because in a patch or a histogram each one is a datum.
func (w window) samples(n, size int) []sample {
	start := w.from * float64(n)
	step := (w.to - w.from) * float64(n) / float64(size)
	sharpness := 1.0
	if math.Abs(step) < 0.5 {
		sharpness = 1 / math.Abs(step)
	}
	samples := make([]sample, size)
	for i := range samples {
		at := clamp(start+(float64(i)+0.5)*step-0.5, 0, float64(n-1))
		between := at - math.Floor(at)
		samples[i] = sample{
			first:  int32(at),
			second: int32(min(int(at)+1, n-1)),
			weight: float32(clamp((between-0.5)*sharpness+0.5, 0, 1)),
		}
	}
	return samples
}

// block returns how many of n pixels to average, to show them on size device pixels.
func (w window) block(n, size int) int {
	return min(max(int(w.reduction(n, size)+0.3), 1), n)
}

// resampler reads a plane at the size of the device, one row at a time.
type resampler struct {
	src    plane.Plane
	across []sample
	down   []sample
	// mixed is scratch space for one source row.
	mixed []float32
}

func newResampler(src plane.Plane, x, y window, size image.Point) *resampler {
	// Interpolation alone would alias a large reduction, so average blocks first.
	blockW := x.block(src.W, size.X)
	blockH := y.block(src.H, size.Y)
	if blockW > 1 || blockH > 1 {
		src = src.AverageBlocks(blockW, blockH)
	}
	return &resampler{
		src:    src,
		across: x.samples(src.W, size.X),
		down:   y.samples(src.H, size.Y),
		mixed:  make([]float32, src.W),
	}
}

// row returns device row y as palette indices, for lo at 0 and hi at 255.
func (r *resampler) row(dst []uint8, y int, lo, hi float64) {
	gain := float32(0)
	offset := float32(128)
	if hi != lo {
		gain = float32(255 / (hi - lo))
		offset = 0.5 - gain*float32(lo)
	}
	down := r.down[y]
	mixed := r.mixed
	vector.Affine(mixed, r.src.Row(int(down.first)), gain*(1-down.weight), offset)
	vector.AddScaled(mixed, r.src.Row(int(down.second)), gain*down.weight)
	vector.Clamp(mixed, mixed, 0, 255)
	for i, s := range r.across[:len(dst)] {
		a := mixed[s.first]
		dst[i] = uint8(int32(a + s.weight*(mixed[s.second]-a)))
	}
}
