package widgets

import (
	"cmp"
	"image/color"
	"math"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"peel/app/workspace"
)

// FigureView shows one of the workspace's surfaces, and tells it what the pointer does there.
type FigureView struct {
	widget.BaseWidget
	// OnResize, if set, is called when the view needs a picture of another size.
	OnResize func()
	// OnMenu, if set, is called for a secondary click, with the place for a menu on the canvas.
	OnMenu func(at workspace.Point, menuAt fyne.Position)

	surface workspace.Surface
	send    Send
	// picture is one object for the view's life: a new one for each frame would leak textures.
	// It is drawn for the screen's pixels, so it needs no interpolation.
	picture   *canvas.Image
	revision  int
	pointer   workspace.PointerView
	readout   *bubble
	badge     *bubble
	badgeText string
	badgeAt   fyne.Position
	selection *canvas.Rectangle
	veil      *canvas.Rectangle
	// drag is the last one sent, or nil if the button is up.
	drag *workspace.Drag
	// shifted is true if Shift was held when the button went down.
	shifted bool
	// lastTap may become the first half of a double click.
	lastTap   time.Time
	lastTapAt fyne.Position
	closer    string
}

// NewFigureView returns an empty view of a surface.
func NewFigureView(send Send, surface workspace.Surface) *FigureView {
	v := &FigureView{
		surface:   surface,
		send:      send,
		picture:   &canvas.Image{ScaleMode: canvas.ImageScalePixels},
		readout:   newBubble(),
		badge:     newBubble(),
		selection: &canvas.Rectangle{StrokeWidth: 2},
		veil:      new(canvas.Rectangle),
	}
	v.selection.Hidden = true
	v.veil.Hidden = true
	v.ExtendBaseWidget(v)
	return v
}

// CreateRenderer implements fyne.Widget.
func (v *FigureView) CreateRenderer() fyne.WidgetRenderer {
	floating := container.NewWithoutLayout(v.selection, v.badge.box, v.readout.box)
	return widget.NewSimpleRenderer(container.NewStack(container.NewWithoutLayout(v.picture), v.veil, floating))
}

// Resize implements fyne.CanvasObject.
func (v *FigureView) Resize(size fyne.Size) {
	changed := size != v.Size()
	v.BaseWidget.Resize(size)
	if changed && v.OnResize != nil {
		v.OnResize()
	}
}

// Fit gives the picture a size of whole pixels. At the view's own, which has fractions,
// the row and the column in its middle could be dropped, through any text that lay there.
func (v *FigureView) Fit(width, height int, density float32) {
	v.picture.Resize(fyne.NewSize(float32(width)/density, float32(height)/density))
}

// Display shows the surface as it is now. It redraws only what has changed.
func (v *FigureView) Display(view workspace.SurfaceView) {
	if view.Revision != v.revision {
		v.revision = view.Revision
		v.picture.Image = view.Image
		v.picture.Refresh()
	}
	v.closer = view.Closer
	if view.Pointer != v.pointer {
		v.displayPointer(view.Pointer)
	}
}

// Closer reports whether a figure is zoomed or enlarged.
func (v *FigureView) Closer() bool { return v.closer != "" }

func (v *FigureView) displayPointer(pointer workspace.PointerView) {
	v.pointer = pointer
	v.readout.show(pointer.Readout, v.position(pointer.At).AddXY(14, 18), v.Size())
	if pointer.Selecting {
		corner := v.position(pointer.Selection.Min)
		extent := v.position(pointer.Selection.Max).Subtract(corner)
		v.selection.StrokeColor = theme.Color(theme.ColorNameWarning)
		v.selection.Move(corner)
		v.selection.Resize(fyne.NewSize(extent.X, extent.Y))
		v.selection.Show()
	} else if v.selection.Visible() {
		v.selection.Hide()
	}
	if pointer.Selecting || pointer.Readout != "" {
		v.repaint()
	}
}

// SetBadge shows a short message over the picture, or none for "". A veil fades the picture.
// Without a message, the way back from a closer look is shown at the bottom.
func (v *FigureView) SetBadge(text string, veiled bool) {
	at := fyne.NewPos(v.Size().Width, theme.Padding())
	if text == "" {
		at.Y = v.Size().Height
	}
	text = cmp.Or(text, v.closer)
	if text == v.badgeText && at == v.badgeAt && veiled == v.veil.Visible() {
		return
	}
	v.badgeText = text
	v.badgeAt = at
	v.badge.show(text, at, v.Size())
	v.veil.Hidden = !veiled
	v.veil.FillColor = veilColour()
	v.repaint()
}

func veilColour() color.Color {
	veil := color.NRGBAModel.Convert(theme.Color(theme.ColorNameOverlayBackground)).(color.NRGBA)
	veil.A = 0xc0
	return veil
}

// repaint asks for a frame. Refreshing an object that has never been visible
// does not, and refreshing the view would upload its picture again.
func (v *FigureView) repaint() {
	c := fyne.CurrentApp().Driver().CanvasForObject(v)
	if c != nil {
		c.Refresh(v.selection)
	}
}

func (v *FigureView) point(p fyne.Position) workspace.Point {
	size := v.Size()
	return workspace.Point{X: float64(p.X / size.Width), Y: float64(p.Y / size.Height)}
}

// position is the inverse of point.
func (v *FigureView) position(p workspace.Point) fyne.Position {
	size := v.Size()
	return fyne.NewPos(float32(p.X)*size.Width, float32(p.Y)*size.Height)
}

// Tapped implements fyne.Tappable. It finds double clicks itself, since Fyne would hold every click back.
func (v *FigureView) Tapped(event *fyne.PointEvent) {
	const near = 4
	at := v.point(event.Position)
	moved := event.Position.Subtract(v.lastTapAt)
	soon := time.Since(v.lastTap) < fyne.CurrentApp().Driver().DoubleTapDelay()
	if soon && math.Hypot(float64(moved.X), float64(moved.Y)) < near && v.surface == workspace.OnStage {
		v.lastTap = time.Time{}
		v.send(workspace.DoubleClick{At: at})
		return
	}
	v.lastTap = time.Now()
	v.lastTapAt = event.Position
	v.send(workspace.Drag{On: v.surface, From: at, To: at, Done: true})
}

// Scrolled implements fyne.Scrollable.
func (v *FigureView) Scrolled(event *fyne.ScrollEvent) {
	const unitsToDouble = 75 // Three notches of a wheel.
	at := v.point(event.Position)
	doublings := min(max(float64(event.Scrolled.DY)/unitsToDouble, -1), 1)
	v.send(workspace.Zoom{On: v.surface, By: math.Exp2(doublings), At: &at})
}

// MouseDown implements desktop.Mouseable, which unlike a drag knows the modifier keys.
func (v *FigureView) MouseDown(event *desktop.MouseEvent) {
	v.shifted = event.Modifier&fyne.KeyModifierShift != 0
}

// MouseUp implements desktop.Mouseable.
func (*FigureView) MouseUp(*desktop.MouseEvent) {}

// TappedSecondary implements fyne.SecondaryTappable.
func (v *FigureView) TappedSecondary(event *fyne.PointEvent) {
	if v.OnMenu != nil {
		v.OnMenu(v.point(event.Position), event.AbsolutePosition)
	}
}

// Dragged implements fyne.Draggable.
func (v *FigureView) Dragged(event *fyne.DragEvent) {
	if v.drag == nil {
		start := event.Position.Subtract(event.Dragged)
		v.drag = &workspace.Drag{On: v.surface, From: v.point(start), Select: v.shifted}
	}
	v.drag.To = v.point(event.Position)
	v.send(*v.drag)
}

// DragEnd implements fyne.Draggable.
func (v *FigureView) DragEnd() {
	if v.drag == nil {
		return
	}
	last := *v.drag
	last.Done = true
	v.drag = nil
	v.send(last)
}

// MouseIn implements desktop.Hoverable.
func (v *FigureView) MouseIn(event *desktop.MouseEvent) { v.MouseMoved(event) }

// MouseMoved implements desktop.Hoverable.
func (v *FigureView) MouseMoved(event *desktop.MouseEvent) {
	v.send(workspace.Hover{On: v.surface, At: v.point(event.Position)})
}

// MouseOut implements desktop.Hoverable.
func (v *FigureView) MouseOut() { v.send(workspace.Leave{On: v.surface}) }

// Cursor implements desktop.Cursorable.
func (v *FigureView) Cursor() desktop.Cursor {
	switch {
	case v.pointer.Pannable:
		return desktop.PointerCursor
	case v.pointer.Settable:
		return desktop.CrosshairCursor
	}
	return desktop.DefaultCursor
}
