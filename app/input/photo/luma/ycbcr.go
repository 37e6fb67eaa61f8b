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

// chroma turns Cb and Cr into what R′, G′ and B′ differ from Y′ by, plus a margin that keeps
// the sums positive. Each entry holds its part of all three, so one addition serves them all.
type chroma struct {
	ofCb [256]int64
	ofCr [256]int64
}

// Where an entry keeps blue, and green with its fraction. Red is lowest.
const (
	blueShift  = 16
	greenShift = 32
)

func (c Coding) chroma() (k chroma) {
	const neutral, start = 128, margin<<fixedPoint + 1<<(fixedPoint-1)
	gain := float64(1 << fixedPoint)
	if c.Limited {
		gain *= 219. / 224
	}
	red := 2 * (1 - c.Red)
	blue := 2 * (1 - c.Blue)
	green := 1 - c.Red - c.Blue
	for code := range k.ofCb {
		part := func(factor float64) int64 { return int64(math.Round(factor*gain)) * int64(code-neutral) }
		whole := func(factor float64) int64 { return (start + part(factor)) >> fixedPoint }
		k.ofCb[code] = whole(blue)<<blueShift + part(-blue*c.Blue/green)<<greenShift
		k.ofCr[code] = whole(red) + (start+part(-red*c.Red/green))<<greenShift
	}
	return k
}

func (k *chroma) offsets(cb, cr uint8) (r, g, b int) {
	const mask = 2*margin - 1
	all := k.ofCb[cb] + k.ofCr[cr]
	return int(all & mask), int(all >> (greenShift + fixedPoint) & mask), int(all >> blueShift & mask)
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
	k := &tables{chroma: coding.chroma()}
	copy(k.red[:], table.Red)
	copy(k.green[:], table.Green)
	copy(k.blue[:], table.Blue)
	return func(dst []float32, y int) {
		luma, cb, cr := p.samples(y)
		if table.Red != nil {
			k.addShares(dst, luma, cb, cr, p.ShiftX)
			return
		}
		for x := range luma {
			r, g, b := k.offsets(cb[x>>p.ShiftX], cr[x>>p.ShiftX])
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

// tables is all that the loop looks up. Behind one pointer, and of known lengths,
// they take one register and no bounds checks.
type tables struct {
	chroma
	red   [3 * margin]float32
	green [3 * margin]float32
	blue  [3 * margin]float32
}

// addShares is the loop that camera photos spend their time in.
func (k *tables) addShares(dst []float32, luma, cb, cr []uint8, shift uint) {
	const largestShift = 3 // Never changes a shift, but spares its check.
	dst = dst[:len(luma)]
	cr = cr[:len(cb)]
	for x, code := range luma {
		i := x >> (shift & largestShift)
		r, g, b := k.offsets(cb[i], cr[i])
		v := int(code)
		dst[x] = k.red[v+r] + k.green[v+g] + k.blue[v+b]
	}
}
