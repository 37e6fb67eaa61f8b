package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"peel/app/workspace"
)

// groupTag is a group's name, on a tab that hangs from a rule over its thumbnails.
type groupTag struct {
	rule *canvas.Rectangle
	tab  *canvas.Rectangle
	name *Text
}

// tagGroups lays a tag over each run of thumbnails in view that are of one group.
func (r *stripRenderer) tagGroups(items []workspace.Thumbnail) {
	used := 0
	for first, end := 0, 0; first < len(items); first = end {
		group := items[first].Group
		for end < len(items) && items[end].Group == group {
			end++
		}
		if group == "" {
			continue
		}
		if used == len(r.tags) {
			name := NewText("", theme.ColorNameBackground, fyne.TextAlignCenter, captionScale)
			r.tags = append(r.tags, groupTag{rule: new(canvas.Rectangle), tab: new(canvas.Rectangle), name: name})
		}
		tag := r.tags[used]
		used++
		tag.display(group, first, end)
		r.objects = append(r.objects, tag.rule, tag.tab, tag.name)
	}
}

func (t groupTag) display(name string, first, end int) {
	const inset, ruleHeight = 3, 3
	cell := thumbnailCell()
	at := fyne.NewPos(float32(first)*cell.Width+inset, 0)
	width := float32(end-first)*cell.Width - 2*inset
	t.name.text = name
	tab := fyne.NewSize(min(t.name.Width()+4*inset, width), t.name.MinSize().Height)
	t.rule.Resize(fyne.NewSize(width, ruleHeight))
	t.tab.Resize(tab)
	for _, shape := range []*canvas.Rectangle{t.rule, t.tab} {
		shape.FillColor = theme.Color(theme.ColorNameForeground)
		shape.Move(at)
		shape.Refresh()
	}
	t.name.Move(at)
	t.name.Resize(tab)
	t.name.Refresh()
}
