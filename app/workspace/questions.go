package workspace

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"peel/app/input"
)

func init() { register(Answer{}, Dismiss{}, CheckAnswer{}, Complain{}) }

// QuestionKind is the sort of dialog that puts a question.
type QuestionKind string

// The kinds, and what the text of their Answer is. Any of them can be dismissed.
const (
	Message      QuestionKind = "message" // none
	Article      QuestionKind = "article" // none; its Text is Markdown
	Confirmation QuestionKind = "confirm" // none: to answer is to say yes
	Decision     QuestionKind = "decide"  // one of its Choices
	TextEntry    QuestionKind = "text"    // a line, for which its Text is the label
	FileToOpen   QuestionKind = "file"    // a path
	FolderToOpen QuestionKind = "folder"  // a path
	PathToSave   QuestionKind = "save"    // a path
)

// Question is something that the user is asked or told. It stays in the view
// until it is answered or dismissed.
type Question struct {
	ID   int
	Kind QuestionKind
	// Over is the surface whose window it belongs to.
	Over  Surface
	Title string
	Text  string
	// Choices end with the one that is suggested.
	Choices []string
	// Initial is the text, or the file's name or path, to start from.
	Initial string
	// Extensions, if any, are those of the files to offer.
	Extensions []string
	// Problem says what is wrong with the last text that was checked or answered.
	Problem string
}

// pending is a question with what to do about its answer, which stays here.
type pending struct {
	Question
	// check and accept may be nil.
	check  func(text string) error
	accept func(text string)
}

type questions struct {
	waiting []*pending
	lastID  int
}

func (w *Workspace) questionViews() (views []Question) {
	for _, p := range w.questions.waiting {
		views = append(views, p.Question)
	}
	return views
}

func (q *questions) find(id int) *pending {
	for _, p := range q.waiting {
		if p.ID == id {
			return p
		}
	}
	return nil
}

func (q *questions) remove(id int) {
	q.waiting = slices.DeleteFunc(q.waiting, func(p *pending) bool { return p.ID == id })
}

// dismissOver drops the questions of a surface that has closed.
func (q *questions) dismissOver(closed Surface) {
	q.waiting = slices.DeleteFunc(q.waiting, func(p *pending) bool { return p.Over == closed })
}

// allows reports whether a text will do, and notes the problem if not.
func (p *pending) allows(text string) bool {
	p.Problem = ""
	if p.check == nil {
		return true
	}
	if err := p.check(text); err != nil {
		p.Problem = err.Error()
	}
	return p.Problem == ""
}

// ask puts a question, and calls accept if the user answers it.
func (w *Workspace) ask(question Question, accept func(text string)) {
	w.askChecked(question, nil, accept)
}

// askChecked is ask for a question that takes only some answers.
func (w *Workspace) askChecked(question Question, check func(string) error, accept func(string)) {
	q := &w.questions
	q.lastID++
	question.ID = q.lastID
	q.waiting = append(q.waiting, &pending{Question: question, check: check, accept: accept})
}

// askPath asks where to save a file with name's extension, and asks again before replacing one.
func (w *Workspace) askPath(over Surface, title, name string, save func(path string)) {
	question := Question{Kind: PathToSave, Over: over, Title: title, Initial: name}
	w.ask(question, func(path string) {
		extension := filepath.Ext(name)
		if !strings.EqualFold(filepath.Ext(path), extension) {
			path += extension
		}
		if _, err := input.Files.Stat(path); err != nil {
			save(path)
			return
		}
		replace := Question{
			Kind:  Confirmation,
			Over:  over,
			Title: "Replace the file?",
			Text:  filepath.Base(path) + " already exists.",
		}
		w.ask(replace, func(string) { save(path) })
	})
}

func (w *Workspace) tell(title, text string) {
	w.ask(Question{Kind: Message, Title: title, Text: text}, nil)
}

// report shows an error, if there is one, and reports whether all is well.
func (w *Workspace) report(err error) bool {
	const mostLines = 100
	if err == nil {
		return true
	}
	lines := strings.Split(err.Error(), "\n")
	title := "That did not work"
	if len(lines) > 1 {
		title = fmt.Sprintf("%d problems", len(lines))
	}
	if len(lines) > mostLines {
		lines = append(lines[:mostLines], fmt.Sprintf("… and %d more.", len(lines)-mostLines))
	}
	w.tell(title, strings.Join(lines, "\n\n"))
	return false
}

// Answer answers a question. If the text will not do, the question stays, with its Problem.
type Answer struct {
	Question int
	Text     string
}

func (i Answer) apply(w *Workspace) {
	p := w.questions.find(i.Question)
	if p == nil || !p.allows(i.Text) {
		return
	}
	w.questions.remove(i.Question)
	if p.accept != nil {
		p.accept(i.Text)
	}
}

// Dismiss closes a message, or cancels a question.
type Dismiss struct{ Question int }

func (i Dismiss) apply(w *Workspace) { w.questions.remove(i.Question) }

// CheckAnswer sets a question's Problem for the text typed so far.
type CheckAnswer struct {
	Question int
	Text     string
}

func (i CheckAnswer) apply(w *Workspace) {
	p := w.questions.find(i.Question)
	if p != nil {
		p.allows(i.Text)
	}
}

// Complain tells the user of something that went wrong in the shell.
type Complain struct{ Problem string }

func (i Complain) apply(w *Workspace) { w.report(errors.New(i.Problem)) }
