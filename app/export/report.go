package export

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"gonum.org/v1/plot/vg"

	"peel/app/figure"
	"peel/app/figure/pdf"
	"peel/app/figure/render"
	"peel/app/lesson"
	"peel/models/numeric/parallel"
)

// a4 is a landscape A4 page, in points.
var a4 = vg.Point{X: 842, Y: 595}

// A report works on as many photos as the built-in set has. They stay decoded
// from one lesson to the next, so its time does not grow with a folder's size.
const (
	reportPhotos     = 12
	reportCacheBytes = 224 << 20
)

// Report is a PDF with a page for every lesson that takes photos.
type Report struct {
	Course lesson.Course
	Inputs []lesson.Input
	Seed   uint64
	// Settings holds the values that were set, by lesson ID.
	Settings map[string]lesson.Settings
	// Progress is told of each finished page.
	Progress func(done, total int)

	cache *lesson.Cache
}

// Lessons lists the lessons that get a page.
func (r Report) Lessons() []*lesson.Lesson {
	return slices.DeleteFunc(r.Course.Lessons(), func(l *lesson.Lesson) bool { return !l.TakesPhotos() })
}

// Save writes the report, and returns the inputs that had to be left out. A
// lesson that cannot use the photos says why on its page.
func (r Report) Save(ctx context.Context, path string, guard Guard) (unread []error, err error) {
	guard = append(slices.Clip(guard), lesson.Words(r.Inputs)...)
	if err := guard.Check(path); err != nil {
		return nil, err
	}
	inputs, cache := spread(lesson.AnyPhotos.Used(r.Inputs)), lesson.NewCache(reportCacheBytes)
	images, failures := make([]lesson.Image, len(inputs)), make([]error, len(inputs))
	parallel.Each(len(inputs), func(i int) { images[i], failures[i] = lesson.Open(ctx, cache, inputs[i]) })
	var readable []lesson.Input
	cover := figure.Column()
	for i, img := range images {
		const mostPictures = 3
		if failures[i] != nil {
			unread = append(unread, failures[i])
		} else if readable = append(readable, inputs[i]); len(readable) <= mostPictures {
			cover.Items = append(cover.Items, img.Picture("photo", img.Name(), img.Plane))
		}
	}
	if readable == nil {
		return nil, errors.Join(unread...)
	}
	title := lesson.AnyPhotos.InputsName(readable)
	if len(r.Inputs) > len(inputs) {
		title += fmt.Sprintf(", spread over the %d given", len(r.Inputs))
	}
	if len(r.Inputs) > 0 {
		r.Inputs = readable
	}
	r.cache = cache
	return unread, guard.Save(path, func(w io.Writer) error { return r.write(ctx, w, title, cover) })
}

// spread returns at most reportPhotos of the inputs, evenly spaced.
func spread(inputs []lesson.Input) []lesson.Input {
	chosen := make([]lesson.Input, min(len(inputs), reportPhotos))
	for i := range chosen {
		chosen[i] = inputs[i*len(inputs)/len(chosen)]
	}
	return chosen
}

// request shows a lesson on its chosen page, or else on the first that uses the photos.
func (r Report) request(l *lesson.Lesson) lesson.Request {
	settings := r.Settings[l.ID]
	if l.Page(settings).Synthetic {
		first := slices.IndexFunc(l.Pages, func(page lesson.PageInfo) bool { return !page.Synthetic })
		settings = settings.With(lesson.PageParam, lesson.Value{Text: l.Pages[first].ID})
	}
	return lesson.Request{Lesson: l, Inputs: r.Inputs, Seed: r.Seed, Settings: settings}
}

func (r Report) write(ctx context.Context, w io.Writer, title string, cover figure.Group) error {
	doc, theme, lessons := pdf.New("Image statistics", a4), render.Light, r.Lessons()
	theme.Em = 10.5
	addPage := func(sheet figure.Sheet) {
		const margin = 20
		doc.AddPage()
		doc.Push()
		doc.Translate(vg.Point{X: margin, Y: margin})
		render.Draw(doc, a4.Sub(vg.Point{X: 2 * margin, Y: 2 * margin}), sheet, theme)
		doc.Pop()
	}
	var contents [][]string
	for i, l := range lessons {
		contents = append(contents, []string{
			l.Title + ": " + l.Page(r.request(l).Settings).Question, fmt.Sprint(i + 2),
		})
	}
	addPage(figure.Sheet{
		Heading: "The statistics of " + figure.Literal(title),
		Lead:    "Each page finds one regularity, or puts one to use. Peel computed every figure and number, and each page names its photos and settings.",
		Figures: figure.Row(
			cover, figure.TextTable("contents", "", []string{"Lesson", "Page"}, contents).Weighted(1.7),
		),
	})
	for i, l := range lessons {
		request := r.request(l)
		sheet, err := r.page(ctx, request)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if err != nil {
			sheet = figure.Sheet{
				Heading: l.Page(request.Settings).Question,
				Lead:    "Not computed: " + figure.Literal(request.WithoutFolders(err.Error())) + ".",
			}
		}
		sheet.Heading = fmt.Sprintf("*{%d  %s.} %s", i+2, l.Title, sheet.Heading)
		addPage(sheet)
		r.Progress(i+1, len(lessons))
	}
	return doc.Write(w)
}

func (r Report) page(ctx context.Context, request lesson.Request) (figure.Sheet, error) {
	snapshot, result, err := request.Measure(ctx, r.cache)
	if err != nil {
		return figure.Sheet{}, err
	}
	drawing, err := snapshot.Draw(ctx, lesson.View{Request: request})
	var numbers, settings []string
	for _, name := range slices.Sorted(maps.Keys(result.Values)) {
		numbers = append(numbers, fmt.Sprintf("%s\u00a0%.5g", name, result.Values[name]))
	}
	l := request.Lesson
	for _, p := range l.PageParams(l.Page(request.Settings)) {
		settings = append(
			settings,
			p.Name+"="+cmp.Or(figure.Literal(request.WithoutFolders(p.Format(request.Settings.Get(p)))), "none"),
		)
	}
	sheet := drawing.Sheet
	sheet.Footnotes = append(sheet.Footnotes, "*{Numbers:} "+strings.Join(numbers, ", ")+".",
		fmt.Sprintf("*{Settings:} %s, seed %d.", strings.Join(settings, ", "), request.Seed))
	return sheet, err
}
