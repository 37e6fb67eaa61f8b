package workspace

import "slices"

func init() { register(Quit{}) }

// The answers to whether to wait for a file.
const (
	abandonChoice = "Quit Without It"
	finishChoice  = "Finish, Then Quit"
)

// Quit tells the shell to close, once nothing would be lost.
type Quit struct{}

func (Quit) apply(w *Workspace) {
	leave := func() {
		w.afterSaving(func() { w.effects.Quit = true })
	}
	if !w.writing() {
		leave()
		return
	}
	question := Question{
		Kind:    Decision,
		Title:   "A file is still being written",
		Text:    "If Peel quits now, the file is not saved.",
		Choices: []string{abandonChoice, finishChoice},
	}
	w.ask(question, func(choice string) {
		w.quitWhenWritten = choice == finishChoice && w.writing()
		if !w.quitWhenWritten {
			leave()
		}
	})
}

func (w *Workspace) writing() bool {
	return slices.ContainsFunc(w.tasks, func(t *task) bool { return t.writes })
}

// resumeQuitting follows a file's writing. If that failed, Peel stays to say so.
func (w *Workspace) resumeQuitting(written bool) {
	w.quitWhenWritten = w.quitWhenWritten && written
	if w.quitWhenWritten && !w.writing() {
		w.quitWhenWritten = false
		Quit{}.apply(w)
	}
}
