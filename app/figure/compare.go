package figure

import (
	"slices"

	"peel/models/signal/plane"
)

// widthToTwin is the least share of a page's width that two pictures can split.
const widthToTwin = 0.26

// Compare returns a layout that also shows a pinned one. A plot gains the pinned
// curves as ghosts, and a large picture, tile grid or table that has changed
// gets its twin beside it. A page with only small pictures is shown twice.
func Compare(current, pinned Layout) Layout {
	twins := pinned.Figures()
	widths := map[*Figure]float64{}
	shareWidth(current, 1, widths)
	var shown, crowded bool
	compared := current.Map(func(f *Figure) Layout {
		twin := withID(twins, f.ID)
		switch {
		case twin == nil:
			return f
		case sharesAxes(f, twin):
			shown = true
			return withGhosts(*f, twin)
		case sameContent(f, twin):
			return f
		case widths[f] < widthToTwin:
			crowded = true
			return f
		}
		shown = true
		return besidePinned(*f, twin)
	})
	if crowded && !shown {
		below := pinned.Map(func(f *Figure) Layout { return asPinned(f) })
		return Column(current, below)
	}
	return compared
}

// withID returns the first of the figures with an ID, or nil.
func withID(figures []*Figure, id string) *Figure {
	for _, f := range figures {
		if f.ID == id || f.Name() == id {
			return f
		}
	}
	return nil
}

// sharesAxes reports whether f is a plot that can hold its twin's curves.
func sharesAxes(f, twin *Figure) bool {
	isPlot := !f.Bare && len(f.Images) == 0
	return isPlot && f.X.Title() == twin.X.Title() && f.Y.Title() == twin.Y.Title()
}

// shareWidth records the part of width that each of the layout's figures gets.
func shareWidth(layout Layout, width float64, widths map[*Figure]float64) {
	group, ok := layout.(Group)
	if !ok {
		widths[layout.(*Figure)] = width
	}
	for _, item := range group.Items {
		if group.Vertical {
			shareWidth(item, width, widths)
		} else {
			shareWidth(item, width*item.Share()/group.TotalShare(), widths)
		}
	}
}

func besidePinned(f Figure, pinned *Figure) Layout {
	share := 1.5 * f.Share()
	pair := Row(f.Weighted(1), asPinned(pinned).Weighted(1))
	return pair.Weighted(share)
}

func asPinned(f *Figure) *Figure {
	twin := *f
	twin.ID += "_pinned"
	twin.Hint = ""
	twin.Pointers = nil
	if f.Title != "" {
		twin.Title = "Pinned: " + f.Title
	}
	return &twin
}

func withGhosts(f Figure, pinned *Figure) *Figure {
	var ghosts []Series
	for _, s := range pinned.Series {
		unchanged := slices.ContainsFunc(f.Series, s.samePoints)
		if !s.Guide && s.Source == "" && !unchanged {
			ghosts = append(ghosts, s.asGhost())
		}
	}
	if ghosts != nil {
		ghosts[0].Name = "pinned"
	}
	hasBars := slices.ContainsFunc(f.Series, func(s Series) bool { return s.Mark == Bars })
	if hasBars {
		f.Series = slices.Concat(f.Series, ghosts) // Bars would hide them.
	} else {
		f.Series = slices.Concat(ghosts, f.Series)
	}
	f.X = f.X.spanning(pinned.X)
	f.Y = f.Y.spanning(pinned.Y)
	return &f
}

func (s Series) asGhost() Series {
	s.Name = ""
	s.Beside = ""
	s.Ink = Ghost
	if s.Mark == Bars || s.Mark == Area {
		s.Mark = Joined
		s.Size = 0.7
	}
	return s
}

// spanning widens fixed limits to hold another axis's.
func (a Axis) spanning(other Axis) Axis {
	if other.Min == other.Max {
		return a
	}
	return a.Holding([]float64{other.Min, other.Max})
}

// Holding widens fixed limits to hold the values that the axis can show.
func (a Axis) Holding(values []float64) Axis {
	for _, v := range values {
		if a.Min < a.Max && (v > 0 || !a.Log) {
			a.Min = min(a.Min, v)
			a.Max = max(a.Max, v)
		}
	}
	return a
}

func sameContent(a, b *Figure) bool {
	if a.Tiles != nil && b.Tiles != nil {
		return slices.Equal(a.Tiles.Patches.Data, b.Tiles.Patches.Data)
	}
	if a.Table != nil && b.Table != nil {
		return slices.EqualFunc(a.Table.Rows, b.Table.Rows, slices.Equal)
	}
	sameImages := slices.EqualFunc(a.Images, b.Images, Image.samePixels)
	return sameImages && slices.EqualFunc(a.Series, b.Series, Series.samePoints)
}

func (img Image) samePixels(other Image) bool {
	samePlane := func(a, b plane.Plane) bool { return slices.Equal(a.Pix, b.Pix) }
	return slices.EqualFunc(img.Planes(), other.Planes(), samePlane) && samePlane(img.LeftOut, other.LeftOut)
}

func (s Series) samePoints(other Series) bool {
	return sameValues(s.X, other.X) && sameValues(s.Y, other.Y) &&
		sameValues(s.Low, other.Low) && sameValues(s.High, other.High)
}

// sameValues takes a NaN to equal a NaN.
func sameValues(a, b []float64) bool {
	return slices.Compare(a, b) == 0
}

// Only returns the named figures side by side, or the whole layout if it has none of them.
func Only(layout Layout, ids []string) Layout {
	var row Group
	for _, id := range ids {
		for _, f := range layout.Figures() {
			if f.ID == id {
				alone := *f
				row.Items = append(row.Items, alone.Weighted(1))
			}
		}
	}
	if row.Items == nil {
		return layout
	}
	return row
}
