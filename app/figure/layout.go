package figure

import (
	"image"
	"strings"
)

// Layout is a *Figure or a Group of layouts.
type Layout interface {
	// Figures lists the figures in reading order.
	Figures() []*Figure
	// Share is the layout's weight in the group that holds it.
	Share() float64
	// Map returns the layout with every figure replaced.
	Map(replace func(*Figure) Layout) Layout
}

// Group lays its items out side by side, or stacked if Vertical.
type Group struct {
	Items    []Layout
	Vertical bool
	Weight   float64
	// Wraps lets a row break into the grid that shows its items largest.
	Wraps bool
}

// Row puts items side by side.
func Row(items ...Layout) Group { return Group{Items: items} }

// Column stacks items.
func Column(items ...Layout) Group { return Group{Items: items, Vertical: true} }

// Weighted returns g with the given share of the group that holds it.
func (g Group) Weighted(weight float64) Group {
	g.Weight = weight
	return g
}

// Weighted sets f's share of the group that holds it.
func (f *Figure) Weighted(weight float64) *Figure {
	f.Weight = weight
	return f
}

// Figures implements Layout.
func (g Group) Figures() (figures []*Figure) {
	for _, item := range g.Items {
		figures = append(figures, item.Figures()...)
	}
	return figures
}

// Map implements Layout.
func (g Group) Map(replace func(*Figure) Layout) Layout {
	items := make([]Layout, len(g.Items))
	for i, item := range g.Items {
		items[i] = item.Map(replace)
	}
	g.Items = items
	return g
}

// Share implements Layout.
func (g Group) Share() float64 { return orOne(g.Weight) }

// TotalShare adds up the shares of the group's items.
func (g Group) TotalShare() (total float64) {
	for _, item := range g.Items {
		total += item.Share()
	}
	return total
}

// Figures implements Layout.
func (f *Figure) Figures() []*Figure { return []*Figure{f} }

// Map implements Layout.
func (f *Figure) Map(replace func(*Figure) Layout) Layout { return replace(f) }

// Share implements Layout.
func (f *Figure) Share() float64 { return orOne(f.Weight) }

// Scale returns the series' Size, or 1 if it has none.
func (s Series) Scale() float64 { return orOne(s.Size) }

func orOne(v float64) float64 {
	if v == 0 {
		return 1
	}
	return v
}

// Sheet is a whole view: words above, figures in the middle, small print below.
type Sheet struct {
	Heading string
	// Question goes over the lead, for a heading that is not the question which the lead answers.
	Question string
	Lead     string
	Unsaid   Unsaid
	// Pinned is a pin's name, source and answer. It goes under the lead.
	Pinned   string
	Equation string
	Figures  Layout
	// Physiology is what real neurons do. It goes above the footnotes.
	Physiology string
	// Cite is a source that a step names. It follows Physiology.
	Cite      string
	Footnotes []string
	// Slide sets the words large, with Lines as a list and any figures beside it.
	Slide bool
	Lines []string
	// Cards, if there are any, fill the sheet in place of all else.
	Cards []Card
}

// Unsaid is what other clicks of a step will say. Its room is kept, so that the figures do not move.
type Unsaid struct {
	Headings   []string
	Lead       string
	Pinned     string
	Physiology string
}

// Card is a thumbnail with its words. Image may be nil.
type Card struct {
	Section string
	Image   *image.RGBA
	Label   string
	Chosen  bool
}

// WithoutHint undoes WithHints for one figure, which is leaving the window.
func (f *Figure) WithoutHint() *Figure {
	plain := *f
	if f.Hint != "" {
		plain.Caption = strings.TrimSuffix(strings.TrimSuffix(f.Caption, f.Hint), ". ")
	}
	return &plain
}

// WithHints returns the layout with each figure's hint added to its caption.
func WithHints(layout Layout) Layout {
	return layout.Map(func(f *Figure) Layout {
		hinted := *f
		if f.Caption != "" && strings.TrimSpace(f.Hint) != "" {
			hinted.Caption += ". "
		}
		hinted.Caption += f.Hint
		return &hinted
	})
}
