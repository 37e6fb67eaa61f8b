package render

import (
	"image"
	"math"

	"golang.org/x/image/draw"
	"gonum.org/v1/plot/vg"

	"peel/app/figure"
)

// thumbnailReach is half the size of a point's thumbnail. The more there are, the smaller each is.
func (p painter) thumbnailReach(v Viewport, s figure.Series) vg.Point {
	const smallest, largest, cover = 0.85, 1.8, 0.16 // two half widths in ems, and a share of the plot
	count := 0
	for _, other := range v.Figure.Series {
		if other.Guide == s.Guide {
			count += len(other.Thumbnails)
		}
	}
	size := v.Data.Size()
	half := vg.Length(math.Sqrt(cover*float64(size.X*size.Y)/float64(count)) / 2)
	half = min(max(half, smallest*p.Em), largest*p.Em)
	return vg.Point{X: half, Y: half * figure.ThumbnailHeight / figure.ThumbnailWidth}
}

// drawThumbnails covers points with their pictures, each framed in the series' ink.
func (p painter) drawThumbnails(v Viewport, t trace) {
	if t.Thumbnails == nil {
		return
	}
	reach := p.thumbnailReach(v, t.Series)
	for i, picture := range t.Thumbnails {
		at, ok := v.place(t.X[i], t.Y[i])
		if picture == nil || !ok || !contains(v.Data, at) {
			continue
		}
		frame := grown(spanned(at, at), reach)
		p.pixels(frame, func(dst *image.RGBA) {
			draw.BiLinear.Scale(dst, dst.Rect, picture, picture.Rect, draw.Src, nil)
		})
		p.outline(frame, t.colour, p.Em*p.Line)
	}
}

// TipAt returns the places, in the figure, of the series and the point that Readout describes.
func (v Viewport) TipAt(at vg.Point) (series, point int, found bool) {
	if !contains(v.Data, at) {
		return 0, 0, false
	}
	return v.nearestPoint(at)
}
