package luma

import (
	"image"
	"math"

	"peel/app/input/photo/colour"
)

// Coding says how 8-bit Y′CbCr stands for red, green and blue (ITU-T H.273).
type Coding struct {
	// Limited is video's range: black at 16 and white at 235 of 255.
	Limited bool
	// Red and Blue are their weights in Y′.
	Red, Blue float64
	// GBR says that the three planes are simply green, blue and red.
	GBR bool
}

// JPEGCoding is BT.601 at full range.
var JPEGCoding = Coding{Red: 0.299, Blue: 0.114}

func (c Coding) levels() colour.Levels {
	levels := colour.FullRange(8)
	if c.Limited {
		levels.Black, levels.White = 16, 235
	}
	return levels
}

// YCbCr is an image in three planes. A chroma sample covers 2^ShiftX × 2^ShiftY pixels.
type YCbCr struct {
	W, H             int
	Y, Cb, Cr        []uint8
	YStride, CStride int
	ShiftX, ShiftY   uint
}

// FromYCbCr views the planes of m, whose corner is the origin.
func FromYCbCr(m *image.YCbCr) YCbCr {
	shifts := [...][2]uint{
		image.YCbCrSubsampleRatio444: {0, 0},
		image.YCbCrSubsampleRatio440: {0, 1},
		image.YCbCrSubsampleRatio422: {1, 0},
		image.YCbCrSubsampleRatio420: {1, 1},
		image.YCbCrSubsampleRatio411: {2, 0},
		image.YCbCrSubsampleRatio410: {2, 1},
	}[m.SubsampleRatio]
	return YCbCr{m.Rect.Dx(), m.Rect.Dy(), m.Y, m.Cb, m.Cr, m.YStride, m.CStride, shifts[0], shifts[1]}
}

const (
	// fixedPoint is the number of fractional bits in chroma's factors.
	fixedPoint = 14
	// margin exceeds anything that chroma adds to Y′ or takes from it.
	margin = 256
)

// chroma turns Cb and Cr into what R′, G′ and B′ differ from Y′ by, plus a margin
// that keeps the sums positive.
type chroma struct{ redCr, greenCb, greenCr, blueCb, red, green, blue int }

func (c Coding) chroma() chroma {
	gain := float64(1 << fixedPoint)
	if c.Limited {
		gain *= 219. / 224
	}
	factor := func(f float64) int { return int(math.Round(f * gain)) }
	red, blue, green := 2*(1-c.Red), 2*(1-c.Blue), 1-c.Red-c.Blue
	k := chroma{
		redCr:   factor(red),
		greenCb: factor(-blue * c.Blue / green),
		greenCr: factor(-red * c.Red / green),
		blueCb:  factor(blue),
	}
	start, neutral := margin<<fixedPoint+1<<(fixedPoint-1), 128
	k.red, k.green, k.blue = start-neutral*k.redCr, start-neutral*(k.greenCb+k.greenCr), start-neutral*k.blueCb
	return k
}

func (k *chroma) offsets(cb, cr int) (r, g, b int) {
	return (k.red + k.redCr*cr) >> fixedPoint, (k.green + k.greenCb*cb + k.greenCr*cr) >> fixedPoint, (k.blue + k.blueCb*cb) >> fixedPoint
}

// Raster reads p in the given space. The table has a margin at each end, so
// clipping, range and curve together cost one look-up for each channel.
func (p YCbCr) Raster(coding Coding, space colour.Space) Raster {
	levels := coding.levels()
	if coding.GBR {
		return p.rasterOfGBR(space.Table(levels))
	}
	table := space.Table(colour.Levels{Count: 3 * margin, Black: margin + levels.Black, White: margin + levels.White})
	k := coding.chroma()
	return Raster{
		W: p.W,
		H: p.H,
		Luminance: func(dst []float32, y int) {
			luma, cb, cr := p.rows(y)
			done := 0
			if p.ShiftX == 1 && table.Red != nil {
				done = addPairs(dst, luma, cb, cr, &k, table)
			}
			for x := done; x < len(luma); x++ {
				r, g, b := k.offsets(int(cb[x>>p.ShiftX]), int(cr[x>>p.ShiftX]))
				v := int(luma[x])
				dst[x] = table.Luminance(v+r, v+g, v+b, 0)
			}
		},
	}
}

func (p YCbCr) rows(y int) (luma, cb, cr []uint8) {
	return p.Y[y*p.YStride:][:p.W], p.Cb[y>>p.ShiftY*p.CStride:], p.Cr[y>>p.ShiftY*p.CStride:]
}

func (p YCbCr) rasterOfGBR(table *colour.Table) Raster {
	return Raster{
		W: p.W,
		H: p.H,
		Luminance: func(dst []float32, y int) {
			green, blue, red := p.rows(y)
			for x, g := range green {
				dst[x] = table.Luminance(int(red[x>>p.ShiftX]), int(g), int(blue[x>>p.ShiftX]), 0)
			}
		},
	}
}

// addPairs is the loop that camera photos spend their time in: two pixels
// to a chroma sample. It returns the number of pixels converted.
func addPairs(dst []float32, luma, cb, cr []uint8, k *chroma, table *colour.Table) int {
	type shares = *[256]float32
	const mask = 2*margin - 1 // Never changes an offset, but spares its bounds check.
	reds, greens, blues := (*[3 * margin]float32)(table.Red), (*[3 * margin]float32)(table.Green), (*[3 * margin]float32)(table.Blue)
	cb, cr = cb[:len(dst)/2], cr[:len(dst)/2]
	for i := range cb {
		r, g, b := k.offsets(int(cb[i]), int(cr[i]))
		red, green, blue := shares(reds[r&mask:]), shares(greens[g&mask:]), shares(blues[b&mask:])
		left, right := luma[2*i], luma[2*i+1]
		dst[2*i], dst[2*i+1] = red[left]+green[left]+blue[left], red[right]+green[right]+blue[right]
	}
	return 2 * len(cb)
}
