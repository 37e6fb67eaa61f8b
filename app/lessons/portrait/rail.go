package portrait

import (
	"fmt"
	"math"

	"peel/app/figure"
)

func (o other) isYours() bool { return !o.input.Ref.Builtin() }

// rail shows one trait: a dot for each photo on a line, from 0 at the lowest to 1 at the highest.
func (s *snapshot) rail(t trait) *figure.Figure {
	const margin, wordsAt = 0.12, -1.5
	about := traits[t]
	line := figure.Series{X: []float64{0, 1}, Y: []float64{0, 0}, Ink: figure.Muted, Size: 0.3, Guide: true}
	f := &figure.Figure{
		ID:      about.id,
		Title:   about.link,
		Caption: "…\n…",
		Bare:    true,
		Aspect:  3.6,
		X:       figure.Axis{Min: -margin, Max: 1 + margin},
		Y:       figure.Axis{Min: -2.2, Max: 1},
		Series:  []figure.Series{line},
	}
	if s.own == nil {
		return f
	}
	f.Caption = about.number(s.own.measures) + "\n…"
	place, ok := s.standingOf(t)
	if !ok {
		if !s.own.has(t) {
			f.Caption = "It has none\nto measure"
		}
		return f
	}
	f.Title, f.Caption = s.railWords(place)

	lo, hi := s.extent(t)
	at := func(value float64) float64 { return lo + (hi-lo)*value }
	f.X = figure.Axis{Min: at(-margin), Max: at(1 + margin)}
	f.Series[0].X = []float64{lo, hi}
	f.Labels = []figure.Label{
		{X: at(-0.04), Y: wordsAt, Text: about.low.word, Ink: figure.Muted, Left: true},
		{X: at(0.86), Y: wordsAt, Text: about.high.word, Ink: figure.Muted},
	}
	builtin := figure.Series{Name: "built in", Ink: figure.Muted, Size: 0.75}
	yours := figure.Series{Name: "yours", Ink: figure.Blue, Size: 0.85}
	own := figure.Series{Name: "this photo", Ink: figure.Orange, Size: 2}
	add := func(dots *figure.Series, m measures, name string, y float64) {
		dots.X = append(dots.X, about.place(m.values[t]))
		dots.Y = append(dots.Y, y)
		dots.Tips = append(dots.Tips, fmt.Sprintf("%s: %s", name, about.number(m)))
	}
	for i, o := range s.others {
		// Three rows keep close values apart.
		y := 0.45 * float64(i%3-1)
		switch {
		case !o.has(t):
		case o.isYours():
			add(&yours, o.measures, o.input.Name(), y)
		default:
			add(&builtin, o.measures, o.input.Name(), y)
		}
	}
	add(&own, s.own.measures, s.photo.Input().Name(), 0)
	for _, dots := range []figure.Series{builtin, yours, own} {
		dots.Mark = figure.Dots
		dots.Unlisted = true
		if dots.X != nil {
			f.Series = append(f.Series, dots)
		}
	}
	return f
}

func (s *snapshot) railWords(place standing) (title, caption string) {
	if place.trait == colour && s.own.grey {
		return "Grey", "It has only\nlight and shade"
	}
	about := traits[place.trait]
	title = about.usual
	if place.farOut() {
		title = "*{" + place.side.title + "}"
	}
	return title, fmt.Sprintf("%s\n%s than %s", about.number(s.own.measures), place.side.more, place.count())
}

// extent returns the lowest and the highest place of all the photos.
func (s *snapshot) extent(t trait) (lo, hi float64) {
	lo = traits[t].place(s.own.values[t])
	hi = lo
	for _, o := range s.others {
		if o.has(t) {
			place := traits[t].place(o.values[t])
			lo = math.Min(lo, place)
			hi = math.Max(hi, place)
		}
	}
	return lo, hi
}
