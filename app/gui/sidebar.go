package gui

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"peel/app/input"
	"peel/app/lesson"
	"peel/widgets"
)

// sidebar is the column of pages and controls.
type sidebar struct {
	w      *Window
	column fyne.CanvasObject
	list   *fyne.Container
	scroll *container.Scroll

	pages     *widgets.Tabs
	source    *fyne.Container
	sourceBox *widgets.Select
	few, more *fyne.Container
	toggle    *widgets.Button
	extras    *fyne.Container
	help      *widget.Label
	// controls holds every control made so far: Fyne is slow to forget widgets.
	controls map[*lesson.Param]*widgets.Control
	shown    []*lesson.Param
	buttons  []string
}

func newSidebar(w *Window) *sidebar {
	s := &sidebar{
		w:        w,
		controls: map[*lesson.Param]*widgets.Control{},
		few:      container.NewVBox(),
		more:     container.NewVBox(),
		extras:   container.NewVBox(),
		help:     widget.NewLabel(""),
	}
	s.pages = widgets.NewTabs(w.key, widgets.Stacked, w.turnPage)
	s.sourceBox = widgets.NewSelect(w.key, nil, func(i int) {
		if w.lesson.Count == lesson.Many {
			w.poolSelection = i == 1
		} else if w.sounds = nil; i == 1 {
			w.chooseFile(nil, func(path string) { w.open([]string{path}) })
		}
		w.refresh()
	})
	s.source = container.NewVBox(
		container.NewBorder(
			nil,
			nil,
			container.NewHBox(gap(), gap()),
			nil,
			widgets.NewText("Learn from", theme.ColorNameForeground, fyne.TextAlignLeading, 1),
		),
		s.sourceBox,
	)
	s.more.Hide()
	s.toggle = widgets.NewButton(w.key, "More", theme.MenuDropDownIcon(), func() {
		setVisible(s.more, !s.more.Visible())
		s.toggle.SetIcon(map[bool]fyne.Resource{
			false: theme.MenuDropDownIcon(),
			true:  theme.MenuDropUpIcon(),
		}[s.more.Visible()])
		s.scroll.Refresh()
	})
	s.help.Wrapping, s.help.SizeName = fyne.TextWrapWord, theme.SizeNameCaptionText
	s.list = container.NewVBox(s.pages, widget.NewSeparator(), s.source, s.few, s.extras,
		container.NewBorder(
			nil, nil, s.toggle, widgets.NewButton(w.key, "Reset all", nil, w.then(w.resetAll)),
		), s.more, s.help)
	s.scroll = container.NewVScroll(container.NewPadded(s.list))
	s.column = container.New(emWidth(18), s.scroll)
	return s
}

func (s *sidebar) refresh() {
	w := s.w
	var pages []string
	for i, page := range w.lesson.Pages {
		pages = append(pages, fmt.Sprintf("%d   %s", i+1, page.Title))
	}
	s.pages.Display(pages, w.pageIndex())
	s.refreshSource()

	params := w.lesson.PageParams(w.page())
	if !slices.Equal(params, s.shown) {
		s.shown, s.few.Objects, s.more.Objects = params, nil, nil
		for _, p := range params {
			group := s.few
			if p.More {
				group = s.more
			}
			group.Objects = append(group.Objects, s.control(p))
		}
		setVisible(s.toggle, len(s.more.Objects) > 0)
		s.help.SetText("")
		s.scroll.ScrollToTop()
	}
	s.displayValues()
	s.scroll.Refresh()
}

func (s *sidebar) refreshSource() {
	w, options, chosen := s.w, []string{"The built-in set", "My selection"}, 0
	if w.lesson.Medium == input.Sound {
		options = []string{"The built-in speech", "Open a sound…"}
		if w.sounds != nil {
			options, chosen = append(options, lesson.AnySounds.InputsName(w.sounds)), 2
		}
	} else if w.poolSelection {
		chosen = 1
	}
	s.sourceBox.Options = options
	s.sourceBox.Display(options[chosen])
	setVisible(s.source, w.lesson.Count == lesson.Many || w.lesson.Medium == input.Sound)
}

func (s *sidebar) control(p *lesson.Param) *widgets.Control {
	if s.controls[p] == nil {
		s.controls[p] = widgets.NewControl(s.w.key, p, s.w)
	}
	return s.controls[p]
}

func (s *sidebar) displayValues() {
	for _, p := range s.shown {
		s.controls[p].Display(s.w.request().Settings)
	}
}

// forgetPhotoLists remakes the controls that list the strip's photos.
func (s *sidebar) forgetPhotoLists() {
	for p := range s.controls {
		if p.Kind() == lesson.PhotoKind {
			delete(s.controls, p)
			s.shown = nil
		}
	}
}

// displayExtras shows a page's links and sounds as buttons.
func (s *sidebar) displayExtras(drawing lesson.Drawing) {
	w := s.w
	var names []string
	for _, link := range drawing.Links {
		names = append(names, link.Text+link.Lesson)
	}
	for _, clip := range drawing.Sounds {
		names = append(names, clip.Name)
	}
	if slices.Equal(names, s.buttons) {
		return
	}
	s.buttons, s.extras.Objects = names, nil
	button := func(text string, icon fyne.Resource, tapped func()) *widgets.Button {
		b := widgets.NewButton(w.key, text, icon, tapped)
		b.Alignment = widget.ButtonAlignLeading
		return b
	}
	for _, link := range drawing.Links {
		if target, err := w.Course.Find(link.Lesson); err == nil {
			s.extras.Add(button(link.Text, theme.NavigateNextIcon(), func() { w.visit(target) }))
		}
	}
	for i, clip := range drawing.Sounds {
		s.extras.Add(container.NewBorder(nil, nil, nil, button("", theme.DocumentSaveIcon(), func() { w.saveClip(i) }),
			button("Play "+clip.Name, theme.VolumeUpIcon(), func() { w.playClip(i) })))
	}
	s.scroll.Content.Refresh()
}

// Explain implements widgets.Editor.
func (w *Window) Explain(p *lesson.Param) {
	text := p.Label + ": " + p.Help
	if text != w.sidebar.help.Text {
		w.sidebar.help.SetText(text)
	}
}
