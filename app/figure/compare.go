package figure

import (
	"cmp"
	"slices"
	"strings"

	"peel/models/signal/plane"
)

// PinnedSuffix ends the ID of a figure's pinned twin.
const PinnedSuffix = "_pinned"

// Pin is an earlier result's version of a page.
type Pin struct {
	// Name is short, for legends and titles. Source says what made the result.
	Name   string
	Source string
	Answer string
	// Figures is nil if the page could not be drawn.
	Figures Layout
}

// Sentence gives the pin's name, source and answer.
func (p Pin) Sentence() string {
	if strings.Contains(p.Source, p.Name) {
		return "Pinned (" + p.Source + "): " + p.Answer
	}
	return "Pinned “" + p.Name + "” (" + p.Source + "): " + p.Answer
}

// WithPin returns the sheet with a pin's figures and answer beside its own. The pin may be nil.
func (s Sheet) WithPin(pin *Pin) Sheet {
	if pin != nil && s.Figures != nil {
		s.Figures = Compare(s.Figures, *pin)
		s.Pinned = pin.Sentence()
	}
	return s
}

// IsTwin reports whether f is a pin's version of a figure.
func (f *Figure) IsTwin() bool { return strings.HasSuffix(f.ID, PinnedSuffix) }

// Compare returns a layout that also shows a pinned one. A plot gains the pinned
// curves as ghosts, and a large picture, tile grid or table that has changed
// gets its twin beside it. A page with only small pictures is shown twice.
// Twins share their scales.
func Compare(current Layout, pin Pin) Layout {
	if pin.Figures == nil {
		return current
	}
	twins := pin.Figures.Figures()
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
			return pin.withGhosts(*f, twin)
		case sameContent(f, twin):
			return f
		case widths[f] < f.widthToTwin():
			crowded = true
			return f
		}
		shown = true
		twin, live := twin.sharingScales(f), f.sharingScales(twin)
		if twin.Title == live.Title { // It stands beside that title already.
			twin.Title = ""
		}
		pair := Row(live.Weighted(1), pin.titled(twin, f).Weighted(1))
		return pair.Weighted(1.5 * f.Share())
	})
	if !crowded || shown {
		return compared
	}
	live := current.Figures()
	above := current.Map(func(f *Figure) Layout { return f.sharingScales(withID(twins, f.ID)) })
	below := pin.Figures.Map(func(f *Figure) Layout {
		other := withID(live, f.ID)
		return pin.titled(f.sharingScales(other), other)
	})
	return Column(above, below)
}

// widthToTwin is the least share of a page's width that a figure and its twin can split.
func (f *Figure) widthToTwin() float64 {
	const pictures, column = 0.26, 0.12
	if f.Table != nil {
		return min(column*float64(len(f.Table.Header)), 1)
	}
	return pictures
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
	return isPlot && f.X.sameQuantity(twin.X) && f.Y.sameQuantity(twin.Y)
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

// titled turns a copy of one of the pin's figures into the twin of a live one, which may be nil.
func (p Pin) titled(f, live *Figure) *Figure {
	if live != nil {
		f.zoomsWith = live.ZoomGroup()
	}
	f.Pinned = p.Sentence()
	f.ID += PinnedSuffix
	if f.Hint != "" {
		f.Hint = " " // It keeps the line, so that the twins are the same size.
	}
	f.Pointers = nil
	f.Title = "Pinned: " + p.qualified(f.Title)
	return f
}

// qualified adds the pin's name to a title or a series' name, unless that says it already.
func (p Pin) qualified(words string) string {
	switch {
	case strings.Contains(p.Name, words):
		return p.Name
	case strings.Contains(words, p.Name):
		return words
	}
	return p.Name + " · " + words
}

func (p Pin) withGhosts(f Figure, pinned *Figure) *Figure {
	var ghosts []Series
	for _, s := range WithHues(pinned.Series) {
		unchanged := slices.ContainsFunc(f.Series, s.samePoints)
		if s.Guide || s.Source != "" || unchanged {
			continue
		}
		// A name that the live series lack holds the pin's own numbers.
		known := s.Name == "" || slices.ContainsFunc(f.Series, func(live Series) bool { return live.Name == s.Name })
		s.Unlisted = known && ghosts != nil
		s.Name = "pinned: " + p.qualified(s.Name)
		ghosts = append(ghosts, s.asGhost())
	}
	if ghosts != nil {
		f.Pinned = p.Sentence()
	}
	if len(ghosts) == 1 {
		ghosts[0].Ink = Ghost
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
	s.Beside = ""
	s.Pinned = true
	switch s.Mark {
	case Bars:
		s.Mark = Joined
		s.Size = 0.7
	case Area:
		s.Mark = Line
	}
	return s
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

// Only returns the named figures in a row that wraps, or the whole layout if it has none of them.
func Only(layout Layout, ids []string) Layout {
	row := Group{Wraps: true}
	for _, id := range ids {
		for _, f := range layout.Figures() {
			if f.ID == id || f.Name() == id {
				alone := *f
				alone.Title = cmp.Or(f.Title, f.TitleAlone)
				row.Items = append(row.Items, alone.Weighted(1))
			}
		}
	}
	if row.Items == nil {
		return layout
	}
	return row
}
