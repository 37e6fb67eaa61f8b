package workspace

import (
	"fmt"
	"slices"
	"strings"

	"peel/app/figure"
	"peel/app/figure/typeset"
	"peel/app/glossary"
	"peel/app/lesson"
)

func init() { register(Explain{}, Try{}) }

// explanation is the column of prose beside the figures. It follows the lesson and page.
type explanation struct {
	open bool
	// view is good for as long as its subject stays.
	view    *ExplanationView
	subject explained
}

type explained struct {
	lesson *lesson.Lesson
	page   string
	// drawn is true once the page has a result, whose words may hold more terms.
	drawn bool
}

// ExplanationView is the lesson's prose, its terms and the help of the page's controls.
type ExplanationView struct {
	Lesson     string
	Title      string
	Paragraphs []Paragraph
}

// Paragraph is a heading, a paragraph or one item of a list.
type Paragraph struct {
	Markdown string
	// Try is the target of its link, or "". A click on the paragraph sends it.
	Try string
}

func (w *Workspace) explanationView() *ExplanationView {
	e := &w.explanation
	if !e.open {
		return nil
	}
	l := w.lesson()
	subject := explained{lesson: l, page: w.page().ID, drawn: w.result() != nil}
	if subject == e.subject {
		return e.view
	}
	// The things to try come first, and the lesson's small print last.
	background, rest, _ := strings.Cut(l.Prose, "\n## ")
	tries, smallPrint, _ := strings.Cut(rest, "\n## ")
	e.subject = subject
	e.view = &ExplanationView{Lesson: l.ID, Title: l.Title}
	for _, markdown := range slices.Concat(
		splitParagraphs("## "+tries),
		splitParagraphs("## Background\n\n"+background),
		w.explainTerms(),
		w.explainControls(),
		splitParagraphs("## "+smallPrint),
	) {
		paragraph := Paragraph{Markdown: lesson.WithoutTries(markdown)}
		for _, target := range lesson.Tries(markdown) {
			paragraph.Try = target
		}
		e.view.Paragraphs = append(e.view.Paragraphs, paragraph)
	}
	return e.view
}

func splitParagraphs(markdown string) []string {
	spaced := strings.ReplaceAll(strings.TrimSpace(markdown), "\n- ", "\n\n- ")
	paragraphs := strings.Split(spaced, "\n\n")
	for i, paragraph := range paragraphs {
		paragraphs[i] = strings.TrimSpace(paragraph)
	}
	return paragraphs
}

func (w *Workspace) explainTerms() []string {
	introduction, _, _ := strings.Cut(w.lesson().Prose, "\n## ")
	words := []string{introduction, w.page().Question}
	result := w.result()
	if result != nil {
		words = append(words, wordsOf(result.Drawing.Sheet)...)
	}
	var items []string
	for _, term := range glossary.In(typeset.Plain(strings.Join(words, "\n"))) {
		items = append(items, fmt.Sprintf("**%s.** %s", term.Name, term.Meaning))
	}
	if items == nil {
		return nil
	}
	return slices.Insert(items, 0, "## Terms")
}

func wordsOf(sheet figure.Sheet) []string {
	words := []string{sheet.Lead}
	if sheet.Figures != nil {
		for _, f := range sheet.Figures.Figures() {
			words = append(words, f.Title, f.Caption, f.X.Title(), f.Y.Title())
		}
	}
	return words
}

func (w *Workspace) explainControls() []string {
	items := []string{"## Controls"}
	for _, p := range w.lesson().PageParams(w.page()) {
		items = append(items, fmt.Sprintf("**%s.** %s", p.Label, p.Help))
	}
	return items
}

// Explain opens the explanation, or closes it.
type Explain struct{}

func (Explain) apply(w *Workspace) { w.explanation.open = !w.explanation.open }

// Try sets a lesson up as one of the links in its prose says.
type Try struct {
	Lesson string
	Target string
}

func (i Try) apply(w *Workspace) {
	if i.Lesson != w.lesson().ID {
		return
	}
	before := w.request()
	tried, pin, err := before.Try(i.Target)
	if !w.report(err) {
		return
	}
	w.adopt(tried)
	if pin != nil {
		w.setPin(tried.Lesson, pin)
	}
	if tried.Lesson.Learns && tried.SameModel(before) {
		w.runner.Replay()
	}
}
