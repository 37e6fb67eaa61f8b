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

// arrange lays figures out from the top of area, leaving at least some margins round a lone figure's body.
func (p painter) arrange(layout figure.Layout, area vg.Rectangle, least margins) []panel {
	group, ok := layout.(figure.Group)
	if !ok {
		return []panel{p.panel(layout.(*figure.Figure), area, least)}
	}
	if group.Wraps {
		return p.arrangeLargest(group.Items, area)
	}
	length := along(group, area) - p.gap(group)*vg.Length(len(group.Items)-1)
	lengths := make([]vg.Length, len(group.Items))
	for i, item := range group.Items {
		lengths[i] = length * vg.Length(item.Share()/group.TotalShare())
	}
	parts := p.split(group, area, lengths)
	changed := p.shareSpare(group, parts, lengths)
	if changed {
		parts = p.split(group, area, lengths)
	}
	if group.Vertical {
		p.alignPlots(parts)
	}
	return slices.Concat(parts...)
}

// along returns r's length in the direction in which the group's items follow each other.
func along(group figure.Group, r vg.Rectangle) vg.Length {
	if group.Vertical {
		return r.Size().Y
	}
	return r.Size().X
}

func (p painter) gap(group figure.Group) vg.Length {
	if group.Vertical {
		return gapDown * p.Em
	}
	return gapAcross * p.Em
}

// shareSpare gives the length that some items cannot fill, as a picture often
// cannot, to those that can. It reports whether to lay the group out again.
func (p painter) shareSpare(group figure.Group, parts [][]panel, lengths []vg.Length) bool {
	var spare vg.Length
	var full []int
	var fullShare float64
	for i, part := range parts {
		need := along(group, usedBy(part))
		if need > lengths[i]-1 {
			full = append(full, i)
			fullShare += group.Items[i].Share()
			continue
		}
		if !group.Vertical {
			need = max(need, min(p.wordsWidth(part), lengths[i]))
		}
		spare = spare + lengths[i] - need
		lengths[i] = need
	}
	for _, i := range full {
		lengths[i] += spare * vg.Length(group.Items[i].Share()/fullShare)
	}
	return spare > 0 && (full != nil || group.Vertical)
}

// alignPlots gives stacked plots the same left and right edges.
func (p painter) alignPlots(parts [][]panel) {
	var plots []*panel
	var edges []vg.Rectangle
	left := vg.Length(math.Inf(-1))
	right := vg.Length(math.Inf(1))
	for _, part := range parts {
		pn := &part[0]
		if len(part) > 1 || pn.axes == nil || pn.Figure.Aspect != 0 {
			continue
		}
		data := p.insideAxes(*pn)
		plots = append(plots, pn)
		edges = append(edges, data)
		left = max(left, data.Min.X)
		right = min(right, data.Max.X)
	}
	for i, pn := range plots {
		pn.body.Min.X += left - edges[i].Min.X
		pn.body.Max.X += right - edges[i].Max.X
	}
}

// wordsWidth is the width under which the panels' words would start to wrap.
// It is coarse, so that a changing number does not move the figures.
func (p painter) wordsWidth(panels []panel) vg.Length {
	var width vg.Length
	for _, pn := range panels {
		for _, line := range slices.Concat(pn.title, pn.caption) {
			width = max(width, line.Width())
		}
		for _, entry := range slices.Concat(pn.legend...) {
			width = max(width, p.entryWidth(entry))
		}
	}
	step := 6 * p.Em
	return step * vg.Length(math.Ceil(float64(width/step)))
}

// split arranges each item in its length of area. Figures in a row share one
// head height, so that their bodies line up, and pictures one foot, so that they are of one size.
func (p painter) split(group figure.Group, area vg.Rectangle, lengths []vg.Length) [][]panel {
	var shared margins
	for i, item := range group.Items {
		f, isFigure := item.(*figure.Figure)
		if isFigure && !group.Vertical {
			shared.head = max(shared.head, p.head(f, lengths[i]))
			if f.Bare {
				shared.foot = max(shared.foot, p.foot(f, lengths[i]))
			}
		}
	}
	parts := make([][]panel, len(group.Items))
	for i, item := range group.Items {
		cell := area
		if group.Vertical {
			cell.Min.Y = cell.Max.Y - lengths[i]
			area.Max.Y = cell.Min.Y - p.gap(group)
		} else {
			cell.Max.X = cell.Min.X + lengths[i]
			area.Min.X = cell.Max.X + p.gap(group)
		}
		parts[i] = p.arrange(item, cell, shared)
	}
	return parts
}

func usedBy(panels []panel) vg.Rectangle {
	r := panels[0].used
	for _, pn := range panels[1:] {
		r = union(r, pn.used)
	}
	return r
}

// lowered returns the panel moved down.
func (pn panel) lowered(by vg.Length) panel {
	down := vg.Point{Y: -by}
	pn.Cell.Min.Y = pn.used.Min.Y
	pn.Cell = pn.Cell.Add(down)
	pn.body = pn.body.Add(down)
	pn.used = pn.used.Add(down)
	return pn
}
