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
	Red  float64
	Blue float64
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
	W       int
	H       int
	Y       []uint8
	Cb      []uint8
	Cr      []uint8
	YStride int
	CStride int
	ShiftX  uint
	ShiftY  uint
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
	return YCbCr{
		W:       m.Rect.Dx(),
		H:       m.Rect.Dy(),
		Y:       m.Y,
		Cb:      m.Cb,
		Cr:      m.Cr,
		YStride: m.YStride,
		CStride: m.CStride,
		ShiftX:  shifts[0],
		ShiftY:  shifts[1],
	}
}

const (
	// fixedPoint is the number of fractional bits in chroma's factors.
	fixedPoint = 14
	// margin exceeds anything that chroma adds to Y′ or takes from it.
	margin = 256
)

// chroma turns Cb and Cr into what R′, G′ and B′ differ from Y′ by, plus a margin
// that keeps the sums positive.
type chroma struct {
	redCr   int
	greenCb int
	greenCr int
	blueCb  int
	red     int
	green   int
	blue    int
}

func (c Coding) chroma() chroma {
	gain := float64(1 << fixedPoint)
	if c.Limited {
		gain *= 219. / 224
	}
	factor := func(f float64) int { return int(math.Round(f * gain)) }
	red := 2 * (1 - c.Red)
	blue := 2 * (1 - c.Blue)
	green := 1 - c.Red - c.Blue
	k := chroma{
		redCr:   factor(red),
		greenCb: factor(-blue * c.Blue / green),
		greenCr: factor(-red * c.Red / green),
		blueCb:  factor(blue),
	}
	start := margin<<fixedPoint + 1<<(fixedPoint-1)
	neutral := 128
	k.red = start - neutral*k.redCr
	k.green = start - neutral*(k.greenCb+k.greenCr)
	k.blue = start - neutral*k.blueCb
	return k
}

func (k *chroma) offsets(cb, cr int) (r, g, b int) {
	r = (k.red + k.redCr*cr) >> fixedPoint
	g = (k.green + k.greenCb*cb + k.greenCr*cr) >> fixedPoint
	b = (k.blue + k.blueCb*cb) >> fixedPoint
	return r, g, b
}

// Raster reads p in the given space.
func (p YCbCr) Raster(coding Coding, space colour.Space) Raster {
	return inColour(p.W, p.H, space, func(space colour.Space) Rows {
		if coding.GBR {
			return p.rowsOfGBR(space.Table(coding.levels()))
		}
		return p.rows(coding, space)
	})
}

// rows uses a table with a margin at each end, so clipping, range and curve
// together cost one look-up for each channel.
func (p YCbCr) rows(coding Coding, space colour.Space) Rows {
	levels := coding.levels()
	table := space.Table(colour.Levels{Count: 3 * margin, Black: margin + levels.Black, White: margin + levels.White})
	k := coding.chroma()
	return func(dst []float32, y int) {
		luma, cb, cr := p.samples(y)
		done := 0
		if p.ShiftX == 1 && table.Red != nil {
			done = addPairs(dst, luma, cb, cr, &k, table)
		}
		for x := done; x < len(luma); x++ {
			r, g, b := k.offsets(int(cb[x>>p.ShiftX]), int(cr[x>>p.ShiftX]))
			v := int(luma[x])
			dst[x] = table.Luminance(v+r, v+g, v+b, 0)
		}
	}
}

func (p YCbCr) samples(y int) (luma, cb, cr []uint8) {
	return p.Y[y*p.YStride:][:p.W], p.Cb[y>>p.ShiftY*p.CStride:], p.Cr[y>>p.ShiftY*p.CStride:]
}

func (p YCbCr) rowsOfGBR(table *colour.Table) Rows {
	return func(dst []float32, y int) {
		green, blue, red := p.samples(y)
		for x, g := range green {
			dst[x] = table.Luminance(int(red[x>>p.ShiftX]), int(g), int(blue[x>>p.ShiftX]), 0)
		}
	}
}

// addPairs is the loop that camera photos spend their time in: two pixels
// to a chroma sample. It returns the number of pixels converted.
func addPairs(dst []float32, luma, cb, cr []uint8, k *chroma, table *colour.Table) int {
	type shares = *[256]float32
	const mask = 2*margin - 1 // Never changes an offset, but spares its bounds check.
	reds := (*[3 * margin]float32)(table.Red)
	greens := (*[3 * margin]float32)(table.Green)
	blues := (*[3 * margin]float32)(table.Blue)
	cb = cb[:len(dst)/2]
	cr = cr[:len(dst)/2]
	for i := range cb {
		r, g, b := k.offsets(int(cb[i]), int(cr[i]))
		red := shares(reds[r&mask:])
		green := shares(greens[g&mask:])
		blue := shares(blues[b&mask:])
		left, right := luma[2*i], luma[2*i+1]
		dst[2*i], dst[2*i+1] = red[left]+green[left]+blue[left], red[right]+green[right]+blue[right]
	}
	return 2 * len(cb)
}
