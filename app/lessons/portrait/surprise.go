package portrait

import (
	"fmt"
	"image"
	"math"

	"peel/app/figure"
	"peel/app/lessons/internal/pictures"
	"peel/models/signal/mask"
	"peel/models/signal/plane"
	"peel/models/statistics/onion"
	"peel/models/statistics/stats"
)

// surprise is where the bits of a photo go.
type surprise struct {
	// costs is the bits a pixel, averaged over a few, and kept its mask.
	costs mask.Plane
	// lo and hi are the ends of the palette.
	lo float64
	hi float64
	// spot is the square of costs that has the highest mean, and spotBits that mean.
	spot     image.Rectangle
	spotBits float64
}

func newSurprise(message *onion.Message, kept mask.Mask) surprise {
	// A smaller span of the palette would dress up noise as structure.
	const leastSpan = 3
	// Only what is cheap may be black.
	const cheap = 2.5
	full := message.Costs(onion.Normalization)
	w, h := plane.FitSize(full.W, full.H, 2*max(full.W, full.H)/3)
	s := surprise{costs: kept.Resize(w, h).On(full.Resize(w, h, plane.Tent))}
	values := s.costs.Values()
	if len(values) == 0 {
		values = s.costs.Pix
	}
	s.lo = min(stats.Quantile(values, 0.02), cheap)
	s.hi = max(stats.Quantile(values, 0.998), s.lo+leastSpan)
	s.findSpot()
	return s
}

func (s *surprise) findSpot() {
	w, h := s.costs.W, s.costs.H
	side := min(max(w, h)/10+1, w, h)
	stride := max(side/4, 1)
	for y := 0; y+side <= h; y += stride {
		for x := 0; x+side <= w; x += stride {
			square := image.Rect(x, y, x+side, y+side)
			if !s.costs.Kept.Holds(square) {
				continue
			}
			mean := stats.Mean(s.costs.Plane.Crop(square).Pix)
			if mean > s.spotBits {
				s.spot = square
				s.spotBits = mean
			}
		}
	}
}

// picture rings the spot, if that stands out from the photo's mean bits.
func (s surprise) picture(title string, meanBits float64) *figure.Figure {
	const standsOut = 0.4
	f := pictures.Hatched(pictures.Heat("surprise", title, s.costs.Plane, s.hi), s.costs.Kept)
	f.Images[0].Lo = s.lo
	f.Caption = "No part stands out"
	if s.spotBits < meanBits+standsOut {
		return f
	}
	f.Caption = fmt.Sprintf("Most in the ring: %.1f bits a pixel", s.spotBits)
	half := float64(s.spot.Dx()) / 2
	radius := math.Sqrt2 * half
	ring := figure.Ellipse(float64(s.spot.Min.X)+half, float64(s.spot.Min.Y)+half, radius, radius, 0)
	ring.Ink = figure.Sky
	ring.Size = 1.2
	ring.Guide = true
	f.Series = append(f.Series, ring)
	return f
}
