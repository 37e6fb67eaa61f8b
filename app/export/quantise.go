package export

import (
	"image"
	"image/color"
	"math"
	"slices"
)

// Colours that agree in the first five bits of each channel share a bin.
const binBits = 5

func binOf(pixel []uint8) int {
	const dropped = 8 - binBits
	return int(pixel[0]>>dropped)<<(2*binBits) | int(pixel[1]>>dropped)<<binBits | int(pixel[2]>>dropped)
}

// colourSum adds up some pixels.
type colourSum struct {
	rgb    [3]int
	pixels int
}

// colourBox is some bins that will share a colour.
type colourBox struct {
	bins []int
	sum  colourSum
	// middle is the first bin in the upper half of the widest channel, along which they are sorted.
	middle int
	// need to be split grows with its extent and its pixels, so that a large plain area keeps its own colour.
	need float64
}

func newColourBox(bins []int, sums []colourSum) colourBox {
	box := colourBox{bins: bins}
	level := func(bin, channel int) int { return bin >> (channel * binBits) & (1<<binBits - 1) }
	var widest, centre, extent int
	for channel := range 3 {
		least, most := 1<<binBits, 0
		for _, bin := range bins {
			least, most = min(least, level(bin, channel)), max(most, level(bin, channel))
		}
		if most-least > extent {
			widest, centre, extent = channel, (least+most)/2, most-least
		}
	}
	slices.SortFunc(bins, func(a, b int) int { return level(a, widest) - level(b, widest) })
	box.middle = slices.IndexFunc(bins, func(bin int) bool { return level(bin, widest) > centre })
	for _, bin := range bins {
		box.sum.add(sums[bin])
	}
	box.need = float64(extent) * math.Sqrt(float64(box.sum.pixels))
	return box
}

// quantise gives a picture a palette of its own, by halving boxes of colours until there are enough.
// image/draw would search the palette for each pixel, which takes a quarter of a second a frame.
func quantise(img *image.RGBA) *image.Paletted {
	const mostColours = 256
	sums := make([]colourSum, 1<<(3*binBits))
	var used []int
	for pixel := range slices.Chunk(img.Pix, 4) {
		sum := &sums[binOf(pixel)]
		if sum.pixels == 0 {
			used = append(used, binOf(pixel))
		}
		sum.add(colourSum{rgb: [3]int{int(pixel[0]), int(pixel[1]), int(pixel[2])}, pixels: 1})
	}
	boxes := []colourBox{newColourBox(used, sums)}
	for len(boxes) < min(mostColours, len(used)) {
		neediest := 0
		for i := range boxes {
			if boxes[i].need > boxes[neediest].need {
				neediest = i
			}
		}
		box := boxes[neediest]
		boxes[neediest] = newColourBox(box.bins[:box.middle], sums)
		boxes = append(boxes, newColourBox(box.bins[box.middle:], sums))
	}
	out := image.NewPaletted(img.Rect, nil)
	indices := make([]uint8, len(sums))
	for i, box := range boxes {
		for _, bin := range box.bins {
			indices[bin] = uint8(i)
		}
		out.Palette = append(out.Palette, box.sum.mean())
	}
	for i := range out.Pix {
		out.Pix[i] = indices[binOf(img.Pix[4*i:])]
	}
	return out
}

func (s *colourSum) add(other colourSum) {
	for channel, v := range other.rgb {
		s.rgb[channel] += v
	}
	s.pixels += other.pixels
}

func (s *colourSum) mean() color.RGBA {
	level := func(channel int) uint8 { return uint8((s.rgb[channel] + s.pixels/2) / s.pixels) }
	return color.RGBA{R: level(0), G: level(1), B: level(2), A: 255}
}
