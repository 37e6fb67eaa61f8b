package export

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"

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
	reportCacheBytes = 48 << 20
)

// mostContents is the lines of contents that a page can hold.
const mostContents = 30

// Report is a PDF of lessons' pages on some photos.
type Report struct {
	Pages  []ReportPage
	Inputs []lesson.Input
	Seed   uint64
	// Settings holds the values that were set, by lesson ID.
	Settings map[string]lesson.Settings
	// Pins are shown beside their lessons' results, by lesson ID.
	Pins map[string]*lesson.Pinned
	// Withheld, if set, is a lesson whose answer and numbers a student must not see yet.
	Withheld *lesson.Lesson
	// Progress is told of each finished page, on any goroutine.
	Progress func(done, total int)

	cache *lesson.Cache
}

// Save writes the report, and returns the inputs that had to be left out. A
// lesson that cannot use the photos says why on its page.
func (r Report) Save(ctx context.Context, path string, guard Guard) (unread []error, err error) {
	if len(r.Pages) == 0 {
		return nil, errors.New("no page is chosen for the report")
	}
	guard = guard.With(lesson.Words(r.Inputs))
	if err := guard.Check(path); err != nil {
		return nil, err
	}
	r.cache = lesson.NewCache(math.MaxInt)
	inputs := spread(lesson.AnyPhotos.Used(r.Inputs))
	readable, cover, unread := r.open(ctx, inputs)
	if readable == nil {
		return nil, errors.Join(unread...)
	}
	r.cache = r.cache.Holding(reportCacheBytes)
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

// open decodes the inputs, once for all the lessons, and puts the first few on the cover.
func (r Report) open(
	ctx context.Context, inputs []lesson.Input,
) (readable []lesson.Input, cover figure.Group, unread []error) {
	const mostPictures = 3
	images := make([]lesson.ColourImage, len(inputs))
	failures := make([]error, len(inputs))
	parallel.Each(len(inputs), func(i int) {
		images[i], failures[i] = lesson.OpenColour(ctx, r.cache, inputs[i])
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
			cover.Items = append(cover.Items, img.ColourPicture("photo", img.Name()))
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

func (r Report) write(ctx context.Context, w io.Writer, title string, cover figure.Group) error {
	doc := pdf.New("Image statistics", a4)
	front := r.frontSheets(title, cover)
	for _, sheet := range front {
		addPage(doc, sheet)
	}
	var failures []error
	var tables []figure.Layout
	tabled := map[*lesson.Lesson]bool{}
	done := 0
	add := func(page drawnReportPage) {
		if page.err != nil {
			failures = append(failures, page.err)
		} else if !tabled[page.Lesson] {
			tabled[page.Lesson] = true
			tables = append(tables, numberTables(page.Lesson, page.numbers)...)
		}
		done++
		page.sheet.Heading = fmt.Sprintf("*{%d  %s.} %s", len(front)+done, page.Lesson.Title, page.sheet.Heading)
		addPage(doc, page.sheet)
		r.Progress(done, len(r.Pages))
	}
	sections := byLesson(r.Pages)
	draw := func(i int) []drawnReportPage { return r.drawSection(ctx, sections[i]) }
	err := InOrder(ctx, len(sections), draw, func(_ int, pages []drawnReportPage) {
		for _, page := range pages {
			add(page)
		}
	})
	if err != nil {
		return err
	}
	if len(failures) == len(r.Pages) {
		return fmt.Errorf("no lesson can use the photos: %w", failures[0])
	}
	for _, sheet := range numberSheets(tables) {
		addPage(doc, sheet)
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

// frontSheets are the cover, and as many more as the contents need.
func (r Report) frontSheets(title string, photos figure.Group) (sheets []figure.Sheet) {
	count := (len(r.Pages) + mostContents - 1) / mostContents
	var rows [][]string
	for i, page := range r.Pages {
		rows = append(rows, []string{page.Lesson.Title + ": " + page.info().Question, fmt.Sprint(count + i + 1)})
	}
	for part := range slices.Chunk(rows, mostContents) {
		contents := figure.TextTable("contents", "", []string{"Lesson", "Page"}, part)
		sheets = append(sheets, figure.Sheet{Heading: "Contents, continued", Figures: contents.Weighted(1.7)})
	}
	sheets[0] = figure.Sheet{
		Heading: "The statistics of " + figure.Literal(title),
		Lead: "Each page finds one regularity, or puts one to use. " +
			"Peel computed every figure and number, and each page names its photos and settings.",
		Figures: figure.Row(photos, sheets[0].Figures),
	}
	return sheets
}
