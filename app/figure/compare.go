package figure

import "slices"

// widthToTwin is the least share of a page's width that two pictures can split.
const widthToTwin = 0.26

// Compare returns a layout that also shows a pinned one. A plot gains the pinned
// curves as ghosts, and a large picture, tile grid or table that has changed
// gets its twin beside it. A page with only small pictures is shown twice.
func Compare(current, pinned Layout) Layout {
	twins, widths := pinned.Figures(), map[*Figure]float64{}
	shareWidth(current, 1, widths)
	var shown, crowded bool
	compared := current.Map(func(f *Figure) Layout {
		i := slices.IndexFunc(twins, func(twin *Figure) bool { return twin.ID == f.ID })
		switch {
		case i < 0:
		case !f.Bare && len(f.Images) == 0 && f.X.Title() == twins[i].X.Title() && f.Y.Title() == twins[i].Y.Title():
			shown = true
			return withGhosts(*f, twins[i])
		case sameContent(f, twins[i]):
		case widths[f] < widthToTwin:
			crowded = true
		default:
			now := *f
			shown = true
			return Row(now.Weighted(1), asPinned(twins[i]).Weighted(1)).Weighted(1.5 * f.Share())
		}
		return f
	})
	if crowded && !shown {
		return Column(current, pinned.Map(func(f *Figure) Layout { return asPinned(f) }))
	}
	return compared
}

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

func asPinned(f *Figure) *Figure {
	twin := *f
	twin.ID, twin.Hint, twin.Pointers = f.ID+"_pinned", "", nil
	if f.Title != "" {
		twin.Title = "Pinned: " + f.Title
	}
	return &twin
}

func withGhosts(f Figure, pinned *Figure) *Figure {
	var ghosts []Series
	for _, s := range pinned.Series {
		if s.Guide || slices.ContainsFunc(f.Series, s.samePoints) {
			continue
		}
		s.Name, s.Ink = "", Ghost
		if ghosts == nil {
			s.Name = "pinned"
		}
		if s.Mark == Bars || s.Mark == Area {
			s.Mark, s.Size = Joined, 0.7
		}
		ghosts = append(ghosts, s)
	}
	f.Series = append(ghosts, f.Series...)
	if slices.ContainsFunc(f.Series, func(s Series) bool { return s.Mark == Bars }) {
		f.Series = slices.Concat(f.Series[len(ghosts):], ghosts) // Bars would hide them.
	}
	f.X, f.Y = f.X.spanning(pinned.X), f.Y.spanning(pinned.Y)
	return &f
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
			a.Min, a.Max = min(a.Min, v), max(a.Max, v)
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
	return slices.EqualFunc(a.Images, b.Images, func(a, b Image) bool {
		return slices.Equal(a.Plane.Pix, b.Plane.Pix)
	}) &&
		slices.EqualFunc(a.Series, b.Series, Series.samePoints)
}

func (s Series) samePoints(other Series) bool {
	return slices.Equal(s.X, other.X) && slices.Equal(s.Y, other.Y)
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
