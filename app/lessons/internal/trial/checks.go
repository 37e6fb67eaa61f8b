package trial

import (
	"errors"
	"fmt"
	"image"
	"regexp"
	"slices"
	"strings"
	"testing"

	"peel/app/figure"
	"peel/app/figure/render"
	"peel/app/figure/typeset"
	"peel/app/lesson"
)

var (
	// SnakeCase matches the public names of parameters, values and figures.
	SnakeCase = regexp.MustCompile(`^[a-z][a-z0-9_]*$`)
	brokenNum = regexp.MustCompile(`NaN|[+-]Inf|%!`)
)

// Exercise computes, measures and draws a request, and checks all that it shows.
// With only set, it draws just the pages that have that control.
func Exercise(t *testing.T, r lesson.Request, only *lesson.Param) error {
	snapshot, err := r.Run(t.Context(), Cache)
	if err != nil {
		return err
	}
	result, err := snapshot.Measure(t.Context())
	if err != nil {
		return err
	}
	if len(result.Values) == 0 {
		t.Error("there are no values")
	}
	if err := r.Lesson.CheckValues(result.Values); err != nil {
		t.Error(err)
	}
	return CheckPages(t, snapshot, r, only)
}

// CheckPages is CheckPage for every page, or for those that have the parameter only.
func CheckPages(t *testing.T, snapshot *lesson.Snapshot, r lesson.Request, only *lesson.Param) error {
	var failures []error
	for _, page := range r.Lesson.Pages {
		if only == nil || slices.Contains(r.Lesson.PageParams(page), only) {
			failures = append(failures, CheckPage(t, snapshot, ViewOf(r, page)))
		}
	}
	return errors.Join(failures...)
}

// CheckPage draws a page, and checks that its words and figures are fit to be seen.
func CheckPage(t *testing.T, snapshot *lesson.Snapshot, view lesson.View) error {
	drawing, err := snapshot.Draw(t.Context(), view)
	if err != nil {
		return err
	}
	sheet := drawing.Sheet
	page := view.Lesson.Page(view.Settings).ID
	lacksEquation := sheet.Equation == "" && !view.Lesson.Portrays
	if sheet.Heading == "" || lacksEquation || !strings.Contains(sheet.Lead, "*{") {
		t.Errorf("page %s needs a question, an equation and an answer with its number: %q", page, sheet.Lead)
	}
	figures := sheet.Figures.Figures()
	words := append([]string{sheet.Heading, sheet.Lead, sheet.Physiology}, sheet.Footnotes...)
	seen := map[string]bool{}
	for _, f := range figures {
		if !SnakeCase.MatchString(f.Name()) || seen[f.ID] {
			t.Errorf("page %s: figure ID %q is not snake_case and unique", page, f.ID)
		}
		seen[f.ID] = true
		if !f.Bare && (f.X.Label == "" || f.Y.Label == "") {
			t.Errorf("page %s: %s has an unlabelled axis", page, f.ID)
		}
		if f.Tiles != nil && !view.Preview && f.Tiles.Tips == nil && slices.Max(f.Tiles.Patches.Data) > 0 {
			t.Errorf("page %s: hovering over %s says nothing", page, f.ID)
		}
		for _, pointer := range f.Pointers {
			if _, err := view.Lesson.Param(pointer.Param); err != nil {
				t.Error(err)
			}
		}
		words = append(words, wordsOf(f)...)
	}
	checkText(t, page, typeset.Regular, strings.Join(words, " "))
	checkText(t, page, typeset.Serif, sheet.Equation)

	smallestWindow := image.NewRGBA(image.Rect(0, 0, 790, 560))
	if len(render.Raster(smallestWindow, 1, sheet, render.Light)) != len(figures) {
		t.Errorf("page %s: its words leave no room for its figures", page)
	}
	return nil
}

func wordsOf(f *figure.Figure) []string {
	words := []string{f.Title, f.Caption, f.X.Title(), f.Y.Title()}
	for _, s := range f.Series {
		words = append(words, s.Name)
	}
	for _, label := range f.Labels {
		words = append(words, label.Text)
	}
	if f.Table != nil {
		words = append(words, fmt.Sprint(f.Table.Rows))
	}
	return words
}

func checkText(t *testing.T, page string, typeface *typeset.Typeface, text string) {
	if brokenNum.MatchString(text) {
		t.Errorf("page %s shows %s in %q", page, brokenNum.FindString(text), text)
	}
	for _, r := range typeset.Plain(text) {
		if r != '\n' && !typeface.Has(r) {
			t.Errorf("page %s uses %q, which the %s font lacks", page, r, typeface.Name)
		}
	}
}
