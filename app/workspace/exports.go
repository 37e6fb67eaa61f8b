package workspace

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"peel/app/export"
	"peel/app/figure"
	"peel/app/figure/render"
	"peel/app/figure/typeset"
	"peel/app/input"
	"peel/app/input/photo"
	"peel/app/lesson"
)

func init() {
	register(OpenExportMenu{}, OpenFigureMenu{}, Export{}, ExportLearning{}, CopyImage{}, CopyCommand{})
}

// encoder writes a file's content. It runs in the background.
type encoder = func(io.Writer) error

// guard lists every file that the workspace has open.
func (w *Workspace) guard() export.Guard {
	files := append(lesson.Words(w.library.own), lesson.Words(w.selection.sounds)...)
	for _, pin := range w.pins {
		files = append(files, pin.Request.Files()...)
	}
	for _, l := range w.config.Course.Lessons() {
		request := lesson.Request{Lesson: l, Settings: w.values.byLesson[l.ID]}
		files = append(files, request.Files()...)
	}
	if w.marking != nil {
		for _, s := range w.marking.class.Submissions {
			files = append(files, s.File)
		}
	}
	return export.NewGuard(slices.Concat(files, w.sweptFiles(), w.tour.Tour().Files(w.config.Course)))
}

// saveAs asks for a path, and writes the file in the background.
func (w *Workspace) saveAs(over Surface, name string, encode encoder) {
	w.saveSlowly(over, name, func(context.Context, progressFunc) encoder { return encode })
}

// saveSlowly is saveAs for an encoder that can be cancelled, and tells its progress.
func (w *Workspace) saveSlowly(over Surface, name string, encode func(context.Context, progressFunc) encoder) {
	title := "Save " + strings.ToUpper(filepath.Ext(name)[1:])
	w.askPath(over, title, name, func(path string) {
		guard := w.guard()
		w.write("Saving", func(ctx context.Context, progress progressFunc) error {
			return guard.Save(path, encode(ctx, progress))
		}, nil)
	})
}

// encodeThen makes content in the background, and hands it to use.
func (w *Workspace) encodeThen(title string, encode encoder, use func([]byte)) {
	var content bytes.Buffer
	do := func(context.Context, progressFunc) error { return encode(&content) }
	w.runTask(title, do, func(err error) {
		if w.report(err) {
			use(content.Bytes())
		}
	})
}

// subject is what is exported: one figure on show, or the whole page.
type subject struct {
	// figure is nil for the page.
	figure  *figure.Figure
	picture export.Picture
	// name is that of its files, without an extension.
	name string
}

// subject returns the figure with an ID, or the page for "", if it is on show.
func (w *Workspace) subject(id string) (subject, bool) {
	result := w.result()
	if result == nil {
		return subject{}, false
	}
	if id == "" {
		sheet := w.deskDress().Apply(result.Drawing.Sheet)
		picture := export.PagePicture(sheet, export.PageSize, render.Light)
		return subject{picture: picture, name: w.fileName(w.page().ID)}, true
	}
	for _, viewport := range result.Figures {
		if viewport.Figure.ID == id {
			f := viewport.Figure.WithoutHint()
			picture := export.FigurePicture(f)
			if f.Pinned != "" {
				picture.Sheet.Footnotes = []string{f.Pinned}
			}
			return subject{figure: f, picture: picture, name: w.fileName(id)}, true
		}
	}
	return subject{}, false
}

func (w *Workspace) fileName(part string) string { return w.lesson().ID + "-" + part }

// dataEncoder returns the encoder of a figure's numbers, or nil if it has none in that format.
func dataEncoder(f *figure.Figure, format export.Format) encoder {
	switch format {
	case export.CSV:
		rows := export.FigureRows(f)
		if rows != nil {
			return export.Table(rows)
		}
	case export.NPY:
		if array, ok := export.FigureArray(f); ok {
			return export.Array(array)
		}
	}
	return nil
}

func exportItem(verb, id string, format export.Format) MenuItem {
	return menuItem(verb+" as "+strings.ToUpper(string(format))+"…", Export{Figure: id, Format: format})
}

func pictureItems(id string) []MenuItem {
	items := []MenuItem{menuItem("Copy as Image", CopyImage{Figure: id})}
	for _, format := range []export.Format{export.PNG, export.SVG, export.PDF} {
		items = append(items, exportItem("Save", id, format))
	}
	return items
}

func figureItems(f *figure.Figure) []MenuItem {
	items := pictureItems(f.ID)
	for _, format := range []export.Format{export.CSV, export.NPY} {
		if dataEncoder(f, format) != nil {
			items = append(items, exportItem("Save Data", f.ID, format))
		}
	}
	return items
}

func (w *Workspace) pageItems() []MenuItem {
	items := pictureItems("")
	if w.lesson().Learns {
		items = append(items, menuItem("Save Learning as GIF…", ExportLearning{}))
	}
	return append(items, menuItem("Copy as Link", CopyLink{}), menuItem("Copy as Command", CopyCommand{}))
}

// OpenExportMenu offers the page and each of its figures.
type OpenExportMenu struct{}

func (OpenExportMenu) apply(w *Workspace) {
	result := w.result()
	if result == nil {
		return
	}
	items := append(w.pageItems(), MenuItem{})
	for _, viewport := range result.Figures {
		f := viewport.Figure
		label := typeset.Plain(cmp.Or(f.Title, f.Y.Label, f.ID))
		items = append(items, MenuItem{Label: label, Items: figureItems(f)})
	}
	w.effects.Menu = items
}

// OpenFigureMenu offers the figure at a point of the stage, and the page.
type OpenFigureMenu struct{ At Point }

func (i OpenFigureMenu) apply(w *Workspace) {
	viewport, found := w.stage.viewportAt(i.At)
	if !found || w.result() == nil {
		return
	}
	Leave{On: OnStage}.apply(w)
	page := MenuItem{Label: "Whole Page", Items: w.pageItems()}
	w.effects.Menu = append(figureItems(viewport.Figure), MenuItem{}, page)
}

// Export saves a figure or its numbers, or the whole page if Figure is "".
type Export struct {
	Figure string
	Format export.Format
}

func (i Export) apply(w *Workspace) {
	if w.postpones(i) {
		return
	}
	s, found := w.subject(i.Figure)
	var encode encoder
	switch {
	case !found:
	case i.Format.IsPicture():
		encode = s.picture.As(i.Format)
	case s.figure != nil:
		encode = dataEncoder(s.figure, i.Format)
	}
	if encode != nil {
		w.saveAs(OnStage, s.name+"."+string(i.Format), encode)
	}
}

// ExportLearning saves the page's learning run as a GIF.
type ExportLearning struct{}

func (ExportLearning) apply(w *Workspace) {
	animation := export.Animation{Request: w.shownRequest(), Pin: w.pin(), Withheld: w.withholds(), Cache: w.cache}
	w.saveSlowly(OnStage, w.fileName(w.page().ID)+".gif", animation.Encoder)
}

// CopyImage copies a figure, or the whole page if Figure is "".
type CopyImage struct{ Figure string }

func (i CopyImage) apply(w *Workspace) {
	if w.postpones(i) {
		return
	}
	if s, found := w.subject(i.Figure); found {
		w.encodeThen("Copying", s.picture.As(export.PNG), func(png []byte) { w.effects.CopyPNG = png })
	}
}

// CopyCommand copies the command line that gives the view. It names a folder if exactly its photos are selected.
type CopyCommand struct{}

func (CopyCommand) apply(w *Workspace) {
	request := w.shownRequest()
	folder := w.openedFolderOf(request.Inputs)
	if folder == "" {
		w.copyCommand(request)
		return
	}
	shorten := func(ctx context.Context, _ progressFunc) error {
		now, err := photo.Expand(ctx, folder)
		same := func(ref input.Ref, in lesson.Input) bool { return ref == in.Ref && in.Control == "" }
		if err == nil && slices.EqualFunc(now, request.Inputs, same) {
			request.Inputs = []lesson.Input{{Ref: input.Ref(folder)}}
		}
		return nil
	}
	w.runTask("Copying", shorten, func(error) { w.copyCommand(request) })
}

func (w *Workspace) copyCommand(request lesson.Request) {
	w.effects.CopyText = export.Command(request)
	if w.pins[request.Lesson.ID] != nil {
		w.tell("Command copied, without the pin", "A command gives the live result alone. "+
			"To keep both, save the page or add the view to a tour.")
	}
}
