package texture

import (
	"cmp"
	"image"
	"math"
	"slices"

	"peel/models/colour/opponent"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
	"peel/models/signal/spectrum"
	"peel/models/statistics/stats"
)

// A tint's palette has this many lightnesses, and this many casts at each.
const (
	tintLevels = 16
	tintCasts  = 32
)

// Tint colours a grey sample with its source's own colours. A pixel's cast is its chroma less the
// mean at its lightness, along the direction in which that varies most. A sample's pixel takes the
// source's mean chroma at its own lightness, and at a rank of cast that is drawn from noise.
type Tint struct {
	darkest float32
	// perUnit is the number of levels in a unit of lightness.
	perUnit float32
	// palette has a column to spare, for interpolation, and a row.
	palette [tintLevels + 1][tintCasts + 1][2]float32
	// cast is the source's, whose spectrum the noise has.
	cast plane.Plane
}

// MeasureTint returns the tint of a source that is not flat.
func MeasureTint(lightness plane.Plane, chroma opponent.Chroma) *Tint {
	t := &Tint{darkest: slices.Min(lightness.Pix)}
	t.perUnit = (tintLevels - 1) / (slices.Max(lightness.Pix) - t.darkest)
	var members [tintLevels][]int
	for i, v := range lightness.Pix {
		level := int(t.level(v) + 0.5)
		members[level] = append(members[level], i)
	}
	cast := castOf(chroma, members[:])
	for level := range t.palette {
		if level == tintLevels || members[level] == nil {
			t.palette[level] = t.palette[level-1] // The darkest level is never empty.
			continue
		}
		pixels := members[level]
		slices.SortFunc(pixels, func(a, b int) int { return cmp.Compare(cast.Pix[a], cast.Pix[b]) })
		for column := range tintCasts {
			from := column * len(pixels) / tintCasts
			to := max((column+1)*len(pixels)/tintCasts, from+1)
			for axis, values := range chroma {
				t.palette[level][column][axis] = float32(stats.Mean(gather(values, pixels[from:to])))
			}
		}
	}
	t.cast = spectrum.Periodic(cast)
	return t
}

func gather(p plane.Plane, pixels []int) []float32 {
	values := make([]float32, len(pixels))
	for i, pixel := range pixels {
		values[i] = p.Pix[pixel]
	}
	return values
}

// castOf takes the pixels of each level of lightness.
func castOf(chroma opponent.Chroma, members [][]int) plane.Plane {
	rest := opponent.Chroma{chroma[0].Clone(), chroma[1].Clone()}
	for _, axis := range rest {
		for _, pixels := range members {
			mean := float32(stats.Mean(gather(axis, pixels)))
			for _, i := range pixels {
				axis.Pix[i] -= mean
			}
		}
	}
	a, b := rest[0].Pix, rest[1].Pix
	sin, cos := math.Sincos(math.Atan2(2*vector.Dot(a, b), vector.Dot(a, a)-vector.Dot(b, b)) / 2)
	vector.Scale(a, a, float32(cos))
	vector.AddScaled(a, b, float32(sin))
	return rest[0]
}

func (t *Tint) level(lightness float32) float32 {
	return min(max((lightness-t.darkest)*t.perUnit, 0), tintLevels-1)
}

// Casts turns white noise into ranks, from 0 to 1, that vary over space as the source's
// casts do. They repeat without a seam.
func (t *Tint) Casts(white plane.Plane) plane.Plane {
	noise := spectrum.Forward(white)
	filter := spectrum.Forward(plane.New(white.W, white.H).Paste(t.cast.Centre(white.W, white.H), image.Point{}))
	gains := filter.Power()
	vector.Sqrt(gains.Data, gains.Data)
	casts := noise.Filter(gains)
	casts.Pix = stats.Equalize(casts.Pix)
	return casts
}

// Chroma returns that of a sample, given Casts of its size.
func (t *Tint) Chroma(sample, casts plane.Plane) opponent.Chroma {
	chroma := opponent.Chroma{plane.New(sample.W, sample.H), plane.New(sample.W, sample.H)}
	between := func(a, b, share float32) float32 { return a + share*(b-a) }
	for i, v := range sample.Pix {
		y, x := t.level(v), casts.Pix[i]*(tintCasts-1)
		row, column := int(y), int(x)
		y -= float32(row)
		x -= float32(column)
		darker, lighter := t.palette[row][column:column+2], t.palette[row+1][column:column+2]
		for axis := range chroma {
			below := between(darker[0][axis], darker[1][axis], x)
			above := between(lighter[0][axis], lighter[1][axis], x)
			chroma[axis].Pix[i] = between(below, above, y)
		}
	}
	return chroma
}
