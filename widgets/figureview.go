package widgets

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
	"gonum.org/v1/plot/vg"

	"peel/app/figure"
	"peel/app/figure/render"
)

// FigureView shows a sheet that was drawn elsewhere. It reads out values under
// the pointer, and turns clicks and drags into parameter values.
type FigureView struct {
	widget.BaseWidget
	// OnResize is called when the view needs a picture of another size.
	OnResize func()
	// OnGesture sets a parameter. Without numbers, it resets it.
	OnGesture func(param string, numbers []float64, dragging bool)
	// OnMenu is called for a secondary click on a figure.
	OnMenu func(f *figure.Figure, at fyne.Position)

	// picture is one object for the view's life: a new one for each frame would leak textures.
	picture *canvas.Image
	frames  []render.Viewport
	// drawnFor is the view's size when the picture was ordered.
	drawnFor        fyne.Size
	readout, badge  *bubble
	selection, veil *canvas.Rectangle
	gesture         *gesture
	overPointer     bool
}

type gesture struct {
	frame    render.Viewport
	pointer  figure.Pointer
	from, to fyne.Position
}

// NewFigureView returns an empty view.
func NewFigureView() *FigureView {
	v := &FigureView{
		picture:   &canvas.Image{ScaleMode: canvas.ImageScaleFastest},
		readout:   newBubble(),
		badge:     newBubble(),
		selection: new(canvas.Rectangle),
		veil:      new(canvas.Rectangle),
	}
	v.selection.Hidden, v.veil.Hidden = true, true
	v.ExtendBaseWidget(v)
	return v
}

// CreateRenderer implements fyne.Widget.
func (v *FigureView) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewStack(
		v.picture, v.veil, container.NewWithoutLayout(v.selection, v.badge.box, v.readout.box),
	))
}

// Resize implements fyne.CanvasObject.
func (v *FigureView) Resize(size fyne.Size) {
	changed := size != v.Size()
	v.BaseWidget.Resize(size)
	if changed && v.OnResize != nil {
		v.OnResize()
	}
}

// Display shows a picture with density pixels to one unit. The view no longer reads the last one.
func (v *FigureView) Display(img *image.RGBA, density float64, frames []render.Viewport) {
	v.picture.Image, v.frames = img, frames
	v.drawnFor = fyne.NewSize(float32(float64(img.Rect.Dx())/density), float32(float64(img.Rect.Dy())/density))
	v.picture.Refresh()
}

// Frames returns where the figures on show are.
func (v *FigureView) Frames() []render.Viewport { return v.frames }

// SetBadge shows a short message over the picture, or none for "". A veil fades a picture that is of something else.
func (v *FigureView) SetBadge(text string, veiled bool) {
	v.badge.show(text, fyne.NewPos(v.Size().Width, theme.Padding()), v.Size())
	v.veil.Hidden, v.veil.FillColor = !veiled, veilColour()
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

func (v *FigureView) point(p fyne.Position) vg.Point {
	size := v.Size()
	return vg.Point{
		X: vg.Length(p.X / size.Width * v.drawnFor.Width),
		Y: vg.Length((1 - p.Y/size.Height) * v.drawnFor.Height),
	}
}

func (v *FigureView) begin(at fyne.Position) *gesture {
	frame, _ := render.ViewportAt(v.frames, v.point(at))
	if frame.Figure == nil || v.OnGesture == nil {
		return nil
	}
	if pointer, ok := frame.Pointer(v.point(at)); ok {
		return &gesture{frame, pointer, at, at}
	}
	return nil
}

func (v *FigureView) report(g *gesture, dragging bool) {
	if numbers, ok := g.frame.Gesture(g.pointer.Gesture, v.point(g.from), v.point(g.to)); ok {
		v.OnGesture(g.pointer.Param, numbers, dragging)
	} else if !dragging { // The drag left the tiles, but it still has to end.
		numbers, ok = g.frame.Gesture(g.pointer.Gesture, v.point(g.from), v.point(g.from))
		if ok {
			v.OnGesture(g.pointer.Param, numbers, false)
		}
	}
}

// Tapped implements fyne.Tappable.
func (v *FigureView) Tapped(event *fyne.PointEvent) {
	g := v.begin(event.Position)
	if g != nil {
		v.report(g, false)
	}
}

// TappedSecondary implements fyne.SecondaryTappable.
func (v *FigureView) TappedSecondary(event *fyne.PointEvent) {
	if frame, ok := render.ViewportAt(v.frames, v.point(event.Position)); ok && v.OnMenu != nil {
		v.MouseOut()
		v.OnMenu(frame.Figure, event.AbsolutePosition)
	}
}

// Dragged implements fyne.Draggable.
func (v *FigureView) Dragged(event *fyne.DragEvent) {
	if v.gesture == nil {
		v.MouseOut()
		v.gesture = v.begin(event.Position.Subtract(event.Dragged))
		if v.gesture == nil {
			v.gesture = new(gesture) // It began on nothing, and stays idle wherever it goes.
		}
	}
	g := v.gesture
	switch g.to = event.Position; {
	case g.frame.Figure == nil:
	case g.pointer.Gesture == figure.SelectBox:
		// A box is applied on release: while it is small, it is too small to analyse.
		v.selection.StrokeColor, v.selection.StrokeWidth = theme.Color(theme.ColorNameWarning), 2
		v.selection.Move(fyne.NewPos(min(g.from.X, g.to.X), min(g.from.Y, g.to.Y)))
		v.selection.Resize(fyne.NewSize(max(g.to.X-g.from.X, g.from.X-g.to.X), max(g.to.Y-g.from.Y, g.from.Y-g.to.Y)))
		v.selection.Show()
		v.repaint()
	default:
		v.report(g, true)
	}
}

// DragEnd implements fyne.Draggable.
func (v *FigureView) DragEnd() {
	g := v.gesture
	v.gesture = nil
	v.selection.Hide()
	if g != nil && g.frame.Figure != nil {
		v.report(g, false)
	}
}

// MouseIn implements desktop.Hoverable.
func (v *FigureView) MouseIn(event *desktop.MouseEvent) { v.MouseMoved(event) }

// MouseMoved implements desktop.Hoverable.
func (v *FigureView) MouseMoved(event *desktop.MouseEvent) {
	text := ""
	if frame, ok := render.ViewportAt(v.frames, v.point(event.Position)); ok && v.gesture == nil {
		text = frame.Readout(v.point(event.Position))
	}
	v.overPointer = v.begin(event.Position) != nil
	v.readout.show(text, event.Position.AddXY(14, 18), v.Size())
	if text != "" {
		v.repaint()
	}
}

// MouseOut implements desktop.Hoverable.
func (v *FigureView) MouseOut() { v.readout.show("", fyne.Position{}, v.Size()) }

// Cursor implements desktop.Cursorable.
func (v *FigureView) Cursor() desktop.Cursor {
	if v.overPointer {
		return desktop.CrosshairCursor
	}
	return desktop.DefaultCursor
}

// bubble is a line of text on a plate, floating over the picture.
type bubble struct {
	box   *fyne.Container
	plate *canvas.Rectangle
	text  *canvas.Text
}

func newBubble() *bubble {
	b := &bubble{plate: &canvas.Rectangle{CornerRadius: 4}, text: &canvas.Text{Alignment: fyne.TextAlignCenter}}
	b.box = container.NewStack(b.plate, b.text)
	b.box.Hide()
	return b
}

func (b *bubble) show(text string, at fyne.Position, within fyne.Size) {
	if text == "" {
		if b.box.Visible() {
			b.box.Hide()
		}
		return
	}
	b.text.Text, b.text.TextSize = text, theme.TextSize()
	b.text.Color, b.plate.FillColor = theme.Color(theme.ColorNameBackground), theme.Color(theme.ColorNameForeground)
	size := b.text.MinSize().AddWidthHeight(14, 8)
	b.box.Resize(size)
	b.box.Move(fyne.NewPos(max(min(at.X, within.Width-size.Width-4), 0), min(at.Y, within.Height-size.Height)))
	b.box.Show()
	b.box.Refresh()
}
