package render

import (
	"math"
	"slices"

	"gonum.org/v1/plot/vg"

	"peel/app/figure"
)

// The gaps between figures, in ems.
const (
	gapAcross = 1.3
	gapDown   = 0.8
)

// arrange lays figures out from the top of area.
func (p painter) arrange(layout figure.Layout, area vg.Rectangle, head vg.Length) []panel {
	group, ok := layout.(figure.Group)
	if !ok {
		return []panel{p.panel(layout.(*figure.Figure), area, head)}
	}
	length, gap := area.Size().X, gapAcross*p.Em
	if group.Vertical {
		length, gap = area.Size().Y, gapDown*p.Em
	}
	length -= gap * vg.Length(len(group.Items)-1)
	lengths := make([]vg.Length, len(group.Items))
	for i, item := range group.Items {
		lengths[i] = length * vg.Length(item.Share()/group.TotalShare())
	}
	parts := p.split(group, area, lengths, gap)

	// A picture often cannot fill its share. Give the rest to items that can.
	var spare vg.Length
	var hungry float64
	full := make([]bool, len(parts))
	for i, part := range parts {
		need := usedBy(part).Size().Y
		if !group.Vertical {
			need = usedBy(part).Size().X
		}
		full[i] = need > lengths[i]-1
		if full[i] {
			hungry += group.Items[i].Share()
			continue
		}
		if !group.Vertical {
			need = max(need, min(p.wordsWidth(part), lengths[i]))
		}
		spare, lengths[i] = spare+lengths[i]-need, need
	}
	if spare > 0 && (hungry > 0 || group.Vertical) {
		for i, item := range group.Items {
			if full[i] {
				lengths[i] += spare * vg.Length(item.Share()/hungry)
			}
		}
		parts = p.split(group, area, lengths, gap)
	}
	if group.Vertical {
		p.alignPlots(parts)
	}
	return slices.Concat(parts...)
}

// alignPlots gives stacked plots the same left and right edges.
func (p painter) alignPlots(parts [][]panel) {
	var plots []*panel
	var edges []vg.Rectangle
	left, right := vg.Length(math.Inf(-1)), vg.Length(math.Inf(1))
	for _, part := range parts {
		if pn := &part[0]; len(part) == 1 && pn.axes != nil && pn.Figure.Aspect == 0 {
			data := pn.axes.DataCanvas(p.insideLabels(pn.body)).Rectangle
			plots, edges = append(plots, pn), append(edges, data)
			left, right = max(left, data.Min.X), min(right, data.Max.X)
		}
	}
	for i, pn := range plots {
		pn.body.Min.X += left - edges[i].Min.X
		pn.body.Max.X += right - edges[i].Max.X
	}
}

// wordsWidth is the width under which the panels' words would start to wrap.
// It is coarse, so that a changing number does not move the figures.
func (p painter) wordsWidth(panels []panel) (width vg.Length) {
	for _, pn := range panels {
		for _, line := range append(pn.title[:len(pn.title):len(pn.title)], pn.caption...) {
			width = max(width, line.Width())
		}
		for _, row := range pn.legend {
			for _, entry := range row {
				width = max(width, p.entryWidth(entry))
			}
		}
	}
	return 6 * p.Em * vg.Length(math.Ceil(float64(width/(6*p.Em))))
}

// split arranges each item in its length of area. Figures in a row share one
// head height, so that their bodies line up.
func (p painter) split(group figure.Group, area vg.Rectangle, lengths []vg.Length, gap vg.Length) [][]panel {
	var head vg.Length
	for i, item := range group.Items {
		if f, ok := item.(*figure.Figure); ok && !group.Vertical {
			head = max(head, p.head(f, lengths[i]))
		}
	}
	parts := make([][]panel, len(group.Items))
	for i, item := range group.Items {
		cell := area
		if group.Vertical {
			cell.Min.Y = cell.Max.Y - lengths[i]
			area.Max.Y = cell.Min.Y - gap
		} else {
			cell.Max.X = cell.Min.X + lengths[i]
			area.Min.X = cell.Max.X + gap
		}
		parts[i] = p.arrange(item, cell, head)
	}
	return parts
}

func usedBy(panels []panel) vg.Rectangle {
	r := panels[0].used
	for _, pn := range panels[1:] {
		r = rect(
			min(r.Min.X, pn.used.Min.X),
			min(r.Min.Y, pn.used.Min.Y),
			max(r.Max.X, pn.used.Max.X),
			max(r.Max.Y, pn.used.Max.Y),
		)
	}
	return r
}

// lowered returns the panel moved down.
func (pn panel) lowered(by vg.Length) panel {
	down := vg.Point{Y: -by}
	pn.Cell.Min.Y = pn.used.Min.Y
	pn.Cell, pn.body, pn.used = pn.Cell.Add(down), pn.body.Add(down), pn.used.Add(down)
	return pn
}
