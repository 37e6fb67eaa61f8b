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
	Confirmation QuestionKind = "confirm" // none: to answer is to say yes
	Decision     QuestionKind = "decide"  // one of its Choices
	Checklist    QuestionKind = "ticks"   // none: it has Ticked
	TextEntry    QuestionKind = "text"    // a line, for which its Text is the label
	FileToOpen   QuestionKind = "file"    // a path
	FilesToOpen  QuestionKind = "files"   // none: it has Paths, of files or folders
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
	// Ticked says which Choices of a Checklist start ticked.
	Ticked []bool
	// Initial is the text, or the file's name or path, to start from.
	Initial string
	// Extensions, if any, are those of the files to offer.
	Extensions []string
	// Problem says what is wrong with the last text that was checked or answered.
	Problem string
	// AboutTour is true for a question that goes when another tour is opened.
	AboutTour bool
}

// pending is a question with what to do about its answer, which stays here.
type pending struct {
	Question
	// check and accept may be nil.
	check  func(text string) error
	accept func(Answer)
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

func (q *questions) dismissAboutTour() {
	q.waiting = slices.DeleteFunc(q.waiting, func(p *pending) bool { return p.AboutTour })
}

// add puts a question once, however often it is asked. The newest asker gets the answer.
func (q *questions) add(asked *pending) {
	for _, p := range q.waiting {
		if p.Kind == asked.Kind && p.Title == asked.Title && p.Text == asked.Text && p.Initial == asked.Initial {
			p.check, p.accept = asked.check, asked.accept
			return
		}
	}
	q.lastID++
	asked.ID = q.lastID
	q.waiting = append(q.waiting, asked)
}

// allows reports whether a text will do, and notes the problem if not.
func (p *pending) allows(text string) bool {
	p.Problem = ""
	if p.Kind == Decision {
		return slices.Contains(p.Choices, text)
	}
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
	asked := &pending{Question: question, check: check}
	if accept != nil {
		asked.accept = func(answer Answer) { accept(answer.Text) }
	}
	w.questions.add(asked)
}

// askPath asks where to save a file with name's extension, and asks again before replacing one.
func (w *Workspace) askPath(over Surface, title, name string, save func(path string)) {
	w.askToSave(Question{Over: over, Title: title, Initial: name}, save)
}

func (w *Workspace) askToSave(question Question, save func(path string)) {
	question.Kind = PathToSave
	accept := func(answer Answer) {
		path := answer.Text
		extension := filepath.Ext(question.Initial)
		if !strings.EqualFold(filepath.Ext(path), extension) {
			path += extension
		}
		_, missing := input.Files.Stat(path)
		if missing != nil || answer.Replace && path == answer.Text {
			save(path)
			return
		}
		replace := Question{
			Kind:      Confirmation,
			Over:      question.Over,
			Title:     "Replace the file?",
			Text:      filepath.Base(path) + " already exists.",
			AboutTour: question.AboutTour,
		}
		w.ask(replace, func(string) { save(path) })
	}
	w.questions.add(&pending{Question: question, accept: accept})
}

func (w *Workspace) tell(title, text string) {
	w.ask(Question{Kind: Message, Title: title, Text: text}, nil)
}

// report shows an error, if there is one, and reports whether all is well.
func (w *Workspace) report(err error) bool {
	if err == nil {
		return true
	}
	title := "That did not work"
	problems := strings.Count(err.Error(), "\n") + 1
	if problems > 1 {
		title = fmt.Sprintf("%d problems", problems)
	}
	w.tellProblems(title, err)
	return false
}

func (w *Workspace) tellProblems(title string, problems error) {
	const mostLines = 100
	lines := strings.Split(problems.Error(), "\n")
	if len(lines) > mostLines {
		lines = append(lines[:mostLines], fmt.Sprintf("… and %d more.", len(lines)-mostLines))
	}
	w.tell(title, strings.Join(lines, "\n\n"))
}

// Answer answers a question. If the text will not do, the question stays, with its Problem.
type Answer struct {
	Question int
	Text     string
	Paths    []string
	Ticked   []bool
	// Replace is true if the shell's dialog has had leave to replace the file that Text names.
	Replace bool
}

func (i Answer) apply(w *Workspace) {
	p := w.questions.find(i.Question)
	if p == nil || !p.allows(i.Text) {
		return
	}
	w.questions.remove(i.Question)
	if p.accept != nil {
		p.accept(i)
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
