package widgets

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Thumbnail is one picture in a Strip. Its Image is nil until it has loaded.
type Thumbnail struct {
	Name     string
	Image    image.Image
	Selected bool
}

// Pick is the way a thumbnail is chosen.
type Pick int

// The picks.
const (
	PickOnly   Pick = iota // it alone
	PickToggle             // add or remove it
	PickRange              // everything from the last pick to it
)

// Strip is a row of thumbnails. It draws only those in view, so it may hold thousands.
type Strip struct {
	widget.BaseWidget
	OnPick func(index int, how Pick)
	// OnRemove and OnMenu may be nil.
	OnRemove func()
	OnMenu   func(index int, at fyne.Position)
	// Least is how many thumbnails it always has room for.
	Least int

	keys          Keys
	items         []Thumbnail
	first, cursor int
	focused       bool
	scrolled      float32
}

// NewStrip returns an empty strip.
func NewStrip(keys Keys, least int) *Strip {
	s := &Strip{keys: keys, Least: least}
	s.ExtendBaseWidget(s)
	return s
}

// ThumbnailPixels is the size at which to make thumbnails: enough for scale 2.
var ThumbnailPixels = image.Pt(112, 88)

func thumbnailCell() fyne.Size { return fyne.NewSize(4.6*theme.TextSize(), 4.9*theme.TextSize()) }

func (s *Strip) room() int { return max(int(s.Size().Width/thumbnailCell().Width+0.01), 1) }

// Display sets the thumbnails.
func (s *Strip) Display(items []Thumbnail) {
	s.items, s.cursor = items, max(min(s.cursor, len(items)-1), 0)
	s.Scroll(0)
}

// Scroll moves the strip by some thumbnails.
func (s *Strip) Scroll(by int) {
	s.first = max(min(s.first+by, len(s.items)-s.room()), 0)
	s.Refresh()
}

// Page moves the strip by its own width, to the right for 1 and the left for −1.
func (s *Strip) Page(direction int) { s.Scroll(direction * s.room()) }

// Reveal scrolls a thumbnail into view, and puts the keyboard's cursor on it.
func (s *Strip) Reveal(index int) {
	s.cursor = max(min(index, len(s.items)-1), 0)
	s.Scroll(min(max(s.first, s.cursor-s.room()+1), s.cursor) - s.first)
}

// Scrolled implements fyne.Scrollable.
func (s *Strip) Scrolled(event *fyne.ScrollEvent) {
	const notch = 20
	s.scrolled -= (event.Scrolled.DX + event.Scrolled.DY) / notch
	s.Scroll(int(s.scrolled))
	s.scrolled -= float32(int(s.scrolled))
}

// MouseDown implements desktop.Mouseable, which unlike a tap knows the modifier keys.
func (s *Strip) MouseDown(event *desktop.MouseEvent) {
	slot := int(event.Position.X / thumbnailCell().Width)
	if slot >= s.room() || s.first+slot >= len(s.items) {
		return
	}
	s.cursor = s.first + slot
	switch {
	case event.Button == desktop.MouseButtonSecondary:
		if s.OnMenu != nil {
			s.OnMenu(s.cursor, event.AbsolutePosition)
		}
	case event.Modifier&fyne.KeyModifierShift != 0:
		s.OnPick(s.cursor, PickRange)
	case event.Modifier&fyne.KeyModifierShortcutDefault != 0:
		s.OnPick(s.cursor, PickToggle)
	default:
		s.OnPick(s.cursor, PickOnly)
	}
}

// MouseUp implements desktop.Mouseable.
func (*Strip) MouseUp(*desktop.MouseEvent) {}

// FocusGained implements fyne.Focusable.
func (s *Strip) FocusGained() {
	s.focused = true
	s.Reveal(s.cursor)
}

// FocusLost implements fyne.Focusable.
func (s *Strip) FocusLost() {
	s.focused = false
	s.Refresh()
}

// TypedRune implements fyne.Focusable.
func (*Strip) TypedRune(rune) {}

// TypedKey implements fyne.Focusable.
func (s *Strip) TypedKey(key *fyne.KeyEvent) {
	if s.keys(key) || len(s.items) == 0 {
		return
	}
	switch key.Name {
	case fyne.KeyLeft:
		s.Reveal(s.cursor - 1)
	case fyne.KeyRight:
		s.Reveal(s.cursor + 1)
	case fyne.KeyHome:
		s.Reveal(0)
	case fyne.KeyEnd:
		s.Reveal(len(s.items))
	case fyne.KeyReturn:
		s.OnPick(s.cursor, PickOnly)
	case fyne.KeySpace:
		s.OnPick(s.cursor, PickToggle)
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
	return fyne.NewSize(float32(r.strip.Least)*thumbnailCell().Width, thumbnailCell().Height)
}

func (r *stripRenderer) Refresh() {
	const inset = 3
	s, size := r.strip, thumbnailCell()
	s.first = max(min(s.first, len(s.items)-s.room()), 0)
	r.objects = r.objects[:0]
	for i, item := range s.items[s.first:min(s.first+s.room(), len(s.items))] {
		if i == len(r.slots) {
			r.slots = append(r.slots, slot{&canvas.Rectangle{CornerRadius: 4}, &canvas.Image{ScaleMode: canvas.ImageScaleFastest},
				NewText("", theme.ColorNameForeground, fyne.TextAlignCenter, 0.76)})
		}
		slot, at := r.slots[i], fyne.NewPos(float32(i)*size.Width, 0)
		slot.plate.FillColor, slot.plate.StrokeColor, slot.plate.StrokeWidth = color.Transparent, color.Transparent, 2
		if item.Selected {
			slot.plate.FillColor, slot.plate.StrokeColor = theme.Color(theme.ColorNameSelection), theme.Color(theme.ColorNamePrimary)
		}
		if s.focused && s.first+i == s.cursor {
			slot.plate.StrokeColor = theme.Color(theme.ColorNameForeground)
		}
		slot.plate.Move(at)
		slot.plate.Resize(size)
		slot.plate.Refresh()
		width := size.Width - 2*inset
		height := width * float32(ThumbnailPixels.Y) / float32(ThumbnailPixels.X)
		slot.picture.Move(at.AddXY(inset, inset))
		slot.picture.Resize(fyne.NewSize(width, height))
		if slot.picture.Image != item.Image {
			slot.picture.Image = item.Image
			slot.picture.Refresh()
		}
		slot.name.Move(at.AddXY(1, inset+height))
		slot.name.Resize(fyne.NewSize(size.Width-2, size.Height-height-2*inset))
		slot.name.text = item.Name
		slot.name.Refresh()
		r.objects = append(r.objects, slot.plate, slot.name)
		if item.Image != nil {
			r.objects = append(r.objects, slot.picture)
		}
	}
	canvas.Refresh(s)
}
