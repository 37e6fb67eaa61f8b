package workspace

import (
	"encoding/csv"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"peel/app/lesson/lessontest"
)

const testWorksheet = `version = 2
[[step]]
lesson = "mean"
ask = "How bright?"
hide_answer = true
[[step]]
title = "Interlude"
[[step]]
lesson = "count"
ask = "How many?"
`

// awkwardWords would be a formula in a spreadsheet, and markup in a figure.
const awkwardWords = "=1+x^{2}, \"so\"\n\n*{Zoë} '''"

func (s *shell) openWorksheet() {
	s.t.Helper()
	s.drop(s.file("week 1.peel", testWorksheet))
	if s.view.Worksheet == nil || s.view.TourEditor != nil {
		s.t.Fatalf("a worksheet did not open as one: %+v", s.view.Questions)
	}
}

func (s *shell) write(words string) { s.send(WriteAnswer{Step: s.view.Worksheet.Step, Text: words}) }

func (s *shell) expectStage(words string, shown bool) {
	s.t.Helper()
	s.settle()
	if strings.Contains(s.view.Stage.Answer, words) != shown {
		s.t.Fatalf("the view says %q; want %q in it: %v", s.view.Stage.Answer, words, shown)
	}
}

func TestPeelsAnswerIsHiddenUntilTheStudentHasWrittenTheirs(t *testing.T) {
	s := newShell(t)
	s.settle()
	measured := s.view.Stage.Answer
	s.openWorksheet()
	s.send(TogglePin{})
	s.write("  ")
	s.send(RevealAnswer{Step: s.view.Worksheet.Step})
	s.expectStage(measured, false)
	page, _ := s.w.subject("")
	exported := page.picture.Sheet
	if strings.Contains(exported.Lead+exported.Pinned, measured) {
		t.Errorf("an export gives the answer away: %+v", exported)
	}
	s.write("Grey")
	s.expectStage(measured, false)
	s.send(RevealAnswer{Step: s.view.Worksheet.Step})
	s.expectStage(measured, true)
}

func TestAGIFAndAReportHideWhatThePageHides(t *testing.T) {
	s := newShell(t)
	s.drop(s.file("week 2.peel", "version = 2\n[[step]]\nlesson = 'count'\nask = 'How many?'\nhide_answer = true"))
	saved := func(intent Intent, title, name string) (size int) {
		path := filepath.Join(t.TempDir(), name)
		s.send(intent)
		s.answer(title, path)
		s.settle()
		return len(lessontest.Read(t, path))
	}
	gif, report := saved(ExportLearning{}, "Save", "a.gif"), saved(WriteReport{}, "report", "a.pdf")
	s.write("Seven")
	s.send(RevealAnswer{Step: s.view.Worksheet.Step})
	if saved(ExportLearning{}, "Save", "a.gif") == gif || saved(WriteReport{}, "report", "a.pdf") == report {
		t.Error("a file is the same before and after the answer is shown")
	}
}

func TestAQuestionKeepsTheStudentsViewAndWordsThroughACrash(t *testing.T) {
	kept := t.TempDir()
	s := startShell(t, lessontest.Course, kept)
	s.openWorksheet()
	step := s.view.Worksheet.Step
	s.drop(s.photo("mine.png", 200))
	s.send(WriteName{Text: "Zoë"}, WriteAnswer{Step: step, Text: awkwardWords})

	// A photo that is picked in another lesson is not the question's.
	s.send(Visit{Lesson: "count"}, SelectDefault{}, Visit{Lesson: "mean"})
	s.expectTitle("mine.png")
	s.send(TurnQuestion{By: 2}, SelectDefault{}, EditTour{}, ChooseStep{Step: step}, EditTour{})
	s.expectTitle("mine.png")

	s.w.tour.Close() // All that the death of a process does.
	again := startShell(t, lessontest.Course, kept)
	again.expectTitle("mine.png")
	view := again.view.Worksheet
	if view == nil || view.Student != "Zoë" || view.Answer != awkwardWords {
		t.Fatalf("the worksheet came back as %+v", view)
	}
	again.send(ResetQuestion{Step: again.view.Worksheet.Step})
	if again.view.Worksheet.CanReset || again.view.Worksheet.Answer != awkwardWords {
		t.Errorf("resetting left %+v", again.view.Worksheet)
	}
}

func TestAControlDoesNotCarryOverToTheNextQuestion(t *testing.T) {
	s := newShell(t)
	s.openWorksheet()
	s.drop(s.photo("mine.png", 200))
	s.drop("control:white")
	s.send(TurnQuestion{By: 2})
	if s.w.selection.photos[0].Control != "" || s.w.selection.pooled {
		t.Errorf("the next question is on %+v", s.w.selection)
	}
}

// handInTo does the worksheet, with a photo that is gone afterwards.
func handInTo(t *testing.T, path, name, form string) (measured string) {
	s := newShell(t)
	s.openWorksheet()
	photo := s.photo("mine.png", 200)
	s.drop(photo)
	s.write("A guess")
	s.send(RevealAnswer{Step: s.view.Worksheet.Step})
	s.write(awkwardWords)
	s.send(HandIn{})
	s.answer("Your name", name)
	s.answer("1 of 2", form)
	s.answer("Save your work", path)
	s.settle()
	s.dismiss("Ready to hand in")
	if strings.Contains(lessontest.Read(t, path), filepath.Dir(photo)) {
		t.Errorf("%s names the student's folder", path)
	}
	if err := os.Remove(photo); err != nil {
		t.Fatal(err)
	}
	return s.view.Stage.Answer
}

func TestAnInstructorPagesThroughSubmissionsAndSavesTheAnswers(t *testing.T) {
	folder := t.TempDir()
	measured := handInTo(t, filepath.Join(folder, "2.zip"), "Ada", archiveChoice)
	handInTo(t, filepath.Join(folder, "1.pdf"), "@Bo", pdfChoice)
	lessontest.File(t, filepath.Join(folder, "scan.pdf"), "%PDF-1.4")
	moved := "version = 2\nstudent = 'Cy'\n[[step]]\nlesson = 'count'\nask = 'How many?'\nwork = { answer = 'Two' }"
	lessontest.File(t, filepath.Join(folder, "3.peel"), moved)

	kept := t.TempDir()
	s := startShell(t, lessontest.Course, kept)
	s.send(Visit{Lesson: "count"})
	s.drop(folder)
	s.dismiss("scan.pdf")
	explained := s.w.marking.instead != "" && s.w.lesson().ID == "mean"
	if !explained || !strings.Contains(s.view.Worksheet.Marking.Words, awkwardWords) {
		t.Errorf("a PDF is shown as %+v", s.view.Worksheet)
	}
	s.send(TurnSubmission{By: 1})
	s.settle()
	s.expectStage(measured, true)
	s.expectTitle("mine.png")
	s.send(TurnQuestion{By: 2}, TurnSubmission{By: 1})
	if s.view.Worksheet.Marking.Words != "Two" {
		t.Errorf("the next student is on %+v", s.view.Worksheet)
	}

	path := filepath.Join(t.TempDir(), "answers.csv")
	s.send(SaveAnswers{})
	s.answer("Save CSV", path)
	s.settle()
	rows, err := csv.NewReader(strings.NewReader(lessontest.Read(t, path))).ReadAll()
	want := [][]string{
		{"\ufeffstudent", "file", "1. How bright?", "1. Before seeing Peel's answer", "3. How many?"},
		{"'@Bo", "1.pdf", "'" + awkwardWords, "A guess", ""},
		{"Ada", "2.zip", "'" + awkwardWords, "A guess", ""},
		{"Cy", "3.peel", "", "", "Two"},
	}
	if err != nil || !slices.EqualFunc(rows, want, slices.Equal) {
		t.Errorf("the table is %q, %v", rows, err)
	}

	s.send(CloseWorksheet{})
	left, _ := os.ReadDir(filepath.Join(kept, unpackedFolder))
	if len(left) > 0 || len(s.w.library.own) > 0 || s.w.tour.Unsaved() {
		t.Errorf("marking left %v and %v behind", left, s.w.library.own)
	}
}

func TestAStudentsOwnFolderOpensAsPhotos(t *testing.T) {
	folder := t.TempDir()
	handInTo(t, filepath.Join(folder, "work.pdf"), "Ada", pdfChoice)
	lessontest.Photo(t, filepath.Join(folder, "garden.png"), 90)
	s := newShell(t)
	s.drop(folder)
	s.expectTitle("garden.png")
}

func TestAReportHoldsThePagesThatAreTicked(t *testing.T) {
	s := newShell(t)
	path := filepath.Join(t.TempDir(), "report.pdf")
	s.send(WriteReport{Choose: true})
	s.send(Answer{Question: s.asked("Which pages"), Ticked: []bool{true}})
	s.answer("Write a report", path)
	s.settle()
	pages := strings.Count(lessontest.Read(t, path), "/Type /Page\n")
	if pages != 2 {
		t.Errorf("the report has %d pages, not a cover and one more", pages)
	}
}

func TestPrintingATourGivesAPageToEachStep(t *testing.T) {
	s := newShell(t)
	s.send(AddStep{}, AddStep{})
	for _, notes := range []bool{false, true} {
		path := filepath.Join(t.TempDir(), "tour.pdf")
		s.send(PrintTour{Notes: notes})
		s.answer("Save the PDF", path)
		s.settle()
		pages := strings.Count(lessontest.Read(t, path), "/Type /Page\n")
		if pages != 2 {
			t.Errorf("with notes %v there are %d pages", notes, pages)
		}
	}
}

func TestAnInstructorClearsTheirTrialAnswersAndKeepsTheWorksheet(t *testing.T) {
	s := newShell(t)
	s.send(AddStep{})
	s.send(WriteStep{Step: s.w.question().ID, Key: AskText, Text: "Why?"}, ShowWorksheet{})
	s.write("The model answer")
	s.send(ClearAnswers{})
	s.answer("Clear your answers", "")
	if s.w.tour.Tour().HasWork() || !s.w.tour.Unsaved() {
		t.Fatal("the answers stayed, or the worksheet would be lost on quitting")
	}
	s.send(Undo{})
	if s.view.Worksheet.Answer != "The model answer" {
		t.Errorf("undo gave %+v", s.view.Worksheet)
	}
}
