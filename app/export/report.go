package export

import (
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

// firstLessonPage follows the cover.
const firstLessonPage = 2

// Report is a PDF with a page for every lesson that takes photos.
type Report struct {
	Course lesson.Course
	Inputs []lesson.Input
	Seed   uint64
	// Settings holds the values that were set, by lesson ID.
	Settings map[string]lesson.Settings
	// Pins are shown beside their lessons' results, by lesson ID.
	Pins map[string]*lesson.Pinned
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
	guard = guard.With(lesson.Words(r.Inputs))
	if err := guard.Check(path); err != nil {
		return nil, err
	}
	r.cache = lesson.NewCache(reportCacheBytes)
	inputs := spread(lesson.AnyPhotos.Used(r.Inputs))
	readable, cover, unread := r.open(ctx, inputs)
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
	encode := func(w io.Writer) error { return r.write(ctx, w, title, cover) }
	return unread, guard.Save(path, encode)
}

// open decodes the inputs, and puts the first few on the cover.
func (r Report) open(
	ctx context.Context, inputs []lesson.Input,
) (readable []lesson.Input, cover figure.Group, unread []error) {
	const mostPictures = 3
	images := make([]lesson.Image, len(inputs))
	failures := make([]error, len(inputs))
	parallel.Each(len(inputs), func(i int) {
		images[i], failures[i] = lesson.Open(ctx, r.cache, inputs[i])
		if failures[i] == nil && slices.Min(images[i].Pix) == slices.Max(images[i].Pix) {
			failures[i] = fmt.Errorf("%s: it is one shade all over, so there is nothing to report", inputs[i].Name())
		}
	})
	cover = figure.Column()
	for i, img := range images {
		if failures[i] != nil {
			unread = append(unread, failures[i])
			continue
		}
		readable = append(readable, inputs[i])
		if len(cover.Items) < mostPictures {
			coloured, err := lesson.OpenColour(ctx, r.cache, inputs[i])
			if err == nil { // Otherwise the lessons' pages say what is wrong.
				cover.Items = append(cover.Items, coloured.ColourPicture("photo", img.Name()))
			}
		}
	}
	return readable, cover, unread
}

// spread returns at most reportPhotos of the inputs, evenly spaced.
func spread(inputs []lesson.Input) []lesson.Input {
	chosen := make([]lesson.Input, min(len(inputs), reportPhotos))
	for i := range chosen {
		chosen[i] = inputs[i*len(inputs)/len(chosen)]
	}
	return chosen
}

// request shows a lesson on its main page, the first that uses the photos, whichever was visited last.
func (r Report) request(l *lesson.Lesson) lesson.Request {
	first := slices.IndexFunc(l.Pages, func(page lesson.PageInfo) bool { return !page.Synthetic })
	settings := r.Settings[l.ID].With(lesson.PageParam, lesson.Value{Text: l.Pages[max(first, 0)].ID})
	return lesson.Request{
		Lesson:   l,
		Inputs:   r.Inputs,
		Seed:     r.Seed,
		Settings: settings,
	}
}

func (r Report) write(ctx context.Context, w io.Writer, title string, cover figure.Group) error {
	doc := pdf.New("Image statistics", a4)
	addPage(doc, r.coverSheet(title, cover))
	lessons := r.Lessons()
	var failures []error
	for i, l := range lessons {
		request := r.request(l)
		sheet, err := r.page(ctx, request)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if err != nil {
			sheet = failureSheet(request, err)
			failures = append(failures, err)
		}
		sheet.Heading = fmt.Sprintf("*{%d  %s.} %s", firstLessonPage+i, l.Title, sheet.Heading)
		addPage(doc, sheet)
		r.Progress(i+1, len(lessons))
	}
	if len(failures) > 0 && len(failures) == len(lessons) {
		return fmt.Errorf("no lesson can use the photos: %w", failures[0])
	}
	return doc.Write(w)
}

func addPage(doc *pdf.Document, sheet figure.Sheet) {
	margin := vg.Point{X: 20, Y: 20}
	theme := render.Light
	theme.Em = 10.5
	doc.AddPage()
	doc.Push()
	defer doc.Pop()
	doc.Translate(margin)
	render.Draw(doc, a4.Sub(margin.Scale(2)), sheet, theme)
}

func (r Report) coverSheet(title string, photos figure.Group) figure.Sheet {
	var rows [][]string
	for i, l := range r.Lessons() {
		page := l.Page(r.request(l).Settings)
		rows = append(rows, []string{l.Title + ": " + page.Question, fmt.Sprint(firstLessonPage + i)})
	}
	contents := figure.TextTable("contents", "", []string{"Lesson", "Page"}, rows)
	return figure.Sheet{
		Heading: "The statistics of " + figure.Literal(title),
		Lead: "Each page finds one regularity, or puts one to use. " +
			"Peel computed every figure and number, and each page names its photos and settings.",
		Figures: figure.Row(photos, contents.Weighted(1.7)),
	}
}

func failureSheet(request lesson.Request, err error) figure.Sheet {
	cause := request.WithoutFolders(err.Error())
	return figure.Sheet{
		Heading: request.Lesson.Page(request.Settings).Question,
		Lead:    "Not computed: " + figure.Literal(cause) + ".",
	}
}

func (r Report) page(ctx context.Context, request lesson.Request) (figure.Sheet, error) {
	snapshot, result, err := request.Measure(ctx, r.cache)
	if err != nil {
		return figure.Sheet{}, err
	}
	drawing, err := snapshot.Draw(ctx, lesson.View{Request: request})
	if err != nil {
		return figure.Sheet{}, err
	}
	sheet := drawing.Sheet
	if pinned, has := r.Pins[request.Lesson.ID]; has {
		pin, _ := pinned.Draw(ctx, r.cache, request) // A pin that fails says so on the page.
		sheet = sheet.WithPin(&pin)
	}
	sheet.Footnotes = append(sheet.Footnotes, numbersNote(result), SettingsNote(request))
	return sheet, nil
}

func numbersNote(result lesson.Result) string {
	var numbers []string
	for _, name := range slices.Sorted(maps.Keys(result.Values)) {
		numbers = append(numbers, fmt.Sprintf("%s\u00a0%.5g", name, result.Values[name]))
	}
	return "*{Numbers:} " + strings.Join(numbers, ", ") + "."
}

// SettingsNote is small print that gives the value of each of a page's controls.
func SettingsNote(request lesson.Request) string {
	page := request.Lesson.Page(request.Settings)
	var settings []string
	for _, p := range request.Lesson.PageParams(page) {
		value := p.Describe(request.Settings.Get(p))
		settings = append(settings, figure.Literal(request.WithoutFolders(value)))
	}
	return fmt.Sprintf("*{Settings:} %s; seed %d.", strings.Join(settings, "; "), request.Seed)
}
