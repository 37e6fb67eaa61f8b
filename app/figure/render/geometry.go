package render

import "gonum.org/v1/plot/vg"

func rect(left, bottom, right, top vg.Length) vg.Rectangle {
	return vg.Rectangle{
		Min: vg.Point{X: left, Y: bottom},
		Max: vg.Point{X: right, Y: top},
	}
}

// spanned returns the rectangle with opposite corners a and b.
func spanned(a, b vg.Point) vg.Rectangle {
	return rect(min(a.X, b.X), min(a.Y, b.Y), max(a.X, b.X), max(a.Y, b.Y))
}

func union(a, b vg.Rectangle) vg.Rectangle {
	return vg.Rectangle{
		Min: spanned(a.Min, b.Min).Min,
		Max: spanned(a.Max, b.Max).Max,
	}
}

// grown returns r with a margin on every side.
func grown(r vg.Rectangle, margin vg.Point) vg.Rectangle {
	return vg.Rectangle{
		Min: r.Min.Sub(margin),
		Max: r.Max.Add(margin),
	}
}

func centre(r vg.Rectangle) vg.Point { return r.Min.Add(r.Max).Scale(0.5) }

func contains(r vg.Rectangle, p vg.Point) bool {
	const slack = 1e-6
	across := p.X >= r.Min.X-slack && p.X <= r.Max.X+slack
	return across && p.Y >= r.Min.Y-slack && p.Y <= r.Max.Y+slack
}

func clamp[T ~float64](v, lo, hi T) T { return min(max(v, lo), hi) }

func clampPoint(p vg.Point, r vg.Rectangle) vg.Point {
	return vg.Point{
		X: clamp(p.X, r.Min.X, r.Max.X),
		Y: clamp(p.Y, r.Min.Y, r.Max.Y),
	}
}

// clampRect returns the rectangle from a to b, with both corners pulled inside r.
func clampRect(a, b vg.Point, r vg.Rectangle) vg.Rectangle {
	return vg.Rectangle{
		Min: clampPoint(a, r),
		Max: clampPoint(b, r),
	}
}
