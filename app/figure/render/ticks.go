package render

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"peel/app/figure"
)

// tick is a place on an axis. A minor one has no label.
type tick struct {
	Value float64
	Label string
}

// ticks returns at most about room labelled ticks.
func (s scale) ticks(room int) []tick {
	var ticks []tick
	for _, t := range s.Ticks {
		if s.holds(t.At) {
			ticks = append(ticks, tick{Value: t.At, Label: t.Label})
		}
	}
	if s.Ticks != nil && (s.Named || s.reachedBy(ticks) || !spellNumbers(s.Ticks)) {
		return ticks
	}
	ticks = nil
	lo, hi := min(s.Min, s.Max), max(s.Min, s.Max)
	choose := linearTicks
	if s.Log && hi/lo > 5 {
		choose = logTicks
	}
	for _, t := range choose(lo, hi, room) {
		if s.holds(t.Value) {
			t.Value = clamp(t.Value, lo, hi)
			ticks = append(ticks, t)
		}
	}
	return ticks
}

// reachedBy reports whether ticks give the axis a scale, and come near both of its ends.
func (s scale) reachedBy(ticks []tick) bool {
	const near = 0.3
	first, last := 1.0, 0.0
	for _, t := range ticks {
		first = min(first, s.fraction(t.Value))
		last = max(last, s.fraction(t.Value))
	}
	return first < near && last > 1-near
}

// spellNumbers reports whether each label is its own place, so that automatic ticks would mean the same.
func spellNumbers(ticks []figure.Tick) bool {
	for _, t := range ticks {
		digits := strings.TrimRight(strings.Replace(t.Label, "−", "-", 1), "°×")
		n, err := strconv.ParseFloat(digits, 64)
		if err != nil || math.Abs(n-t.At) > 0.01*math.Abs(t.At) {
			return false
		}
	}
	return len(ticks) > 0
}

// holds reports whether v lies on the axis, give or take rounding.
func (s scale) holds(v float64) bool {
	at := s.fraction(v)
	return at > -1e-9 && at < 1+1e-9
}

// linearTicks covers lo to hi with round numbers, and may pass both.
func linearTicks(lo, hi float64, room int) (ticks []tick) {
	step := NiceStep((hi - lo) / float64(room))
	if math.Floor(hi/step) <= math.Ceil(lo/step) { // One tick would give no scale.
		step = NiceStep(step / 2.5)
	}
	decimals := max(-int(math.Floor(math.Log10(step))), 0)
	first := math.Floor(lo / step)
	for i := range int(math.Ceil(hi/step)-first) + 1 { // Past 2⁵³ a float would not count on.
		v := (first+float64(i))*step + 0 // Adding zero turns −0 into 0.
		ticks = append(ticks, tick{Value: v, Label: strconv.FormatFloat(v, 'f', decimals, 64)})
	}
	return ticks
}

// NiceStep rounds up to 1, 2 or 5 times a power of ten.
func NiceStep(least float64) float64 {
	unit := math.Pow(10, math.Floor(math.Log10(least)))
	for _, m := range []float64{1, 2, 5} {
		if m*unit >= least*0.999 {
			return m * unit
		}
	}
	return 10 * unit
}

// logTicks covers lo to hi with multiples of powers of ten, and may pass both.
func logTicks(lo, hi float64, room int) (ticks []tick) {
	decades := math.Log10(hi / lo)
	every := int(math.Ceil(decades / float64(room)))
	decimal := lo > 5e-4 && hi < 2e4
	lastMultiple := 9
	if decades >= 5 {
		lastMultiple = 1
	}
	var labelledMultiples []int
	switch {
	case decades < 1.5:
		labelledMultiples = []int{2, 5}
	case decades < 2.1 && decimal && room > 4:
		labelledMultiples = []int{3}
	}
	first := int(math.Floor(math.Log10(lo)))
	last := int(math.Ceil(math.Log10(hi)))
	for exponent := first; exponent <= last; exponent++ {
		for multiple := 1; multiple <= lastMultiple; multiple++ {
			t := tick{Value: float64(multiple) * math.Pow10(exponent)}
			labelledPower := multiple == 1 && exponent%every == 0
			if labelledPower || slices.Contains(labelledMultiples, multiple) {
				t.Label = logLabel(multiple, exponent, decimal)
			}
			ticks = append(ticks, t)
		}
	}
	return ticks
}

func logLabel(multiple, exponent int, decimal bool) string {
	switch {
	case decimal:
		return strconv.FormatFloat(float64(multiple)*math.Pow10(exponent), 'f', max(-exponent, 0), 64)
	case multiple == 1:
		return fmt.Sprintf("10^{%d}", exponent)
	}
	return fmt.Sprintf("%d·10^{%d}", multiple, exponent)
}
