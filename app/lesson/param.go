package lesson

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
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
	Min, Max float64
	// Default serves numbers; other kinds take theirs in their constructor.
	Default float64
	// Log gives the slider a logarithmic scale.
	Log bool
	// More moves the control under "More".
	More bool
	// MinLabel, if set, is shown for a Min that has a special meaning.
	MinLabel string
	// OnRelease applies the value only when a drag ends, for work that has no preview.
	OnRelease bool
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
type Label struct{ Name, Text string }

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

// Reader gives parameters their values: a *Job, or Settings.
type Reader interface{ Get(*Param) Value }

// Settings holds the values that were set, by name. The rest have their defaults.
// Treat it as immutable: With returns a changed copy.
type Settings map[string]Value

// Get returns p's value, with its default and cap applied.
func (s Settings) Get(p *Param) Value {
	v, set := s[p.Name]
	if !set {
		v = p.initial
		if p.DefaultFrom != nil {
			v = Number(p.DefaultFrom(s))
		}
	}
	if p.Cap != nil {
		v.Numbers[0] = min(v.Numbers[0], p.Cap(s))
	}
	return v
}

// With returns a copy in which a parameter has a value.
func (s Settings) With(name string, v Value) Settings {
	changed := s.Without(name)
	changed[name] = v
	return changed
}

// Without returns a copy in which a parameter has its default.
func (s Settings) Without(name string) Settings {
	changed := make(Settings, len(s)+1)
	for other, v := range s {
		if other != name {
			changed[other] = v
		}
	}
	return changed
}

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

// Format writes a value as Parse reads it.
func (p *Param) Format(v Value) string {
	parts := make([]string, p.arity())
	for i := range parts {
		parts[i] = strconv.FormatFloat(v.Numbers[i], 'f', -1, 64)
	}
	return v.Text + strings.Join(parts, ",")
}

// Parse reads and validates a value.
func (p *Param) Parse(text string) (Value, error) {
	if p.kind == SwitchKind {
		if on, err := strconv.ParseBool(text); err == nil {
			return switchValue(on), nil
		}
	}
	if p.choices != nil && !slices.Contains(p.ChoiceNames(), text) {
		return Value{}, fmt.Errorf("%s must be one of %s, not %q", p.Name, strings.Join(p.ChoiceNames(), ", "), text)
	}
	if p.arity() == 0 {
		return Value{Text: text}, nil
	}
	var v Value
	parts := strings.Split(text, ",")
	valid := len(parts) == p.arity()
	for i := 0; valid && i < len(parts); i++ {
		n, err := strconv.ParseFloat(strings.TrimSpace(parts[i]), 64)
		v.Numbers[i], valid = n, err == nil && n >= p.Min && n <= p.Max && (p.kind != IntKind || n == math.Trunc(n))
	}
	const slack = 1e-9
	switch n := v.Numbers; p.kind {
	case RangeKind:
		valid = valid && n[0] <= n[1]
	case RectKind:
		valid = valid && n[2] > 0 && n[3] > 0 && n[0]+n[2] <= 1+slack && n[1]+n[3] <= 1+slack
	}
	if !valid {
		return Value{}, fmt.Errorf("%s must be %s, not %q", p.Name, p.Domain(), text)
	}
	return v, nil
}

// Domain says in words which values are valid.
func (p *Param) Domain() string {
	bounds := fmt.Sprintf(
		"from %s to %s", strconv.FormatFloat(p.Min, 'f', -1, 64), strconv.FormatFloat(p.Max, 'f', -1, 64),
	)
	switch p.kind {
	case NumberKind:
		return "a number " + bounds
	case IntKind:
		return "a whole number " + bounds
	case RangeKind:
		return "lo,hi " + bounds
	case PointKind:
		return "x,y " + bounds
	case RectKind:
		return "x,y,w,h as fractions of the photo"
	case PhotoKind:
		return "a photo"
	case FileKind:
		return "a CSV file"
	}
	return strings.Join(p.ChoiceNames(), ", ")
}

// Nearest returns the valid value nearest to numbers from a slider or the
// pointer, rounded to the digits that such a gesture can mean.
func (p *Param) Nearest(numbers ...float64) Value {
	var v Value
	for i, n := range numbers[:min(len(numbers), p.arity())] {
		magnitude := (p.Max - p.Min) / 200
		if p.Log {
			magnitude = max(n, p.Min) / 20
		}
		if p.kind == RangeKind {
			magnitude /= 100
		}
		decimals := max(-int(math.Floor(math.Log10(magnitude))), 0)
		if p.kind == IntKind {
			decimals = 0
		}
		v.Numbers[i] = min(max(math.Round(n*math.Pow10(decimals))/math.Pow10(decimals)+0, p.Min), p.Max)
	}
	if p.kind == RectKind {
		for i := range 2 {
			v.Numbers[i] = min(v.Numbers[i], 0.999)
			v.Numbers[i+2] = max(min(v.Numbers[i+2], math.Round(1000*(1-v.Numbers[i]))/1000), 0.001)
		}
	}
	return v
}

// NamesFile reports whether the value may be the path of a file.
func (p *Param) NamesFile() bool { return p.kind == PhotoKind || p.kind == FileKind }
