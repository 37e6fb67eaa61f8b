package render

import (
	"image/color"
	"slices"

	"peel/app/figure"
)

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
	hues := 0
	marks := map[figure.Mark]int{}
	for i, s := range series {
		if s.Ink == figure.Auto && s.Beside == "" && !isData(s) {
			s.Ink = figure.Hue(hues)
			hues++
		}
		traces[i] = trace{
			Series: s,
			colour: t.colour(s.Ink),
			symbol: symbolFor(s.Mark, marks[s.Mark]),
		}
		if s.Ink != figure.Ghost {
			marks[s.Mark]++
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

func isData(s figure.Series) bool {
	return s.Source != "" || s.Mark == figure.Recorded || s.Mark == figure.Yours
}

// isCurveOf reports whether s belongs to t.
func (t trace) isCurveOf(s figure.Series) bool {
	return s.Beside != "" && t.Name == s.Beside && t.Beside == ""
}
