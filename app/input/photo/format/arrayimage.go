package format

import (
	"peel/app/input/array"
	"peel/app/input/photo/colour"
	"peel/app/input/photo/luma"
)

const alphaChannel = 3

// arrayImage is the image of a stack that begins at start.
type arrayImage struct {
	stack
	start int
}

func (img arrayImage) raster(numbers array.Numbers, s scale) luma.Raster {
	add := func(dst []float32, y, channel int, weight float64, curve func(float64) float64) {
		start := img.start + y*img.rows.stride + channel*img.channels.stride
		for x := range dst {
			dst[x] += float32(weight * curve(numbers.At(start+x*img.columns.stride)))
		}
	}
	light := s.tabulated()
	mix := func(weights ...float64) luma.Rows {
		return func(dst []float32, y int) {
			clear(dst)
			for channel, weight := range weights {
				if weight != 0 {
					add(dst, y, channel, weight, light)
				}
			}
		}
	}
	r := luma.Raster{W: img.columns.length, H: img.rows.length, Luminance: mix(1)}
	if img.channels.length > 1 {
		r.Channel = func(c colour.Component) luma.Rows { return mix(colour.Rec709[c][:]...) }
		r.Luminance = r.Channel(colour.Luminance)
	}
	if img.channels.length > alphaChannel {
		opacity := img.opacity(numbers, s)
		r.Alpha = func(dst []float32, y int) {
			clear(dst)
			add(dst, y, alphaChannel, 1, opacity)
		}
	}
	return r
}

// opacity returns the curve of the fourth channel. Light may go far above 1, and
// below 0, while alpha stays between them.
func (img arrayImage) opacity(numbers array.Numbers, s scale) func(float64) float64 {
	full := 1.0
	for y := 0; y < img.rows.length && full == 1; y++ {
		start := img.start + y*img.rows.stride + alphaChannel*img.channels.stride
		for x := range img.columns.length {
			if numbers.At(start+x*img.columns.stride) > 1 {
				full = s.white
			}
		}
	}
	return func(number float64) float64 { return min(max(number/full, 0), 1) }
}
