package lesson

import (
	"slices"

	"peel/app/figure"
)

func declare(p Param, kind Kind, initial Value) *Param {
	p.kind = kind
	p.initial = initial
	return &p
}

func (p *Param) pointer(gesture figure.Gesture) []figure.Pointer {
	return []figure.Pointer{{Param: p.Name, Gesture: gesture}}
}

// NumberParam is a real number on a slider.
type NumberParam struct{ *Param }

// NewNumber declares a real number.
func NewNumber(p Param) NumberParam { return NumberParam{declare(p, NumberKind, Number(p.Default))} }

// Of returns the value.
func (p NumberParam) Of(r Reader) float64 { return r.Get(p.Param).Numbers[0] }

// PickX lets a click or drag along a figure's X axis set the number.
func (p NumberParam) PickX() []figure.Pointer { return p.pointer(figure.PickX) }

// IntParam is a whole number or an index.
type IntParam struct{ *Param }

// NewInt declares a whole number.
func NewInt(p Param) IntParam { return IntParam{declare(p, IntKind, Number(p.Default))} }

// Of returns the value.
func (p IntParam) Of(r Reader) int { return int(r.Get(p.Param).Numbers[0]) }

// PickX lets a click or drag along a figure's X axis set the number.
func (p IntParam) PickX() []figure.Pointer { return p.pointer(figure.PickX) }

// PickIndex lets a click on a tile or a table row set the number.
func (p IntParam) PickIndex() []figure.Pointer { return p.pointer(figure.PickIndex) }

// Option is one of a choice's options.
type Option[T any] struct {
	Label
	Value T
}

// Opt returns an option with a public name, words for the screen, and the value that the lesson gets.
func Opt[T any](name, text string, value T) Option[T] { return Option[T]{Label{name, text}, value} }

// ChoiceParam is one of several options.
type ChoiceParam[T any] struct {
	*Param
	options []Option[T]
}

// NewChoice declares a choice. The default is the option whose index is p.Default.
func NewChoice[T any](p Param, options ...Option[T]) ChoiceParam[T] {
	for _, o := range options {
		p.choices = append(p.choices, o.Label)
	}
	initial := Value{Text: options[int(p.Default)].Name}
	return ChoiceParam[T]{declare(p, ChoiceKind, initial), options}
}

// Chosen returns the chosen option.
func (p ChoiceParam[T]) Chosen(r Reader) Option[T] {
	name := r.Get(p.Param).Text
	i := slices.IndexFunc(p.options, func(o Option[T]) bool { return o.Name == name })
	return p.options[i]
}

// Of returns the chosen option's value.
func (p ChoiceParam[T]) Of(r Reader) T { return p.Chosen(r).Value }

// Options lists every option.
func (p ChoiceParam[T]) Options() []Option[T] { return p.options }

// SwitchParam is on or off.
type SwitchParam struct{ *Param }

func switchValue(on bool) Value {
	if on {
		return Value{Text: "on"}
	}
	return Value{Text: "off"}
}

// NewSwitch declares a switch and its default.
func NewSwitch(p Param, on bool) SwitchParam {
	p.choices = []Label{{"off", "Off"}, {"on", "On"}}
	return SwitchParam{declare(p, SwitchKind, switchValue(on))}
}

// Of returns the value.
func (p SwitchParam) Of(r Reader) bool { return r.Get(p.Param) == switchValue(true) }

// RangeParam is an interval. It is empty by default.
type RangeParam struct{ *Param }

// NewRange declares an interval.
func NewRange(p Param) RangeParam {
	none := min(max(0, p.Min), p.Max)
	return RangeParam{declare(p, RangeKind, Value{Numbers: [4]float64{none, none}})}
}

// Of returns the interval, and whether it holds anything.
func (p RangeParam) Of(r Reader) (lo, hi float64, selected bool) {
	n := r.Get(p.Param).Numbers
	return n[0], n[1], n[0] < n[1]
}

// SelectX lets a drag along a figure's X axis set the interval.
func (p RangeParam) SelectX() []figure.Pointer { return p.pointer(figure.SelectX) }

// PointParam is a pair of coordinates.
type PointParam struct{ *Param }

// NewPoint declares a point and its default.
func NewPoint(p Param, x, y float64) PointParam {
	return PointParam{declare(p, PointKind, Value{Numbers: [4]float64{x, y}})}
}

// Of returns the point.
func (p PointParam) Of(r Reader) (x, y float64) {
	n := r.Get(p.Param).Numbers
	return n[0], n[1]
}

// Pick lets a click or drag move the point. Append several to one figure to
// drag whichever is nearest.
func (p PointParam) Pick(r Reader) []figure.Pointer {
	pointers := p.pointer(figure.PickPoint)
	pointers[0].At[0], pointers[0].At[1] = p.Of(r)
	return pointers
}

// Rect is a rectangle in fractions of a picture, from its top left corner.
type Rect struct {
	X float64
	Y float64
	W float64
	H float64
}

// RectParam is a rectangle on a picture.
type RectParam struct{ *Param }

// NewRect declares a rectangle and its default.
func NewRect(p Param, initial Rect) RectParam {
	p.Min, p.Max = 0, 1
	return RectParam{declare(p, RectKind, Value{Numbers: [4]float64{initial.X, initial.Y, initial.W, initial.H}})}
}

// Of returns the rectangle.
func (p RectParam) Of(r Reader) Rect {
	n := r.Get(p.Param).Numbers
	return Rect{n[0], n[1], n[2], n[3]}
}

// SelectBox lets a drag on a picture set the rectangle.
func (p RectParam) SelectBox() []figure.Pointer { return p.pointer(figure.SelectBox) }

// PhotoParam names a second photo.
type PhotoParam struct{ *Param }

// NewPhoto declares a photo, with a default such as "builtin:cat".
func NewPhoto(p Param, initial string) PhotoParam {
	return PhotoParam{declare(p, PhotoKind, Value{Text: initial})}
}

// Load returns the whole photo, at the job's size and encoding.
func (p PhotoParam) Load(j *Job) (Image, error) {
	inputs, err := ParseInputs([]string{j.Get(p.Param).Text})
	if err != nil {
		return Image{}, err
	}
	return j.Load(inputs[0])
}
