package widgets

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"peel/app/figure"
	"peel/app/workspace"
)

// Strip is a row of thumbnails. It draws only those in view, so it may hold thousands.
type Strip struct {
	widget.BaseWidget
	// OnRemove and OnMenu may be nil.
	OnRemove func()
	OnMenu   func(photo string, at fyne.Position)

	keys Keys
	send Send
	// least is how many thumbnails it always has room for.
	least int
	items []workspace.Thumbnail
	// first is the leftmost thumbnail in view, and cursor the one that the keyboard is on.
	first    int
	cursor   int
	focused  bool
	scrolled float32
	tip      *bubble
}

// NewStrip returns an empty strip with room for at least some thumbnails.
func NewStrip(keys Keys, send Send, least int) *Strip {
	s := &Strip{keys: keys, send: send, least: least, tip: newBubble()}
	s.ExtendBaseWidget(s)
	return s
}

// WithTip returns the strip and its tooltip, which lies outside it: Fyne clips a widget that scrolls.
func (s *Strip) WithTip() fyne.CanvasObject { return container.New(firstFills{}, s, s.tip.box) }

// firstFills gives all the space to the first object, and leaves the others to float.
type firstFills struct{}

func (firstFills) MinSize(objects []fyne.CanvasObject) fyne.Size { return objects[0].MinSize() }

func (firstFills) Layout(objects []fyne.CanvasObject, size fyne.Size) { objects[0].Resize(size) }

func thumbnailCell() fyne.Size { return fyne.NewSize(4.6*theme.TextSize(), 4.9*theme.TextSize()) }

func (s *Strip) room() int { return max(int(s.Size().Width/thumbnailCell().Width+0.01), 1) }

// Display sets the thumbnails.
func (s *Strip) Display(items []workspace.Thumbnail) {
	s.items = items
	s.cursor = max(min(s.cursor, len(items)-1), 0)
	s.scroll(0)
}

// scroll moves the strip by some thumbnails.
func (s *Strip) scroll(by int) {
	s.first = max(min(s.first+by, len(s.items)-s.room()), 0)
	s.MouseOut()
	s.Refresh()
}

// Page moves the strip by its own width, to the right for 1 and the left for −1.
func (s *Strip) Page(direction int) { s.scroll(direction * s.room()) }

// Reveal scrolls to the thumbnail with an ID, or else to the first.
func (s *Strip) Reveal(photo string) {
	s.moveCursor(slices.IndexFunc(s.items, func(item workspace.Thumbnail) bool { return item.ID == photo }))
}

// moveCursor puts the keyboard's cursor on a thumbnail, and scrolls it into view.
func (s *Strip) moveCursor(index int) {
	s.cursor = max(min(index, len(s.items)-1), 0)
	first := min(max(s.first, s.cursor-s.room()+1), s.cursor)
	s.scroll(first - s.first)
}

func (s *Strip) pick(how workspace.Pick) {
	s.send(workspace.PickPhoto{Photo: s.items[s.cursor].ID, How: how})
}

// Scrolled implements fyne.Scrollable.
func (s *Strip) Scrolled(event *fyne.ScrollEvent) {
	const notch = 20
	s.scrolled -= (event.Scrolled.DX + event.Scrolled.DY) / notch
	s.scroll(int(s.scrolled))
	s.scrolled -= float32(int(s.scrolled))
}

// MouseDown implements desktop.Mouseable, which unlike a tap knows the modifier keys.
func (s *Strip) MouseDown(event *desktop.MouseEvent) {
	index, found := s.indexAt(event.Position)
	if !found {
		return
	}
	s.cursor = index
	switch {
	case event.Button == desktop.MouseButtonSecondary:
		if s.OnMenu != nil {
			s.OnMenu(s.items[s.cursor].ID, event.AbsolutePosition)
		}
	case event.Modifier&fyne.KeyModifierShift != 0:
		s.pick(workspace.PickRange)
	case event.Modifier&fyne.KeyModifierShortcutDefault != 0:
		s.pick(workspace.PickToggle)
	default:
		s.pick(workspace.PickOnly)
	}
}

func (s *Strip) indexAt(at fyne.Position) (index int, found bool) {
	slot := int(at.X / thumbnailCell().Width)
	return s.first + slot, slot < s.room() && s.first+slot < len(s.items)
}

// MouseIn implements desktop.Hoverable.
func (s *Strip) MouseIn(event *desktop.MouseEvent) { s.MouseMoved(event) }

// MouseMoved implements desktop.Hoverable. It names the thumbnail in full, above the strip.
func (s *Strip) MouseMoved(event *desktop.MouseEvent) {
	index, found := s.indexAt(event.Position)
	if !found {
		s.MouseOut()
		return
	}
	left := float32(index-s.first) * thumbnailCell().Width
	s.tip.show(s.items[index].Tip, fyne.NewPos(left, 0), fyne.NewSize(s.Size().Width, 0))
	canvas.Refresh(s)
}

// MouseOut implements desktop.Hoverable.
func (s *Strip) MouseOut() {
	s.tip.box.Hide()
	canvas.Refresh(s)
}

// MouseUp implements desktop.Mouseable.
func (*Strip) MouseUp(*desktop.MouseEvent) {}

// FocusGained implements fyne.Focusable.
func (s *Strip) FocusGained() {
	s.focused = true
	s.moveCursor(s.cursor)
}

// FocusLost implements fyne.Focusable.
func (s *Strip) FocusLost() {
	s.focused = false
	s.Refresh()
}

// TypedRune implements fyne.Focusable.
func (s *Strip) TypedRune(character rune) { s.keys.Rune(character) }

// TypedKey implements fyne.Focusable.
func (s *Strip) TypedKey(key *fyne.KeyEvent) {
	if s.keys(key) || len(s.items) == 0 {
		return
	}
	switch key.Name {
	case fyne.KeyLeft:
		s.moveCursor(s.cursor - 1)
	case fyne.KeyRight:
		s.moveCursor(s.cursor + 1)
	case fyne.KeyHome:
		s.moveCursor(0)
	case fyne.KeyEnd:
		s.moveCursor(len(s.items))
	case fyne.KeyReturn:
		s.pick(workspace.PickOnly)
	case fyne.KeySpace:
		s.pick(workspace.PickToggle)
	case fyne.KeyDelete, fyne.KeyBackspace:
		if s.OnRemove != nil {
			s.OnRemove()
		}
	}
}

// CreateRenderer implements fyne.Widget.
func (s *Strip) CreateRenderer() fyne.WidgetRenderer { return &stripRenderer{strip: s} }

type stripRenderer struct {
	strip   *Strip
	slots   []slot
	tags    []groupTag
	objects []fyne.CanvasObject
}

type slot struct {
	plate   *canvas.Rectangle
	picture *canvas.Image
	name    *Text
}

func (r *stripRenderer) Destroy()                     {}
func (r *stripRenderer) Objects() []fyne.CanvasObject { return r.objects }
func (r *stripRenderer) Layout(fyne.Size)             { r.Refresh() }

func (r *stripRenderer) MinSize() fyne.Size {
	return fyne.NewSize(float32(r.strip.least)*thumbnailCell().Width, thumbnailCell().Height)
}

func (r *stripRenderer) Refresh() {
	s := r.strip
	s.first = max(min(s.first, len(s.items)-s.room()), 0)
	end := min(s.first+s.room(), len(s.items))
	r.objects = r.objects[:0]
	for i, item := range s.items[s.first:end] {
		if i == len(r.slots) {
			r.slots = append(r.slots, newSlot())
		}
		slot := r.slots[i]
		slot.place(i)
		slot.display(item, s.focused && s.first+i == s.cursor)
		r.objects = append(r.objects, slot.plate, slot.name)
		if item.Image != nil {
			r.objects = append(r.objects, slot.picture)
		}
	}
	r.tagGroups(s.items[s.first:end])
	canvas.Refresh(s)
}

const captionScale = 0.76

func newSlot() slot {
	return slot{
		plate:   &canvas.Rectangle{CornerRadius: 4, StrokeWidth: 2},
		picture: &canvas.Image{ScaleMode: canvas.ImageScaleFastest},
		name:    NewText("", theme.ColorNameForeground, fyne.TextAlignCenter, captionScale),
	}
}

// place lays the slot out at a place in the row.
func (s slot) place(index int) {
	const inset = 3
	size := thumbnailCell()
	at := fyne.NewPos(float32(index)*size.Width, 0)
	s.plate.Move(at)
	s.plate.Resize(size)
	width := size.Width - 2*inset
	height := width * figure.ThumbnailHeight / figure.ThumbnailWidth
	s.picture.Move(at.AddXY(inset, inset))
	s.picture.Resize(fyne.NewSize(width, height))
	s.name.Move(at.AddXY(1, inset+height))
	s.name.Resize(fyne.NewSize(size.Width-2, size.Height-height-2*inset))
}

func (s slot) display(item workspace.Thumbnail, underCursor bool) {
	s.plate.FillColor = color.Transparent
	s.plate.StrokeColor = color.Transparent
	if item.Selected {
		s.plate.FillColor = theme.Color(theme.ColorNameSelection)
		s.plate.StrokeColor = theme.Color(theme.ColorNamePrimary)
	}
	if underCursor {
		s.plate.StrokeColor = theme.Color(theme.ColorNameForeground)
	}
	s.plate.Refresh()
	if item.Image != nil && s.picture.Image != item.Image {
		s.picture.Image = item.Image
		s.picture.Refresh()
	}
	// The end of a caption may be what tells it apart, so it shrinks before it is cut.
	s.name.text = item.Caption
	s.name.scale = captionScale
	for s.name.Width() > s.name.Size().Width && s.name.scale > 0.75*captionScale {
		s.name.scale -= 0.04
	}
	s.name.Refresh()
}
