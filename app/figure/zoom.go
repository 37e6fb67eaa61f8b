package figure

import (
	"fmt"
	"strings"
)

// MostZoom is the greatest magnification.
const MostZoom = 128

// Zoom is the part of a figure's data area that is on show. The zero Zoom is all of it.
type Zoom struct {
	// Left and Top are fractions of the whole width and height.
	Left float64
	Top  float64
	// Hidden is the share of the width, and of the height, that is out of view.
	Hidden float64
}

// Shown is the share of the width, and of the height, that is in view.
func (z Zoom) Shown() float64 { return 1 - z.Hidden }

// Whole turns fractions of the part on show into fractions of the whole.
func (z Zoom) Whole(across, down float64) (x, y float64) {
	return z.Left + across*z.Shown(), z.Top + down*z.Shown()
}

// Magnified zooms by a factor, and keeps still the point at some fractions of the part on show.
func (z Zoom) Magnified(factor, across, down float64) Zoom {
	const nearlyAll = 0.999
	shown := max(z.Shown()/factor, 1.0/MostZoom)
	if shown > nearlyAll && factor <= 1 {
		return Zoom{}
	}
	x, y := z.Whole(across, down)
	return Zoom{Left: x, Top: y, Hidden: 1 - shown}.Panned(-across, -down)
}

// Panned moves the part on show by fractions of its own size, as far as the edges.
func (z Zoom) Panned(across, down float64) Zoom {
	x, y := z.Whole(across, down)
	z.Left = min(max(x, 0), z.Hidden)
	z.Top = min(max(y, 0), z.Hidden)
	return z
}

// ZoomGroup is the same for figures that zoom together: a figure and its pinned
// twin, or pictures of the same pixels at any level of a pyramid. A table has none.
func (f *Figure) ZoomGroup() string {
	const coarsest = 64
	if f.Table != nil {
		return ""
	}
	if f.zoomsWith != "" {
		return f.zoomsWith
	}
	if !f.Bare || len(f.Images) != 1 {
		return strings.TrimSuffix(f.ID, PinnedSuffix)
	}
	w, h := f.Images[0].Plane.W, f.Images[0].Plane.H
	for max(w, h) > coarsest {
		w, h = (w+1)/2, (h+1)/2
	}
	return fmt.Sprintf("%d×%d", w, h)
}

// Look is how closely the user looks at a sheet. The zero Look changes nothing.
type Look struct {
	// Enlarged is the ID of a figure that fills the view, with its pinned twin.
	Enlarged string
	// Zooms are by ZoomGroup. The map is replaced, never written to.
	Zooms map[string]Zoom
}

// Apply returns the sheet as it is looked at.
func (l Look) Apply(sheet Sheet) Sheet {
	if sheet.Figures == nil {
		return sheet
	}
	if l.Enlarges(sheet.Figures) {
		sheet.Figures = Only(sheet.Figures, []string{l.Enlarged, l.Enlarged + PinnedSuffix})
		sheet.Heading = ""
		sheet.Equation = ""
		sheet.Physiology = ""
		sheet.Unsaid.Headings = nil
		sheet.Unsaid.Physiology = ""
	}
	sheet.Figures = sheet.Figures.Map(func(f *Figure) Layout {
		zoomed := *f
		zoomed.Zoom = l.Zooms[f.ZoomGroup()]
		return &zoomed
	})
	return sheet
}

// Enlarges reports whether the enlarged figure is in the layout.
func (l Look) Enlarges(layout Layout) bool {
	return l.Enlarged != "" && withID(layout.Figures(), l.Enlarged) != nil
}
