package widgets

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// TabStyle is the look of Tabs.
type TabStyle int

// The styles.
const (
	Underlined TabStyle = iota // a row, for the top level
	Pills                      // a row of rounded buttons
	Stacked                    // a column
)

// Tabs is a set of labels, one of them selected. Arrow keys move the selection.
type Tabs struct {
	widget.BaseWidget
	style    TabStyle
	keys     Keys
	chosen   func(int)
	labels   []string
	cells    []cell
	selected int
	hovered  int
	focused  bool
}

// cell is the place of one tab.
type cell struct {
	at   fyne.Position
	size fyne.Size
}

// NewTabs returns tabs that call chosen when the user picks one.
func NewTabs(keys Keys, style TabStyle, chosen func(index int)) *Tabs {
	t := &Tabs{style: style, keys: keys, chosen: chosen, hovered: -1}
	t.ExtendBaseWidget(t)
	return t
}

// Display sets the labels and the selection.
func (t *Tabs) Display(labels []string, selected int) {
	if selected != t.selected || !slices.Equal(labels, t.labels) {
		t.labels = labels
		t.selected = selected
		t.Refresh()
	}
}

func (t *Tabs) indexAt(p fyne.Position) int {
	return slices.IndexFunc(t.cells, func(c cell) bool {
		return p.X >= c.at.X && p.X < c.at.X+c.size.Width && p.Y >= c.at.Y && p.Y < c.at.Y+c.size.Height
	})
}

func (t *Tabs) choose(i int) {
	if i >= 0 && i < len(t.labels) && i != t.selected {
		t.chosen(i)
	}
}

func (t *Tabs) hover(i int) {
	if i != t.hovered {
		t.hovered = i
		t.Refresh()
	}
}

// Tapped implements fyne.Tappable.
func (t *Tabs) Tapped(event *fyne.PointEvent) { t.choose(t.indexAt(event.Position)) }

// MouseIn implements desktop.Hoverable.
func (t *Tabs) MouseIn(event *desktop.MouseEvent) { t.MouseMoved(event) }

// MouseMoved implements desktop.Hoverable.
func (t *Tabs) MouseMoved(event *desktop.MouseEvent) { t.hover(t.indexAt(event.Position)) }

// MouseOut implements desktop.Hoverable.
func (t *Tabs) MouseOut() { t.hover(-1) }

// FocusGained implements fyne.Focusable.
func (t *Tabs) FocusGained() {
	t.focused = true
	t.Refresh()
}

// FocusLost implements fyne.Focusable.
func (t *Tabs) FocusLost() {
	t.focused = false
	t.Refresh()
}

// TypedRune implements fyne.Focusable.
func (t *Tabs) TypedRune(character rune) { t.keys.Rune(character) }

// TypedKey implements fyne.Focusable.
func (t *Tabs) TypedKey(key *fyne.KeyEvent) {
	if t.keys(key) {
		return
	}
	switch key.Name {
	case fyne.KeyLeft, fyne.KeyUp:
		t.choose(t.selected - 1)
	case fyne.KeyRight, fyne.KeyDown:
		t.choose(t.selected + 1)
	}
}

// CreateRenderer implements fyne.Widget.
func (t *Tabs) CreateRenderer() fyne.WidgetRenderer {
	r := &tabsRenderer{
		tabs:  t,
		mark:  new(canvas.Rectangle),
		hover: new(canvas.Rectangle),
		ring:  &canvas.Rectangle{FillColor: color.Transparent, StrokeWidth: 2},
	}
	r.Refresh()
	return r
}

type tabsRenderer struct {
	tabs *Tabs
	// mark shows the selection, hover the pointer and ring the focus.
	mark  *canvas.Rectangle
	hover *canvas.Rectangle
	ring  *canvas.Rectangle
	texts []*canvas.Text
}

func (r *tabsRenderer) Destroy() {}

func (r *tabsRenderer) Objects() []fyne.CanvasObject {
	objects := []fyne.CanvasObject{r.hover, r.mark, r.ring}
	for _, text := range r.texts[:len(r.tabs.cells)] {
		objects = append(objects, text)
	}
	return objects
}

func (r *tabsRenderer) MinSize() (size fyne.Size) {
	n := len(r.tabs.cells)
	if n > 0 {
		last := r.tabs.cells[n-1]
		size = fyne.NewSize(last.at.X+last.size.Width, last.at.Y+last.size.Height)
	}
	if r.tabs.style == Stacked {
		size.Width = 0
	}
	return size
}

func (r *tabsRenderer) Layout(size fyne.Size) {
	t := r.tabs
	em := theme.TextSize()
	t.cells = t.cells[:0]
	var at fyne.Position
	for _, text := range r.texts[:len(t.labels)] {
		c := cell{at, fyne.NewSize(text.MinSize().Width+1.7*em, 2.1*em)}
		if t.style == Underlined {
			c.size.Height = 2.5 * em
		}
		if t.style == Stacked {
			c.size = fyne.NewSize(size.Width, 1.9*em)
			at.Y += c.size.Height
		} else {
			at.X += c.size.Width
		}
		text.Move(c.at.AddXY(0.85*em, 0))
		text.Resize(c.size.SubtractWidthHeight(1.7*em, 0))
		t.cells = append(t.cells, c)
	}
	cover := func(shape *canvas.Rectangle, i int, visible bool) {
		shape.Hidden = !visible || i < 0 || i >= len(t.cells)
		if !shape.Hidden {
			shape.Move(t.cells[i].at)
			shape.Resize(t.cells[i].size)
		}
	}
	cover(r.hover, t.hovered, true)
	cover(r.ring, t.selected, t.focused)
	cover(r.mark, t.selected, true)
	if t.style == Underlined && !r.mark.Hidden {
		const thickness = 3
		r.mark.Move(r.mark.Position().AddXY(0, r.mark.Size().Height-thickness))
		r.mark.Resize(fyne.NewSize(r.mark.Size().Width, thickness))
	}
}

func (r *tabsRenderer) Refresh() {
	t := r.tabs
	primary := theme.Color(theme.ColorNamePrimary)
	markColour := primary
	selectedInk := primary
	radius := float32(5)
	switch t.style {
	case Pills:
		selectedInk = theme.Color(theme.ColorNameForegroundOnPrimary)
		radius = 1.05 * theme.TextSize()
	case Stacked:
		markColour = theme.Color(theme.ColorNameSelection)
	}
	for i, label := range t.labels {
		if i == len(r.texts) {
			r.texts = append(r.texts, canvas.NewText("", nil))
		}
		text := r.texts[i]
		text.Text = label
		text.TextSize = theme.TextSize()
		text.Color = theme.Color(theme.ColorNameForeground)
		if i == t.selected {
			text.Color = selectedInk
		}
	}
	r.mark.FillColor = markColour
	r.hover.FillColor = theme.Color(theme.ColorNameHover)
	r.ring.StrokeColor = theme.Color(theme.ColorNameForeground)
	r.mark.CornerRadius = radius
	r.hover.CornerRadius = radius
	r.ring.CornerRadius = radius
	if t.style == Underlined {
		r.mark.CornerRadius = 0
	}
	r.Layout(t.Size())
	for _, object := range r.Objects() {
		object.Refresh()
	}
}
