package render

import (
	"image/color"
	"slices"

	"peel/app/figure"
)

// pinnedStrength is how much of its ink a pinned series keeps.
const pinnedStrength = 0.5

// trace is a series with its look settled.
type trace struct {
	figure.Series
	colour color.NRGBA
	symbol symbol
}

// traces settles the look of each series. An Auto ink is that of the curve that
// the series is Beside, or else plain for data, and the next hue for a model.
func (t Theme) traces(series []figure.Series) []trace {
	traces := make([]trace, len(series))
	marks := map[figure.Mark]int{}
	for i, s := range figure.WithHues(series) {
		traces[i] = trace{
			Series: s,
			colour: t.colour(s.Ink),
			symbol: symbolFor(s.Mark, marks[s.Mark]),
		}
		switch {
		case !s.Pinned:
			marks[s.Mark]++
		case s.Ink != figure.Ghost:
			traces[i].colour = mix(t.Background, traces[i].colour, pinnedStrength)
		}
	}
	for i, s := range series {
		curve := slices.IndexFunc(traces, func(other trace) bool { return other.isCurveOf(s) })
		if s.Ink == figure.Auto && curve >= 0 {
			traces[i].colour = traces[curve].colour
		}
	}
	return traces
}

// isCurveOf reports whether s belongs to t.
func (t trace) isCurveOf(s figure.Series) bool {
	return s.Beside != "" && t.Name == s.Beside && t.Beside == ""
}
