package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"peel/app/store"
	"peel/app/workspace"
	"peel/widgets"
)

// mainWindow joins the panels to the workspace: it passes their intents on, and
// hands each its part of every view. No panel knows of it.
type mainWindow struct {
	wires
	app       fyne.App
	window    fyne.Window
	version   string
	workspace *workspace.Workspace
	news      *inbox
	look      look

	// queued holds the views not yet shown in full. Showing one can resize the
	// stage, which sends an intent, which returns another.
	queued []workspace.View
	// sizes is what the workspace last heard of each surface.
	sizes map[workspace.Surface]workspace.Resize

	// menuAt is where the next pop-up menu goes.
	menuAt fyne.Position

	desk       *fyne.Container
	menu       *fyne.MainMenu
	header     *header
	sidebar    *sidebar
	stage      *stage
	library    *library
	taskBar    *taskBar
	questions  *questions
	system     *system
	tourEditor *tourEditor
	worksheet  *worksheet
	recent     *recentMenu
	// middle holds the explanation and the stage.
	middle      *fyne.Container
	explanation *explanation
	// These are nil unless they are on show.
	presentation *presentation
	speaker      *speaker
	search       *searchBox
	comparison   *comparison
	// deskSize is the window's size when it is not presenting.
	deskSize fyne.Size
}

func newMainWindow(app fyne.App, config Config, kept store.Store) *mainWindow {
	w := &mainWindow{
		app:     app,
		window:  app.NewWindow("Peel"),
		version: config.Version,
		news:    newInbox(),
		sizes:   map[workspace.Surface]workspace.Resize{},
	}
	w.workspace = workspace.New(workspace.Config{
		Course:  config.Course,
		Columns: config.Columns,
		Store:   kept,
		Later: func(update func() workspace.View) {
			w.news.put(func() { w.show(update()) })
		},
	})
	w.wires = wires{
		send:     func(intent workspace.Intent) { w.show(w.workspace.Do(intent)) },
		keys:     w.key,
		openMenu: w.openMenuAt,
	}
	w.applyLook()
	w.system = newSystem(app, w.send, w.news.put)
	w.questions = &questions{
		send:        w.send,
		preferences: app.Preferences(),
		windowOf:    w.windowOf,
		do:          w.news.put,
		prompts:     map[int]*prompt{},
	}
	w.buildDesk()

	w.menu = w.newMenu()
	w.window.SetMainMenu(w.menu)
	w.window.SetPadded(false)
	w.window.SetContent(w.desk)
	w.window.SetMaster()
	w.window.Resize(fyne.NewSize(1024, 720))
	w.window.Canvas().SetOnTypedKey(w.unfocusedKey)
	w.window.Canvas().SetOnTypedRune(w.keys.Rune)
	w.addLayoutShortcuts()
	w.window.SetCloseIntercept(w.sends(workspace.Quit{}))
	w.window.SetOnDropped(func(_ fyne.Position, items []fyne.URI) { w.dropped(items) })
	return w
}

func (w *mainWindow) buildDesk() {
	w.header = newHeader(w.wires, w.openExportMenu)
	w.sidebar = newSidebar(w.wires)
	w.stage = newStage(w.wires)
	w.explanation = newExplanation(w.wires)
	w.middle = container.New(beside{}, w.explanation.content, w.stage.content)
	w.library = newLibrary(w.wires)
	w.taskBar = newTaskBar(w.wires)
	w.tourEditor = newTourEditor(w.wires, w.window.Canvas(), w.sidebar.content)
	w.worksheet = newWorksheet(w.wires, w.window.Canvas())
	left := container.NewHBox(w.tourEditor.content, w.worksheet.content)
	bottom := container.NewVBox(widget.NewSeparator(), w.taskBar.content, w.library.content)
	w.desk = container.NewBorder(w.header.content, bottom, left, w.tourEditor.dock, w.middle)
}

// start shows the first view.
func (w *mainWindow) start(first workspace.Start) {
	w.stage.figures.OnResize = w.reportSizes
	w.app.Settings().AddListener(func(fyne.Settings) { w.followLook() })
	w.send(first)
}

// stop ends all background work.
func (w *mainWindow) stop() {
	w.workspace.Close()
	w.system.close()
}

func (w *mainWindow) dropped(items []fyne.URI) {
	var paths []string
	for _, item := range items {
		paths = append(paths, item.Path())
	}
	w.send(workspace.Drop{Paths: paths})
}

// show displays a view, after any that is being displayed now.
func (w *mainWindow) show(view workspace.View) {
	w.queued = append(w.queued, view)
	if len(w.queued) > 1 {
		return
	}
	for i := 0; i < len(w.queued); i++ { //nolint:intrange // The queue grows meanwhile.
		w.display(w.queued[i])
	}
	w.queued = nil
}

// display runs for every move of the pointer and every frame, so each panel redraws only what has changed.
func (w *mainWindow) display(view workspace.View) {
	if view.Title != w.window.Title() {
		w.window.SetTitle(view.Title)
	}
	w.header.display(view.Navigation, view.Pin)
	w.sidebar.display(view.Navigation.Pages, view.Source, view.Fields, view.Extras)
	w.stage.display(view.Stage, view.Playback)
	if w.explanation.display(view.Explanation) {
		w.middle.Refresh()
	}
	w.displaySearch(view.Search)
	w.library.display(view.Library)
	if w.taskBar.display(view.Tasks) {
		w.desk.Refresh()
	}
	if view.Presentation == nil && w.tourEditor.display(view.TourEditor) {
		w.desk.Refresh()
	}
	if w.worksheet.display(view.Worksheet) {
		w.desk.Refresh()
	}
	w.recent.display(view.Recent, w.presentation == nil)
	w.system.allowMemory(view.Tasks.Running > 0)
	w.displayPresentation(view.Presentation)
	w.displaySpeaker(view.Speaker)
	w.displayComparison(view.Comparison)
	w.questions.display(view.Questions)
	w.carryOut(view.Effects)
	w.reportSizes()
}

func (w *mainWindow) displayPresentation(view *workspace.PresentationView) {
	if view == nil {
		if w.presentation != nil {
			w.leaveFullScreen()
		}
		return
	}
	if w.presentation == nil {
		w.enterFullScreen()
	}
	w.presentation.display(*view)
}

func (w *mainWindow) enterFullScreen() {
	w.presentation = newPresentation(w.wires, w.window.Canvas(), w.stage.figures)
	w.window.Canvas().Unfocus()
	w.window.SetMainMenu(nil)
	w.window.SetContent(w.presentation.content)
	w.applyLook() // In full screen, Fyne would forget the window's size at a change of theme.
	w.window.SetFullScreen(true)
}

func (w *mainWindow) leaveFullScreen() {
	size := w.deskSize
	w.presentation = nil
	w.window.Canvas().Unfocus()
	w.window.SetFullScreen(false)
	w.window.Resize(size) // Or Fyne would give the window the screen's size along with its content.
	w.window.SetMainMenu(w.menu)
	w.window.SetContent(w.desk)
	w.applyLook()
	w.stage.content.Refresh()
}

func (w *mainWindow) displayComparison(view *workspace.ComparisonView) {
	if view == nil { // Only closing its window ends it.
		w.comparison = nil
		delete(w.sizes, workspace.OnComparison)
		return
	}
	if w.comparison == nil {
		w.comparison = newComparison(w.wires, w.app, w.questions.escape)
		w.comparison.plot.OnResize = w.reportSizes
		showAsPeel(w.comparison.window)
	}
	w.comparison.display(*view)
}

// windowOf returns the window that shows a surface.
func (w *mainWindow) windowOf(surface workspace.Surface) fyne.Window {
	if surface == workspace.OnComparison {
		return w.comparison.window
	}
	return w.window
}

// reportSizes tells the workspace of any change in what its pictures are drawn for.
func (w *mainWindow) reportSizes() {
	w.reportSize(workspace.OnStage, w.stage.figures)
	w.reportWindowSize()
	if w.comparison != nil {
		w.reportSize(workspace.OnComparison, w.comparison.plot)
	}
}

func (w *mainWindow) reportWindowSize() {
	size := w.window.Canvas().Size()
	if w.presentation == nil && size != w.deskSize {
		w.deskSize = size
		w.send(workspace.SizeWindow{Width: int(size.Width), Height: int(size.Height)})
	}
}

// showAsPeel shows a window. X11 takes its class from its first title, and the desktop entry names that class.
func showAsPeel(window fyne.Window) {
	title := window.Title()
	window.SetTitle(windowClass)
	window.Show()
	window.SetTitle(title)
}

func (w *mainWindow) reportSize(surface workspace.Surface, view *widgets.FigureView) {
	const probe = 1000
	size := view.Size()
	canvas := w.windowOf(surface).Canvas()
	perProbe, _ := canvas.PixelCoordinateForPosition(fyne.NewPos(probe, 0))
	width, height := canvas.PixelCoordinateForPosition(fyne.NewPos(size.Width, size.Height))
	resize := workspace.Resize{
		On:       surface,
		Width:    width,
		Height:   height,
		Density:  float64(perProbe) / probe,
		TextZoom: w.look.zoom,
		Dark:     w.look.dark,
	}
	view.Fit(width, height, float32(resize.Density))
	if resize != w.sizes[surface] {
		w.sizes[surface] = resize
		w.send(resize)
	}
}
