package lesson

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// Scale says how a value is best written and plotted.
type Scale int

// The scales.
const (
	Linear   Scale = iota
	Log            // positive, and compared by ratios
	Fraction       // a share of a whole, written as a percentage
	Whole          // a count
)

func (s Scale) String() string {
	return [...]string{Linear: "linear", Log: "log", Fraction: "fraction", Whole: "count"}[s]
}

// Output declares one value that a lesson measures. Tables, reports, pins and
// the docs take their words from it.
type Output struct {
	// Name is snake_case and part of the public interface.
	Name string
	// Label is a few plain words, capitalised, that make sense without the page.
	Label string
	// Unit is empty for a pure number.
	Unit  string
	Scale Scale
	// Only, if set, says when the value is given: "with two or more photos".
	// Any other value is given by every run.
	Only string
}

// Format writes a value with its unit, to three significant digits.
func (o Output) Format(v float64) string {
	switch o.Scale {
	case Fraction:
		return threeDigits(100*v) + "%"
	case Whole:
		return strings.TrimSpace(fmt.Sprintf("%.0f %s", v, o.Unit))
	}
	return strings.TrimSpace(threeDigits(v) + " " + o.Unit)
}

// threeDigits keeps a large number's whole digits, where %g would give an exponent.
func threeDigits(v float64) string {
	if v >= 999.5 || v <= -999.5 {
		return strconv.FormatFloat(v, 'f', 0, 64)
	}
	return strconv.FormatFloat(v, 'g', 3, 64)
}

// Output returns the declared value with a name.
func (l *Lesson) Output(name string) (Output, error) {
	var names []string
	for _, o := range l.Outputs {
		if o.Name == name {
			return o, nil
		}
		names = append(names, o.Name)
	}
	return Output{}, fmt.Errorf("%s has no value %q; it has %s", l.ID, name, strings.Join(names, ", "))
}

// CheckValues reports values that were not declared, and declared ones that are missing.
func (l *Lesson) CheckValues(values map[string]float64) error {
	var failures []error
	for _, name := range slices.Sorted(maps.Keys(values)) {
		_, err := l.Output(name)
		failures = append(failures, err)
	}
	for _, o := range l.Outputs {
		_, given := values[o.Name]
		if !given && o.Only == "" {
			failures = append(failures, fmt.Errorf("%s declares %s, and does not give it", l.ID, o.Name))
		}
	}
	return errors.Join(failures...)
}
