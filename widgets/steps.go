package widgets

import (
	"fmt"
	"math"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"peel/app/tour"
	"peel/app/workspace"
)

// StepList is a tour's steps, to choose and to drag into order.
type StepList struct {
	widget.List
	OnMenu func(step tour.StepID, at fyne.Position)

	keys   Keys
	send   Send
	steps  []workspace.StepView
	chosen int
	// dragged is the place of the step under the pointer's button, or −1, and target where it would go.
	dragged int
	target  int
}

// NewStepList returns an empty list.
func NewStepList(keys Keys, send Send) *StepList {
	l := &StepList{keys: keys, send: send, chosen: -1, dragged: -1}
	l.HideSeparators = true
	l.Length = func() int { return len(l.steps) }
	l.CreateItem = func() fyne.CanvasObject {
		row := &stepRow{list: l}
		row.ExtendBaseWidget(row)
		return row
	}
	l.UpdateItem = func(index int, object fyne.CanvasObject) {
		object.(*stepRow).index = index
		object.Refresh()
	}
	l.ExtendBaseWidget(l)
	return l
}

// Display sets the steps, and scrolls to a newly chosen one.
func (l *StepList) Display(steps []workspace.StepView, chosen int) {
	moved := chosen != l.chosen
	if len(steps) != len(l.steps) {
		l.dragged = -1
	}
	l.steps = steps
	l.chosen = chosen
	l.Refresh()
	if moved && chosen >= 0 && l.Size().Height > 0 {
		l.ScrollTo(chosen)
	}
}

// choose shows the step at a place, if there is one.
func (l *StepList) choose(index int) {
	if index >= 0 && index < len(l.steps) {
		l.send(workspace.ChooseStep{Step: l.steps[index].ID})
	}
}

// TypedRune implements fyne.Focusable.
func (l *StepList) TypedRune(character rune) { l.keys.Rune(character) }

// TypedKey implements fyne.Focusable.
func (l *StepList) TypedKey(key *fyne.KeyEvent) {
	if l.keys(key) || l.chosen < 0 {
		return
	}
	switch key.Name {
	case fyne.KeyUp:
		l.choose(l.chosen - 1)
	case fyne.KeyDown:
		l.choose(l.chosen + 1)
	case fyne.KeyHome:
		l.choose(0)
	case fyne.KeyEnd:
		l.choose(len(l.steps) - 1)
	case fyne.KeyDelete, fyne.KeyBackspace:
		l.send(workspace.DeleteStep{Step: l.steps[l.chosen].ID})
	case fyne.KeyReturn:
		corner := fyne.CurrentApp().Driver().AbsolutePositionForObject(l)
		l.OnMenu(l.steps[l.chosen].ID, corner.AddXY(l.Size().Width, 0))
	}
}

// FocusGained implements fyne.Focusable. The chosen step is the keyboard's, so the list marks no other.
func (*StepList) FocusGained() {}

func stepRowHeight() float32 { return 4 * theme.TextSize() }

// dragTo aims at the row under a point of the canvas, and scrolls if that is past either end.
func (l *StepList) dragTo(at fyne.Position) {
	y := at.Y - fyne.CurrentApp().Driver().AbsolutePositionForObject(l).Y
	inside := min(max(y, 0), l.Size().Height)
	if y != inside {
		l.ScrollToOffset(max(l.GetScrollOffset()+y-inside, 0))
	}
	row := math.Floor(float64((inside + l.GetScrollOffset()) / (stepRowHeight() + theme.Padding())))
	target := min(int(row), len(l.steps)-1)
	if target != l.target {
		l.target = target
		l.Refresh()
	}
}

type stepRow struct {
	widget.BaseWidget
	list  *StepList
	index int
}

func (r *stepRow) exists() bool { return r.index < len(r.list.steps) }

// Tapped implements fyne.Tappable.
func (r *stepRow) Tapped(*fyne.PointEvent) {
	focus(r.list)
	r.list.choose(r.index)
}

// TappedSecondary implements fyne.SecondaryTappable.
func (r *stepRow) TappedSecondary(event *fyne.PointEvent) {
	if r.exists() {
		r.list.OnMenu(r.list.steps[r.index].ID, event.AbsolutePosition)
	}
}

// Dragged implements fyne.Draggable. The list remembers the step, since scrolling gives this row another.
func (r *stepRow) Dragged(event *fyne.DragEvent) {
	l := r.list
	if l.dragged < 0 && r.exists() {
		l.dragged = r.index
		l.target = r.index
	}
	l.dragTo(event.AbsolutePosition)
}

// DragEnd implements fyne.Draggable.
func (r *stepRow) DragEnd() {
	l := r.list
	from := l.dragged
	l.dragged = -1
	switch {
	case from < 0:
	case from == l.target:
		l.choose(from)
	default:
		l.send(workspace.MoveStep{Step: l.steps[from].ID, To: l.target})
	}
}

// CreateRenderer implements fyne.Widget.
func (r *stepRow) CreateRenderer() fyne.WidgetRenderer {
	renderer := &stepRenderer{
		row:     r,
		plate:   &canvas.Rectangle{CornerRadius: 4},
		gap:     new(canvas.Rectangle),
		picture: &canvas.Image{ScaleMode: canvas.ImageScaleFastest},
		number:  NewText("", theme.ColorNamePlaceHolder, fyne.TextAlignCenter, 0.8),
	}
	for i := range renderer.lines {
		renderer.lines[i] = NewText("", theme.ColorNameForeground, fyne.TextAlignLeading, 0.85)
	}
	return renderer
}

type stepRenderer struct {
	row     *stepRow
	plate   *canvas.Rectangle
	gap     *canvas.Rectangle
	picture *canvas.Image
	number  *Text
	lines   [3]*Text
}

func (*stepRenderer) Destroy()           {}
func (*stepRenderer) MinSize() fyne.Size { return fyne.NewSize(0, stepRowHeight()) }

func (r *stepRenderer) Objects() []fyne.CanvasObject {
	objects := []fyne.CanvasObject{r.plate, r.number, r.lines[0], r.lines[1], r.lines[2], r.gap}
	if r.picture.Image != nil {
		objects = append(objects, r.picture)
	}
	return objects
}

func (r *stepRenderer) Layout(fyne.Size) { r.Refresh() }

func (r *stepRenderer) Refresh() {
	const inset, gapHeight = 3, 3
	if !r.row.exists() {
		return
	}
	l, index, size := r.row.list, r.row.index, r.row.Size()
	step := l.steps[index]
	r.plate.FillColor = theme.Color(theme.ColorNameSelection)
	r.plate.StrokeColor = theme.Color(theme.ColorNamePrimary)
	r.plate.StrokeWidth = 1
	r.plate.Hidden = index != l.chosen
	r.plate.Resize(size)

	r.gap.FillColor = theme.Color(theme.ColorNamePrimary)
	r.gap.Hidden = l.dragged < 0 || index != l.target || index == l.dragged
	r.gap.Resize(fyne.NewSize(size.Width, gapHeight))
	r.gap.Move(fyne.Position{})
	if index > l.dragged {
		r.gap.Move(fyne.NewPos(0, size.Height-gapHeight))
	}

	left := 1.6 * theme.TextSize()
	r.number.text = fmt.Sprint(index + 1)
	r.number.Resize(fyne.NewSize(left, size.Height))
	r.number.Refresh()
	height := size.Height - 2*inset
	width := height * workspace.StepImageWidth / workspace.StepImageHeight
	r.picture.Move(fyne.NewPos(left, inset))
	r.picture.Resize(fyne.NewSize(width, height))
	r.showPicture(step)
	left += width + 2*inset
	r.showTitle(step, fyne.NewPos(left, inset), fyne.NewSize(size.Width-left-inset, height))
	canvas.Refresh(r.row)
}

func (r *stepRenderer) showPicture(step workspace.StepView) {
	switch {
	case step.Image == nil:
		r.picture.Image = nil
	case r.picture.Image != step.Image:
		r.picture.Image = step.Image
		r.picture.Refresh()
	}
}

// showTitle breaks the title between words. The last line takes the rest, and shortens it.
func (r *stepRenderer) showTitle(step workspace.StepView, at fyne.Position, size fyne.Size) {
	rest := strings.Fields(step.Title)
	height := size.Height / float32(len(r.lines))
	for i, line := range r.lines {
		line.Move(at.AddXY(0, float32(i)*height))
		line.Resize(fyne.NewSize(size.Width, height))
		if i == 0 && step.Section != "" {
			line.text = step.Section
			line.colour = theme.ColorNamePrimary
			line.Refresh()
			continue
		}
		taken := min(len(rest), 1)
		for taken < len(rest) && line.measure(strings.Join(rest[:taken+1], " ")).Width <= size.Width {
			taken++
		}
		if i == len(r.lines)-1 {
			taken = min(taken+1, len(rest))
		}
		line.text = strings.Join(rest[:taken], " ")
		rest = rest[taken:]
		line.colour = theme.ColorNameForeground
		if step.Problem != "" {
			line.colour = theme.ColorNameError
		}
		line.Refresh()
	}
}
