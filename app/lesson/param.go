package lesson

import (
	"math"
)

// Kind is the sort of value that a parameter takes.
type Kind int

// The kinds.
const (
	NumberKind Kind = iota
	IntKind
	ChoiceKind
	SwitchKind
	RangeKind // lo,hi
	PointKind // x,y
	RectKind  // x,y,w,h as fractions
	PhotoKind // an input
	FileKind  // a path, or none
)

// Param declares a parameter. It generates the control, the validation of
// --set and of saved views, and the reference page. Wrap it with NewNumber,
// NewChoice and so on, which give typed access to its value.
type Param struct {
	// Name is snake_case and part of the public interface.
	Name  string
	Label string
	Unit  string
	Help  string
	// Min and Max bound every number in the value.
	Min float64
	Max float64
	// Default serves numbers; other kinds take theirs in their constructor.
	Default float64
	// Log gives the slider a logarithmic scale.
	Log bool
	// More moves the control under "More".
	More bool
	// MinLabel, if set, is shown for a Min that has a special meaning.
	MinLabel string
	// DefaultFrom, if set, derives the default from other parameters.
	DefaultFrom func(Reader) float64
	// Cap, if set, is a maximum that depends on other parameters. A value above
	// it is lowered, with a note that ends in CapReason.
	Cap       func(Reader) float64
	CapReason string

	kind    Kind
	choices []Label
	initial Value
}

// Label pairs a choice's public name with the words on screen.
type Label struct {
	Name string
	Text string
}

// Value is a parameter's value: numbers, or text for choices and inputs.
type Value struct {
	Numbers [4]float64
	Text    string
}

// Number returns a value of one number.
func Number(v float64) Value { return Value{Numbers: [4]float64{v}} }

// Parameter is any of the typed wrappers of Param.
type Parameter interface{ param() *Param }

func (p *Param) param() *Param { return p }

// Kind returns the sort of value that p takes.
func (p *Param) Kind() Kind { return p.kind }

// Choices lists the options of a choice or a switch.
func (p *Param) Choices() []Label { return p.choices }

// ChoiceNames lists the options' public names.
func (p *Param) ChoiceNames() (names []string) {
	for _, c := range p.choices {
		names = append(names, c.Name)
	}
	return names
}

// Scalar reports whether the value is one number.
func (p *Param) Scalar() bool { return p.kind == NumberKind || p.kind == IntKind }

// arity is how many numbers the value holds.
func (p *Param) arity() int {
	switch p.kind {
	case NumberKind, IntKind:
		return 1
	case RangeKind, PointKind:
		return 2
	case RectKind:
		return 4
	}
	return 0
}

// Nearest returns the valid value nearest to numbers from a slider or the
// pointer, rounded to the digits that such a gesture can mean.
func (p *Param) Nearest(numbers ...float64) Value {
	var v Value
	for i, n := range numbers[:min(len(numbers), p.arity())] {
		perUnit := math.Pow10(p.decimals(n))
		rounded := math.Round(n*perUnit)/perUnit + 0 // Adding 0 turns −0 into 0.
		v.Numbers[i] = min(max(rounded, p.Min), p.Max)
	}
	if p.kind == RectKind {
		for i := range 2 {
			start := min(v.Numbers[i], 0.999)
			room := math.Round(1000*(1-start)) / 1000
			v.Numbers[i] = start
			v.Numbers[i+2] = max(min(v.Numbers[i+2], room), 0.001)
		}
	}
	return v
}

// decimals is how many decimal places a gesture can mean near n.
func (p *Param) decimals(n float64) int {
	if p.kind == IntKind {
		return 0
	}
	step := (p.Max - p.Min) / 200
	if p.Log {
		step = max(n, p.Min) / 20
	}
	if p.kind == RangeKind {
		step /= 100
	}
	return max(-int(math.Floor(math.Log10(step))), 0)
}

// NamesFile reports whether the value may be the path of a file.
func (p *Param) NamesFile() bool { return p.kind == PhotoKind || p.kind == FileKind }
