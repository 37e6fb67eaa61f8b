package render

import (
	"slices"

	"gonum.org/v1/plot/vg"

	"peel/app/figure"
	"peel/app/figure/typeset"
	"peel/models/signal/plane"
)

// key draws a sample of a look in a rectangle.
type key func(painter, vg.Rectangle)

// keyed is a series or a span, as the legend sees it.
type keyed struct {
	name   string
	source string
	key    key
	// plainKey is the key in the colour of text.
	plainKey key
}

func (p painter) legendEntries(f *figure.Figure) (entries []legendEntry) {
	for _, img := range f.Images {
		if img.Scale != "" {
			entries = append(entries, p.colourBar(img))
		}
		hatched := slices.Contains(img.LeftOut.Pix, 1)
		if hatched {
			entries = append(entries, p.namedKey("left out", painter.hatchKey))
		}
	}
	for _, item := range credited(p.keyedItems(f)) {
		if item.name != "" {
			entries = append(entries, p.namedKey(item.name, item.key))
		}
	}
	return entries
}

func (p painter) keyedItems(f *figure.Figure) (items []keyed) {
	traces := p.traces(f.Series)
	for _, t := range traces {
		if t.Unlisted || t.Name == "" && t.Source == "" {
			continue
		}
		plain := t
		plain.colour = p.Text
		items = append(items, keyed{
			name:     t.Name,
			source:   t.Source,
			key:      traceKey(withCompanions(t, traces)...),
			plainKey: traceKey(plain),
		})
	}
	for _, span := range f.Spans {
		plain := span
		plain.Ink = figure.Plain
		items = append(items, keyed{
			name:     span.Name,
			key:      spanKey(span),
			plainKey: spanKey(plain),
		})
	}
	return items
}

// withCompanions returns a curve and the unnamed series Beside it, which share its key.
func withCompanions(curve trace, traces []trace) []trace {
	shared := []trace{curve}
	for _, t := range traces {
		if t.Name == "" && curve.isCurveOf(t.Series) {
			shared = append(shared, t)
		}
	}
	return shared
}

// credited names each source once: after its item's name, or in an entry of
// its own if it has several items or an unnamed one.
func credited(items []keyed) []keyed {
	uses := map[string]int{}
	for _, item := range items {
		uses[item.source]++
	}
	var credits []keyed
	for i, item := range items {
		switch {
		case item.source == "" || uses[item.source] == 0:
		case uses[item.source] > 1:
			credits = append(credits, keyed{name: item.source, key: item.plainKey})
			uses[item.source] = 0
		case item.name == "":
			items[i].name = item.source
		default:
			items[i].name += " (" + item.source + ")"
		}
	}
	return append(items, credits...)
}

func (p painter) legendText(text string) typeset.Line { return typeset.Set(text, p.regular(legendEms)) }

func (p painter) namedKey(name string, sample key) legendEntry {
	return legendEntry{
		after:    p.legendText(name),
		keyWidth: 1.5 * p.Em,
		key:      sample,
	}
}

func (p painter) colourBar(img figure.Image) legendEntry {
	sample := func(p painter, r vg.Rectangle) {
		ramp := figure.Image{
			Plane:   plane.FromFunc(256, 1, func(x, _ int) float64 { return float64(x) }),
			Hi:      255,
			Palette: img.Palette,
		}
		p.drawPixels(r, ramp, whole, whole)
	}
	return legendEntry{
		before:   p.legendText(img.Scale + "  " + number(img.Lo)),
		after:    p.legendText(number(img.Hi)),
		keyWidth: 3.5 * p.Em,
		key:      sample,
	}
}

func (p painter) hatchKey(r vg.Rectangle) {
	all := plane.Plane{W: 1, H: 1, Pix: []float32{1}}
	grey := figure.Image{Plane: all, Hi: 2, LeftOut: all}
	p.drawPixels(r, grey, whole, whole)
}

func traceKey(traces ...trace) key {
	return func(p painter, r vg.Rectangle) {
		for _, t := range traces {
			p.drawTraceKey(r, t)
		}
	}
}

func (p painter) drawTraceKey(r vg.Rectangle, t trace) {
	middle := []vg.Point{centre(r)}
	switch t.Mark {
	case figure.Bars:
		p.drawBar(r, t)
	case figure.Dots, figure.Cloud:
		p.drawDots(r, middle, dotRadius*p.Em*p.Line, t.colour)
	case figure.Recorded, figure.Yours:
		p.drawSymbols(r, middle, t.symbol, 1, t.colour)
	case figure.Band:
		p.shadeBetween(grown(r, vg.Point{X: 1, Y: 1}), levelLine(r, r.Min.Y), levelLine(r, r.Max.Y), t)
	default:
		if t.Mark != figure.Dashed {
			t.Mark = figure.Line
		}
		p.drawMarks(r, r.Min.Y, levelLine(r, middle[0].Y), t)
	}
}

// levelLine returns a line from one side of r to the other.
func levelLine(r vg.Rectangle, y vg.Length) []vg.Point {
	return []vg.Point{{X: r.Min.X, Y: y}, {X: r.Max.X, Y: y}}
}

func spanKey(span figure.Span) key {
	return func(p painter, r vg.Rectangle) {
		if span.Lo == span.Hi {
			middle := centre(r)
			r = rect(r.Min.X, middle.Y, r.Max.X, middle.Y+1)
		}
		p.fill(r, p.spanColour(span))
	}
}
