package export

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"gonum.org/v1/plot/vg"

	"peel/app/figure/render"
	"peel/app/lesson"
)

// Folder writes all of a lesson's output to one folder.
type Folder struct {
	Path     string
	Formats  []Format
	Guard    Guard
	PageSize vg.Point
	Theme    render.Theme
}

// Write writes every page, or only the one that the request chooses. A figure
// is ID.png, a whole page is page-ID.png, and an array is NAME.npy.
func (f Folder) Write(
	ctx context.Context, request lesson.Request, snapshot *lesson.Snapshot, result lesson.Result,
) error {
	type file struct {
		path   string
		encode func(io.Writer) error
	}
	var files []file
	known := map[string]bool{}
	add := func(name string, format Format, encode func(io.Writer) error) {
		if path := filepath.Join(f.Path, name+"."+string(format)); !known[path] {
			files, known[path] = append(files, file{path, encode}), true
		}
	}
	var drawings []lesson.Drawing
	var pages []string
	for _, page := range request.Lesson.Pages {
		chosen, set := request.Settings[lesson.PageParam]
		if set && chosen.Text != page.ID || len(f.Formats) == 1 && f.Formats[0] == NPY {
			continue
		}
		view := lesson.View{Request: request}
		view.Settings = request.Settings.With(lesson.PageParam, lesson.Value{Text: page.ID})
		drawing, err := snapshot.Draw(ctx, view)
		if err != nil {
			return err
		}
		drawings, pages = append(drawings, drawing), append(pages, page.ID)
	}
	for _, format := range f.Formats {
		for name, array := range result.Arrays {
			if format == NPY {
				add(name, format, Array(array))
			}
		}
		for i, drawing := range drawings {
			if format.IsPicture() {
				add("page-"+pages[i], format, PagePicture(drawing.Sheet, f.PageSize, f.Theme).As(format))
			}
			for _, fig := range drawing.Sheet.Figures.Figures() {
				if format.IsPicture() {
					add(fig.ID, format, FigurePicture(fig).As(format))
				} else if rows := FigureRows(fig); format == CSV && rows != nil {
					add(fig.ID, format, Table(rows))
				}
			}
			for _, clip := range drawing.Sounds {
				if format == WAV {
					add(clip.Name, format, Bytes(clip.WAV))
				}
			}
		}
	}
	for _, file := range files {
		if err := f.Guard.Check(file.path); err != nil {
			return err
		}
	}
	if err := os.MkdirAll(f.Path, 0o755); err != nil {
		return fmt.Errorf("cannot make the output folder: %w", err)
	}
	for _, file := range files {
		if err := f.Guard.Save(file.path, file.encode); err != nil {
			return err
		}
	}
	return nil
}
