package export

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"gonum.org/v1/plot/vg"

	"peel/app/figure"
	"peel/app/figure/render"
	"peel/app/input"
	"peel/app/lesson"
	"peel/models/numeric/parallel"
)

// Folder writes all of a lesson's output to one folder.
type Folder struct {
	Path     string
	Formats  []Format
	Guard    Guard
	PageSize vg.Point
	Theme    render.Theme
}

// file is an output that is not yet written.
type file struct {
	// name has no extension.
	name   string
	encode func(io.Writer) error
}

// drawnPage is a page's drawing, with the page's ID.
type drawnPage struct {
	lesson.Drawing
	id string
	// alone is true if no other page is written, so that its figures need no prefix.
	alone bool
}

func (p drawnPage) fileName(f *figure.Figure) string {
	if p.alone {
		return f.Name()
	}
	return f.ID
}

// Write writes every page, or only the one that the request chooses. A figure
// is ID.png, a whole page is page-ID.png, a result picture is result-NAME.png,
// and an array is NAME.npy.
func (f Folder) Write(
	ctx context.Context, request lesson.Request, snapshot *lesson.Snapshot, result lesson.Result,
) error {
	pages, err := f.drawPages(ctx, request, snapshot)
	if err != nil {
		return err
	}
	return f.save(func(format Format) []file { return f.files(format, pages, result) })
}

// WriteExperiment writes a table as NAME.csv, and each sheet as NAME-KEY in every format of picture.
func (f Folder) WriteExperiment(name string, table [][]string, sheets map[string]figure.Sheet) error {
	f.Formats = append([]Format{CSV}, f.Formats...)
	return f.save(func(format Format) (files []file) {
		if format == CSV {
			return []file{{name, Table(table)}}
		}
		for key, sheet := range sheets {
			files = append(files, file{name + "-" + key, PagePicture(sheet, f.PageSize, f.Theme).As(format)})
		}
		return files
	})
}

// save writes the files of each format, or none if one would replace an input.
func (f Folder) save(filesIn func(Format) []file) error {
	var paths []string
	encoders := map[string]func(io.Writer) error{}
	for _, format := range f.Formats {
		for _, file := range filesIn(format) {
			path := filepath.Join(f.Path, file.name+"."+string(format))
			if encoders[path] == nil { // Pages may share a sound or a result picture.
				paths = append(paths, path)
				encoders[path] = file.encode
			}
		}
	}
	for _, path := range paths {
		if err := f.Guard.Check(path); err != nil {
			return err
		}
	}
	if err := os.MkdirAll(f.Path, 0o755); err != nil {
		return fmt.Errorf("cannot make the output folder: %w", err)
	}
	return parallel.Try(len(paths), func(i int) error { return f.Guard.Save(paths[i], encoders[paths[i]]) })
}

func (f Folder) drawPages(ctx context.Context, request lesson.Request, snapshot *lesson.Snapshot) ([]drawnPage, error) {
	arraysOnly := slices.Equal(f.Formats, []Format{NPY})
	if arraysOnly {
		return nil, nil
	}
	chosen, choosesPage := request.Settings[lesson.PageParam]
	var pages []drawnPage
	for _, page := range request.Lesson.Pages {
		if choosesPage && chosen.Text != page.ID {
			continue
		}
		view := lesson.View{Request: request}
		view.Settings = request.Settings.With(lesson.PageParam, lesson.Value{Text: page.ID})
		drawing, err := snapshot.Draw(ctx, view)
		if err != nil {
			return nil, err
		}
		pages = append(pages, drawnPage{Drawing: drawing, id: page.ID, alone: choosesPage})
	}
	return pages, nil
}

// files lists the output in one format.
func (f Folder) files(format Format, pages []drawnPage, result lesson.Result) (files []file) {
	if format == NPY {
		for name, array := range result.Arrays {
			files = append(files, file{name, Array(array)})
		}
	}
	for _, page := range pages {
		switch {
		case format.IsPicture():
			files = append(files, f.pictureFiles(page, format)...)
		case format == CSV:
			files = append(files, tableFiles(page)...)
		case format == WAV:
			files = append(files, soundFiles(page)...)
		}
	}
	return files
}

func (f Folder) pictureFiles(page drawnPage, format Format) []file {
	whole := PagePicture(page.Sheet, f.PageSize, f.Theme)
	files := []file{{"page-" + page.id, whole.As(format)}}
	for _, fig := range page.Sheet.Figures.Figures() {
		files = append(files, file{page.fileName(fig), FigurePicture(fig).As(format)})
	}
	if format == PNG {
		for _, still := range page.Stills {
			files = append(files, file{"result-" + still.Name, Still(still)})
		}
	}
	return files
}

func tableFiles(page drawnPage) (files []file) {
	for _, fig := range page.Sheet.Figures.Figures() {
		rows := FigureRows(fig)
		if rows != nil {
			files = append(files, file{page.fileName(fig), Table(rows)})
		}
	}
	return files
}

func soundFiles(page drawnPage) (files []file) {
	for _, clip := range page.Sounds {
		files = append(files, file{clip.Name, input.Rendition.Marking(Bytes(clip.WAV))})
	}
	return files
}
