package gui

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"peel/app/input/photo"
	"peel/app/lesson"
	"peel/app/runner"
	"peel/app/tour"
	"peel/widgets"
)

// Window is the main window.
type Window struct {
	Config
	state
	app    fyne.App
	window fyne.Window
	look   look
	// do runs a function on the UI thread.
	do      func(func())
	ctx     context.Context
	cancel  context.CancelFunc
	workers sync.WaitGroup
	cache   *lesson.Cache
	runner  *runner.Runner
	// started is false until there is something to show: files named at launch load first.
	started bool

	content       fyne.CanvasObject
	menu          *fyne.MainMenu
	tabs, lessons *widgets.Tabs
	// lastInTab remembers each tab's lesson.
	lastInTab map[int]*lesson.Lesson
	pinButton *widgets.Button
	stage     *stage
	sidebar   *sidebar
	library   *library
	tasks     *tasks
	editor    *tour.Editor
	// show is the presentation, or nil.
	show *presentation
}

func newWindow(app fyne.App, config Config, drafts string, do func(func())) *Window {
	w := &Window{
		Config:    config,
		app:       app,
		window:    app.NewWindow("Peel"),
		cache:     lesson.NewCache(cacheBytes),
		lastInTab: map[int]*lesson.Lesson{},
		state: state{
			lesson:   config.Course[0].Lessons[0],
			settings: map[string]lesson.Settings{},
			seed:     lesson.DefaultSeed,
			photos:   []lesson.Input{{Ref: photo.Default}},
		},
	}
	w.ctx, w.cancel = context.WithCancel(context.Background())
	w.do = func(f func()) {
		if w.ctx.Err() == nil {
			do(f)
		}
	}
	w.runner = runner.NewRunner(w.cache, func(frame *runner.Frame) { w.do(func() { w.stage.display(frame) }) })
	w.applyLook()
	app.Settings().AddListener(func(fyne.Settings) { w.applyLook() })

	w.stage, w.sidebar, w.library, w.tasks = newStage(w), newSidebar(w), newLibrary(w), newTasks(w)
	w.content = container.NewBorder(
		w.newHeader(),
		container.NewVBox(widget.NewSeparator(), w.tasks.bar, w.library.bar),
		nil,
		w.sidebar.column,
		w.stage.content,
	)
	w.menu = w.newMenu()
	w.window.SetMainMenu(w.menu)
	w.window.SetPadded(false)
	w.window.SetContent(w.content)
	w.window.SetMaster()
	w.window.Resize(fyne.NewSize(1024, 720))
	w.window.Canvas().SetOnTypedKey(w.unfocusedKey)
	w.window.SetCloseIntercept(w.quit)
	w.window.SetOnDropped(func(_ fyne.Position, items []fyne.URI) { w.dropped(items) })

	var err error
	w.editor, err = tour.NewEditor(config.Course, drafts)
	if w.report(err) && w.editor.Unsaved {
		w.tell("Unsaved tour recovered", "Peel closed before your tour was saved. Find it under Tour > Edit Tour.")
	}
	return w
}

// start shows the first view.
func (w *Window) start(files []string, first *lesson.Lesson) {
	w.lesson, w.started = cmp.Or(first, w.lesson), len(files) == 0
	w.open(files)
	w.refresh()
}

// stop ends all background work.
func (w *Window) stop() {
	w.cancel()
	w.runner.Close()
	w.workers.Wait()
}

// background runs work off the UI thread.
func (w *Window) background(work func()) { w.workers.Go(work) }

func (w *Window) quit() { w.afterSaving(w.window.Close) }

func (w *Window) newHeader() fyne.CanvasObject {
	w.tabs = widgets.NewTabs(w.key, widgets.Underlined, func(i int) {
		w.visit(cmp.Or(w.lastInTab[i], w.Course[i].Lessons[0]))
	})
	w.lessons = widgets.NewTabs(w.key, widgets.Pills, func(i int) { w.visit(w.Course[w.tab()].Lessons[i]) })
	w.pinButton = widgets.NewButton(w.key, "Pin", theme.VisibilityIcon(), w.stage.togglePin)
	actions := container.NewHBox(
		widgets.NewButton(w.key, "Explain", theme.InfoIcon(), w.explain), w.pinButton,
		widgets.NewButton(w.key, "Export", theme.DownloadIcon(), w.showExportMenu),
		widgets.NewButton(w.key, "Present", theme.ViewFullScreenIcon(), w.present))
	return container.NewVBox(
		container.NewHScroll(w.tabs),
		container.NewBorder(
			nil,
			nil,
			gap(),
			actions,
			container.NewHScroll(container.NewVBox(layout.NewSpacer(), w.lessons, layout.NewSpacer())),
		),
		widget.NewSeparator())
}

// gap is an empty object, which a border layout pads.
func gap() fyne.CanvasObject { return container.NewWithoutLayout() }

func (w *Window) tab() int {
	return slices.IndexFunc(w.Course, func(tab lesson.Tab) bool { return slices.Contains(tab.Lessons, w.lesson) })
}

func (w *Window) visit(l *lesson.Lesson) {
	w.lesson = l
	w.refresh()
}

// visitNext moves through the lessons, forwards for 1 and back for −1.
func (w *Window) visitNext(direction int) {
	all := w.Course.Lessons()
	w.visit(all[(slices.Index(all, w.lesson)+direction+len(all))%len(all)])
}

func (w *Window) turnPage(to int) {
	if to >= 0 && to < len(w.lesson.Pages) {
		w.setPage(w.lesson.Pages[to].ID)
		w.refresh()
	}
}

func (w *Window) pageIndex() int {
	return slices.IndexFunc(w.lesson.Pages, func(p lesson.PageInfo) bool { return p.ID == w.page().ID })
}

// refresh makes every widget follow the state, and orders the picture.
func (w *Window) refresh() {
	w.order(false)
	var tabs, lessons []string
	for _, tab := range w.Course {
		tabs = append(tabs, tab.Title)
	}
	tab := w.Course[w.tab()]
	for _, l := range tab.Lessons {
		lessons = append(lessons, l.Title)
	}
	w.lastInTab[w.tab()] = w.lesson
	w.tabs.Display(tabs, w.tab())
	w.lessons.Display(lessons, slices.Index(tab.Lessons, w.lesson))
	w.sidebar.refresh()
	w.stage.refresh()
	w.library.refresh()
	if w.show != nil {
		w.show.refresh()
	}
	title := lesson.AnyPhotos.InputsName(w.photos) + " – Peel"
	if title != w.window.Title() {
		w.window.SetTitle(title)
	}
}

// changed follows a change of values alone, which is all that a drag does.
func (w *Window) changed(dragging bool) {
	w.order(dragging)
	w.sidebar.displayValues()
	if w.show != nil {
		w.show.displayValues()
	}
}

func (w *Window) newSeed() {
	w.edit(w.request().Settings, w.seed+1, false)
	w.changed(false)
}

// then returns an action that changes the state and shows the result.
func (w *Window) then(change func()) func() {
	return func() {
		change()
		w.refresh()
	}
}
