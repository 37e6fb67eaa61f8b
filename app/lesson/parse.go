package lesson

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Format writes a value as Parse reads it.
func (p *Param) Format(v Value) string {
	parts := make([]string, p.arity())
	for i := range parts {
		parts[i] = formatNumber(v.Numbers[i])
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
	v, valid := p.parseNumbers(text)
	if !valid || !p.wellFormed(v) {
		return Value{}, fmt.Errorf("%s must be %s, not %q", p.Name, p.Domain(), text)
	}
	return v, nil
}

// parseNumbers reads as many numbers as p holds, each within its bounds.
func (p *Param) parseNumbers(text string) (v Value, valid bool) {
	parts := strings.Split(text, ",")
	if len(parts) != p.arity() {
		return v, false
	}
	for i, part := range parts {
		n, err := strconv.ParseFloat(strings.TrimSpace(part), 64)
		inRange := n >= p.Min && n <= p.Max
		if err != nil || !inRange {
			return v, false
		}
		v.Numbers[i] = n
	}
	return v, true
}

// wellFormed checks what p's kind asks of its numbers beyond their bounds.
func (p *Param) wellFormed(v Value) bool {
	const slack = 1e-9
	n := v.Numbers
	switch p.kind {
	case IntKind:
		return n[0] == math.Trunc(n[0])
	case RangeKind:
		return n[0] <= n[1]
	case RectKind:
		hasArea := n[2] > 0 && n[3] > 0
		return hasArea && n[0]+n[2] <= 1+slack && n[1]+n[3] <= 1+slack
	}
	return true
}

func formatNumber(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }

// Domain says in words which values are valid.
func (p *Param) Domain() string {
	bounds := fmt.Sprintf("from %s to %s", formatNumber(p.Min), formatNumber(p.Max))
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
