package gui

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"peel/app/workspace"
	"peel/widgets"
)

// sidebar is the column of pages and controls.
type sidebar struct {
	wires
	content fyne.CanvasObject
	scroll  *container.Scroll

	pages     *widgets.Tabs
	pageList  *fyne.Container
	source    *fyne.Container
	sourceBox *widgets.Select
	few       *fyne.Container
	more      *fyne.Container
	toggle    *widgets.Button
	extras    *fyne.Container
	help      *widget.Label
	// rows holds every row made so far, by its field's ID: Fyne is slow to forget widgets.
	rows map[string]*widgets.FieldRow

	shownPages   []workspace.Option
	shownSources []workspace.Option
	shownFields  []workspace.Field
	shownExtras  workspace.ExtrasView
}

func newSidebar(w wires) *sidebar {
	s := &sidebar{
		wires:  w,
		rows:   map[string]*widgets.FieldRow{},
		few:    container.NewVBox(),
		more:   container.NewVBox(),
		extras: container.NewVBox(),
		help:   &widget.Label{Wrapping: fyne.TextWrapWord, SizeName: theme.SizeNameCaptionText},
	}
	s.pages = widgets.NewTabs(w.keys, widgets.Stacked, func(i int) {
		w.send(workspace.ShowPage{Page: s.shownPages[i].ID})
	})
	s.sourceBox = widgets.NewSelect(w.keys, nil, func(i int) {
		w.send(workspace.ChooseSource{Source: s.shownSources[i].ID})
	})
	sourceLabel := widgets.NewText("Learn from", theme.ColorNameForeground, fyne.TextAlignLeading, 1)
	s.source = container.NewVBox(flanked(gap(), sourceLabel, nil), s.sourceBox)
	s.more.Hide()
	s.toggle = widgets.NewButton(w.keys, "More", theme.MenuDropDownIcon(), s.toggleMore)
	buttons := container.NewBorder(nil, nil, s.toggle, w.button("Reset all", nil, workspace.ResetAll{}))
	s.pageList = container.NewVBox(s.pages, widget.NewSeparator())
	column := container.NewVBox(s.pageList, s.source, s.few, s.extras, buttons, s.more, s.help)
	s.scroll = container.NewVScroll(container.NewPadded(column))
	s.content = emWide(18, s.scroll)
	return s
}

func (s *sidebar) toggleMore() {
	setVisible(s.more, !s.more.Visible())
	if s.more.Visible() {
		s.toggle.SetIcon(theme.MenuDropUpIcon())
	} else {
		s.toggle.SetIcon(theme.MenuDropDownIcon())
	}
	s.scroll.Refresh()
}

func (s *sidebar) display(
	pages workspace.List, source *workspace.SourceView, fields []workspace.Field, extras workspace.ExtrasView,
) {
	// Each part reports whether the column must be laid out again.
	reshaped := []bool{
		s.displayPages(pages),
		s.displaySource(source),
		s.displayFields(fields),
		s.displayExtras(extras),
	}
	if slices.Contains(reshaped, true) {
		s.scroll.Refresh()
	}
}

func (s *sidebar) displayPages(pages workspace.List) (reshaped bool) {
	reshaped = len(pages.Options) != len(s.shownPages)
	s.shownPages = pages.Options
	labels := pages.Labels()
	for i, label := range labels {
		labels[i] = fmt.Sprintf("%d   %s", i+1, label)
	}
	s.pages.Display(labels, pages.Chosen)
	setVisible(s.pageList, len(labels) > 1)
	return reshaped
}

func (s *sidebar) displaySource(source *workspace.SourceView) (reshaped bool) {
	if source != nil {
		s.shownSources = source.Options
		s.sourceBox.Options = source.Labels()
		s.sourceBox.Display(source.Options[source.Chosen].Label)
	}
	return setVisible(s.source, source != nil)
}

// sameFields reports whether two lists differ only in their values.
func sameFields(a, b []workspace.Field) bool {
	return slices.EqualFunc(a, b, func(a, b workspace.Field) bool { return a.ID == b.ID })
}

func (s *sidebar) displayFields(fields []workspace.Field) (reshaped bool) {
	for _, field := range fields {
		s.row(field).Display(field)
	}
	if sameFields(fields, s.shownFields) {
		return false
	}
	s.shownFields = fields
	s.few.Objects = nil
	s.more.Objects = nil
	for _, field := range fields {
		group := s.few
		if field.More {
			group = s.more
		}
		group.Objects = append(group.Objects, s.row(field))
	}
	setVisible(s.toggle, len(s.more.Objects) > 0)
	s.help.SetText("")
	s.scroll.ScrollToTop()
	return true
}

func (s *sidebar) row(field workspace.Field) *widgets.FieldRow {
	if row, made := s.rows[field.ID]; made {
		return row
	}
	help := field.Label + ": " + field.Help
	row := widgets.NewFieldRow(s.keys, s.send, field)
	row.OnHover = func() {
		if help != s.help.Text {
			s.help.SetText(help)
		}
	}
	s.rows[field.ID] = row
	return row
}

// displayExtras shows a page's links and sounds as buttons.
func (s *sidebar) displayExtras(extras workspace.ExtrasView) (reshaped bool) {
	if slices.Equal(extras.Links, s.shownExtras.Links) && slices.Equal(extras.Sounds, s.shownExtras.Sounds) {
		return false
	}
	s.shownExtras = extras
	s.extras.Objects = nil
	for _, link := range extras.Links {
		s.extras.Add(s.extraButton(link.Label, theme.NavigateNextIcon(), workspace.Visit{Lesson: link.ID}))
	}
	for _, name := range extras.Sounds {
		play := s.extraButton("Play "+name, theme.VolumeUpIcon(), workspace.PlaySound{Name: name})
		save := s.extraButton("", theme.DocumentSaveIcon(), workspace.SaveSound{Name: name})
		s.extras.Add(flanked(nil, play, save))
	}
	return true
}

func (s *sidebar) extraButton(text string, icon fyne.Resource, intent workspace.Intent) *widgets.Button {
	button := s.button(text, icon, intent)
	button.Alignment = widget.ButtonAlignLeading
	return button
}
