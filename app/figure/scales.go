package figure

import (
	"math"
	"slices"
)

// sameQuantity reports whether a place on one axis means the same on the other.
func (a Axis) sameQuantity(other Axis) bool {
	if a.Named && len(a.Ticks) != len(other.Ticks) {
		return false
	}
	return a.Title() == other.Title() && a.Log == other.Log
}

// spanning widens fixed limits to hold another axis's, and takes the ticks that reach further.
func (a Axis) spanning(other Axis) Axis {
	if other.Min == other.Max || a.Min == a.Max {
		return a
	}
	if a.Min > a.Max {
		a.Min, a.Max = max(a.Min, other.Min), min(a.Max, other.Max)
		return a
	}
	if !a.Named && other.Max-other.Min > a.Max-a.Min {
		a.Ticks = other.Ticks
	}
	return a.Holding([]float64{other.Min, other.Max})
}

// sharingScales returns a copy of f whose axes and colours also hold those of its twin, which may be nil.
func (f *Figure) sharingScales(twin *Figure) *Figure {
	shared := *f
	if twin == nil {
		return &shared
	}
	if !f.Bare && f.X.sameQuantity(twin.X) && f.Y.sameQuantity(twin.Y) {
		x, y := f.settledAxes()
		twinX, twinY := twin.settledAxes()
		shared.X = x.spanning(twinX)
		shared.Y = y.spanning(twinY)
	}
	shared.Images = slices.Clone(f.Images)
	for i := range min(len(f.Images), len(twin.Images)) {
		img, other := &shared.Images[i], twin.Images[i]
		if img.Scale == other.Scale && img.Lo < img.Hi && other.Lo < other.Hi {
			img.Lo = min(img.Lo, other.Lo)
			img.Hi = max(img.Hi, other.Hi)
		}
	}
	if f.Tiles != nil && twin.Tiles != nil && f.Tiles.Limit > 0 {
		tiles := *f.Tiles
		tiles.Limit = max(tiles.Limit, twin.Tiles.Limit)
		shared.Tiles = &tiles
	}
	return &shared
}

// settledAxes gives the axes that fit themselves the limits of the figure's images and series.
func (f *Figure) settledAxes() (x, y Axis) {
	var xs, ys []float64
	for _, img := range f.Images {
		xs = append(xs, img.Box.Left, img.Box.Right)
		ys = append(ys, img.Box.Top, img.Box.Bottom)
	}
	for _, s := range f.Series {
		xs = append(xs, s.X...)
		ys = append(ys, s.Y...)
	}
	return f.X.settled(xs), f.Y.settled(ys)
}

func (a Axis) settled(values []float64) Axis {
	values = slices.DeleteFunc(values, func(v float64) bool {
		return math.IsNaN(v) || math.IsInf(v, 0) || a.Log && v <= 0
	})
	if a.Min == a.Max && len(values) > 0 {
		a.Min, a.Max = slices.Min(values), slices.Max(values)
	}
	return a
}
