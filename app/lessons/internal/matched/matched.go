// Package matched puts a model neuron beside a recorded one, published or the
// user's. Only what a theory leaves open is matched: the gain, one scale for all
// contrasts, and the stimulus that the cell prefers.
package matched

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"peel/app/figure"
	"peel/models/statistics/match"
)

// Trial is one stimulus, in the recording's units.
type Trial struct {
	X float64
	// Condition is what differs between the curves, such as their contrast.
	Condition float64
	// Preferred is the cell's own orientation, frequency or size.
	Preferred float64
	// Scale multiplies every contrast.
	Scale float64
}

// Model gives a neuron's response.
type Model func(Trial) float64

// Preference says which property of the cell is matched, and where it is sought.
type Preference int

// The preferences. All but ConditionAngle lie along the X axis.
const (
	None Preference = iota
	ConditionAngle
	Angle
	Frequency
	Size
)

// Curve is the points that were measured under one condition.
type Curve struct {
	figure.Series
	Condition float64
}

// Recording is an experiment on one cell.
type Recording struct {
	Title      string
	X          figure.Axis
	Y          figure.Axis
	Curves     []Curve
	Preference Preference
	// Known, if set, is the preferred value, which is then not matched.
	Known float64
	// Words are the conditions that have names.
	Words map[string]float64
}

// Fit is a model matched to a recording.
type Fit struct {
	match.Result
	Preferred float64
	Scale     float64
}

func (r Recording) isLog() bool { return r.Preference == Frequency || r.Preference == Size }

// sought returns the range of the preferred value, in logarithms if isLog. It stays
// among the points: elsewhere a vast gain could match them with the model's rounding errors.
func (r Recording) sought() match.Range {
	const beyond = 45
	var values []float64
	for _, c := range r.Curves {
		if r.Preference == ConditionAngle {
			values = append(values, c.Condition)
			continue
		}
		values = append(values, c.X...)
	}
	if r.isLog() {
		values = slices.DeleteFunc(values, func(v float64) bool { return v <= 0 })
	}
	if r.Preference == None || len(values) == 0 {
		return match.Range{}
	}
	lo := slices.Min(values)
	hi := slices.Max(values)
	switch {
	case r.Known > 0:
		return match.Range{Lo: math.Log(r.Known), Hi: math.Log(r.Known)}
	case r.isLog():
		return match.Range{Lo: math.Log(lo), Hi: math.Log(hi)}
	case lo == hi || r.Preference == Angle:
		return match.Range{Lo: lo, Hi: hi}
	}
	return match.Range{Lo: lo - beyond, Hi: hi + beyond}
}

// Match matches a model to the recording.
func (r Recording) Match(model Model) Fit {
	const mostScale = 100
	var rates []float64
	for _, c := range r.Curves {
		rates = append(rates, c.Y...)
	}
	fitAt := func(open []float64) Fit {
		fit := Fit{Scale: math.Exp(open[0]), Preferred: open[1]}
		if r.isLog() {
			fit.Preferred = math.Exp(open[1])
		}
		return fit
	}
	predict := func(open []float64) []float64 {
		fit := fitAt(open)
		predicted := make([]float64, 0, len(rates))
		for _, c := range r.Curves {
			for _, x := range c.X {
				predicted = append(predicted, model(fit.trial(x, c)))
			}
		}
		return predicted
	}
	scales := match.Range{Lo: -math.Log(mostScale), Hi: math.Log(mostScale)}
	best := match.Search(rates, predict, scales, r.sought())
	fit := fitAt(best.Open)
	fit.Result = best
	return fit
}

func (f Fit) trial(x float64, c Curve) Trial {
	return Trial{
		X:         x,
		Condition: c.Condition,
		Preferred: f.Preferred,
		Scale:     f.Scale,
	}
}

// words says what was matched.
func (r Recording) words(f Fit) string {
	words := fmt.Sprintf("the gain, contrast × %.3g", f.Scale)
	sought := r.sought()
	switch {
	case sought.Lo == sought.Hi:
	case r.Preference == Frequency:
		words += strings.TrimRight(fmt.Sprintf(", preferred frequency %.2g %s", f.Preferred, r.X.Unit), " ")
	case r.Preference == Size:
		words += strings.TrimRight(fmt.Sprintf(", field size %.2g %s", f.Preferred, r.X.Unit), " ")
	default:
		words += fmt.Sprintf(", preferred orientation %s°", signed("%.0f", f.Preferred))
	}
	if f.AtLimit {
		words += " (at the limit of the search, so no true match)"
	}
	return words
}

func signed(format string, v float64) string {
	return strings.ReplaceAll(fmt.Sprintf(format, v), "-", "−")
}
