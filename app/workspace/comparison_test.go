package workspace

import (
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"peel/app/export"
	"peel/app/figure"
	"peel/app/figure/typeset"
	"peel/app/input"
	"peel/app/lesson"
	"peel/app/lesson/lessontest"
)

// folder makes one with a photo of each grey. They are too light to be brightened.
func (s *shell) folder(name string, greys ...uint8) string {
	folder := filepath.Join(s.t.TempDir(), name)
	for _, grey := range greys {
		lessontest.Photo(s.t, filepath.Join(folder, fmt.Sprint(grey, ".png")), grey)
	}
	return folder
}

// measured waits for the comparison and its picture, and returns its sentence.
func (s *shell) measured() string {
	s.t.Helper()
	s.send(resize(OnComparison, 500, 400))
	c := s.w.comparison
	s.until("the comparison", func() bool {
		return !s.view.Comparison.Measuring && !c.drawing && !s.w.photoStudy.following
	})
	return typeset.Plain(c.sheet(c.plotted)().Lead)
}

func (s *shell) expectMeasured(words string) {
	s.t.Helper()
	lead := s.measured()
	if !strings.Contains(lead, words) {
		s.t.Fatalf("the comparison says %q, want %q", lead, words)
	}
}

// steer takes an option of one of the comparison's fields, by their labels.
func (s *shell) steer(label, option string) {
	s.t.Helper()
	for _, field := range s.view.Comparison.Fields {
		at := slices.Index(field.Labels(), option)
		if field.Label == label && at >= 0 {
			s.send(SetField{Field: field.ID, Value: field.Options[at].ID})
			return
		}
	}
	s.t.Fatalf("there is no %s with %s in %+v", label, option, s.view.Comparison.Fields)
}

func (s *shell) saveComparison(format export.Format) string {
	s.t.Helper()
	path := filepath.Join(s.t.TempDir(), "saved."+string(format))
	s.send(SaveComparison{Format: format})
	s.answer("Save", path)
	s.settle()
	return lessontest.Read(s.t, path)
}

func (s *shell) groups() (names []string) {
	for _, photo := range s.view.Library.Photos {
		names = append(names, photo.Group)
	}
	return slices.Compact(names)
}

func TestDroppedFoldersStayNamedGroups(t *testing.T) {
	kept := t.TempDir()
	s := startShell(t, lessontest.Course, kept)
	wood, first, second := s.folder("wood", 200, 201), s.folder("a/city", 210), s.folder("b/city", 220)
	s.drop(s.photo("loose.png", 230))
	s.drop(wood, first, second)
	inWood := filepath.Join(wood, "200.png")
	s.send(AskGroupName{Photo: inWood})
	s.answer("Rename", "a/city")
	s.answer("Rename", "forest")
	s.w.Close()

	s = startShell(t, lessontest.Course, kept)
	if !slices.Equal(s.groups(), []string{"forest", "a/city", "b/city", ""}) {
		t.Errorf("the next start has the groups %q", s.groups())
	}
	s.send(SelectGroup{Photo: inWood})
	s.expectTitle("2 photos")
	s.send(RemovePhotos{})
	s.drop(inWood)
	if !slices.Equal(s.groups(), []string{"", "a/city", "b/city", ""}) {
		t.Errorf("a photo on its own gives the groups %q", s.groups())
	}
}

func TestUndoBringsRemovedPhotosBackInTheirGroup(t *testing.T) {
	s := newShell(t)
	s.drop(s.folder("forest", 150, 160))
	s.send(AskGroupName{Photo: s.view.Library.Photos[0].ID})
	s.answer("Rename", "woods")
	s.send(RemovePhotos{}, Undo{})
	if s.view.Library.Photos[0].Group != "woods" {
		t.Errorf("the strip starts with %+v", s.view.Library.Photos[0])
	}
}

func TestCompareSaysWhetherGroupsDiffer(t *testing.T) {
	s := newShell(t)
	s.drop(s.folder("dim", 190, 191, 192, 205))
	s.send(ComparePhotos{})
	s.expectMeasured("“built-in photos”")
	light := s.folder("light", 240, 241, 242)
	speck, err := os.Create(filepath.Join(light, "speck.png"))
	if err != nil || png.Encode(speck, image.NewGray(image.Rect(0, 0, 4, 4))) != nil || speck.Close() != nil {
		t.Fatal("cannot make a photo that is too small")
	}
	s.drop(light)
	s.expectMeasured("The groups differ: “light” averages 0.945 and “dim” 0.763")

	s.send(SortComparison{Column: 2}, SortComparison{Column: 2})
	rows := s.view.Comparison.Table.Rows
	s.send(ChooseRow{Photo: rows[7].Photo})
	if !slices.Equal(rows[0].Cells, []string{"242.png", "light", "0.949", "5"}) ||
		!strings.Contains(s.view.Comparison.Status, "speck.png is too small") {
		t.Errorf("the table has %v, and says %q", rows, s.view.Comparison.Status)
	}
	if !strings.HasPrefix(s.saveComparison(export.CSV), "group,photo,mean,count\nlight,240.png,0.9411") {
		t.Errorf("the CSV is %s", s.saveComparison(export.CSV))
	}
	if !strings.Contains(s.saveComparison(export.SVG), "<image") {
		t.Error("the figure has no thumbnails")
	}

	s.steer("Up", "Count")
	s.expectMeasured("the same")
	s.send(FindOddOneOut{})
	s.expectMeasured("differ")
	if !strings.Contains(s.view.Comparison.Status, "The odd one out is 205.png") {
		t.Error(s.view.Comparison.Status)
	}
	s.steer("light", "Off")
	s.expectMeasured("The mean of “dim” is 0.763")
	s.steer("dim", "Off")
	s.expectMeasured("nothing to compare")
}

func TestAClickOnADotOpensItsPhoto(t *testing.T) {
	s := newShell(t)
	s.drop(s.folder("a", 190, 215), s.folder("b", 240))
	s.send(ComparePhotos{})
	s.expectMeasured("too few photos to tell")
	data := s.view.Comparison.Plot.Figures[0].Data
	for x := data.Min.X; x < data.Max.X && !s.view.Comparison.Plot.Pointer.Settable; x += 0.01 {
		s.send(Hover{On: OnComparison, At: Point{X: x, Y: data.Max.Y - 0.5*(data.Max.Y-data.Min.Y)}})
	}
	pointer := s.view.Comparison.Plot.Pointer
	name, _, _ := strings.Cut(pointer.Readout, ":")
	s.send(Drag{On: OnComparison, From: pointer.At, To: pointer.At, Done: true})
	if !pointer.Settable || !s.view.Effects.RaiseStage {
		t.Fatalf("no dot was found: %+v", pointer)
	}
	s.expectTitle(name)
}

func TestAComparedPhotoOpensInALessonThatPools(t *testing.T) {
	all := []*lesson.Lesson{lessontest.Slow(func(*lesson.Job) {}), lessontest.Mean, lessontest.Count}
	s := startShell(t, lesson.Course{{Title: "All", Lessons: all}}, t.TempDir())
	s.send(ComparePhotos{})
	s.steer("Up", "Count")
	s.send(OpenCompared{Photo: "builtin:cat"})
	request := s.w.request()
	if request.Lesson != lessontest.Count || request.InputsName() != "cat" {
		t.Errorf("%s opened on %s", request.Lesson.ID, request.InputsName())
	}
}

func TestAColumnKeepsItsLessonsSettingsAndCanBeStopped(t *testing.T) {
	s := newShell(t)
	s.drop(s.folder("a", 204, 204+17, 204-17), s.folder("b", 240))
	s.send(ComparePhotos{}, SetField{Field: gainField, Value: "2"}, AddColumn{Lesson: "mean", Value: "mean"})
	s.send(RemoveColumn{Column: "count.count"}, ResetAll{})
	s.steer("b", "Off")
	s.expectMeasured("is 1.6,")
	if !slices.Equal(s.view.Comparison.Table.Columns[2:], []string{"Mean", "Mean value (gain=2)"}) {
		t.Errorf("the columns are %q", s.view.Comparison.Table.Columns)
	}

	s.send(SetField{Field: "mean/fault", Value: "hang"}, AddColumn{Lesson: "mean", Value: "mean"}, StopOrContinue{})
	s.expectMeasured("stopped before the end")
	s.send(StopOrContinue{})
	if !s.view.Comparison.Measuring || s.view.Comparison.Progress != 0 {
		t.Errorf("going on gives %q", s.view.Comparison.Status)
	}
}

func TestASweepPlotsAValueAgainstAParameter(t *testing.T) {
	s := newShell(t)
	s.drop(s.folder("a", 187, 204, 221))
	s.send(SweepLesson{})
	s.expectMeasured("from 0 (Gain 0) to 8 (Gain 10).")

	s.send(AskField{Field: s.view.Comparison.Fields[2].ID})
	s.answer("At", "1, 11")
	s.answer("At", "1, 5")
	s.expectMeasured("from 0.8 (Gain 1) to 4 (Gain 5).")
	row := s.view.Comparison.Table.Rows[1].Cells
	// The three means are 4 and a third either side, and t is 4.30.
	if !slices.Equal(row, []string{"5", "4", "3.17", "4.83", "3"}) {
		t.Errorf("the last row is %q", row)
	}

	s.steer("Band over", "seeds")
	s.measured()
	saved := s.saveComparison(export.CSV)
	if !strings.HasPrefix(saved, "input,seed,gain,mean\n3 photos,1,1,0.") || strings.Count(saved, "\n") != 1+6 {
		t.Errorf("the CSV is %s", saved)
	}
	s.steer("Against", "Encoding")
	s.expectMeasured("(Log luminance) to 0.8")
}

func TestTheNextStartHasTheColumnsAndTheSweep(t *testing.T) {
	kept := t.TempDir()
	s := startShell(t, lessontest.Course, kept)
	s.drop(s.folder("a", 187, 204, 221), s.folder("b", 240))
	s.send(ComparePhotos{}, SetField{Field: gainField, Value: "2"}, AddColumn{Lesson: "mean", Value: "mean"})
	s.send(RemoveColumn{Column: "count.count"}, ResetAll{})
	s.steer("b", "Off")
	s.send(SweepLesson{})
	s.send(SetField{Field: s.view.Comparison.Fields[2].ID, Value: "1, 5"})
	s.steer("Seeds", "5")
	s.measured()
	swept := s.saveComparison(export.CSV)
	s.w.Close()

	s = startShell(t, lessontest.Course, kept)
	s.send(ComparePhotos{})
	s.expectMeasured("The mean of “a” is 1.6,")
	if !slices.Equal(s.view.Comparison.Table.Columns[2:], []string{"Mean", "Mean value (gain=2)"}) {
		t.Errorf("the columns are %q", s.view.Comparison.Table.Columns)
	}
	s.send(SweepLesson{})
	s.measured()
	again := s.saveComparison(export.CSV)
	if again != swept || strings.Count(again, "\n") != 1+4*5*2 {
		t.Errorf("the sweep gives %s, and gave %s", again, swept)
	}
}

func TestALongStripKeepsSmallThumbnails(t *testing.T) {
	l := newLibrary()
	const photos = 3000
	picture := image.NewRGBA(image.Rect(0, 0, figure.ThumbnailWidth, figure.ThumbnailHeight))
	for i := range photos {
		l.setThumbnail(lesson.Input{Ref: input.Ref(fmt.Sprint(i))}, picture)
	}
	bytes := 0
	for _, thumbnail := range l.thumbnails {
		bytes += len(thumbnail.Pix)
	}
	if len(l.thumbnails) != photos || bytes > 35e6 {
		t.Errorf("%d thumbnails take %d bytes", len(l.thumbnails), bytes)
	}
}

func TestASweepStartsOnAValueThatItsParameterMoves(t *testing.T) {
	outputs := []lesson.Output{{Name: "a", Label: "Still"}, {Name: "b", Label: "Moved"}}
	l := lesson.Define(lesson.Spec[int]{
		Info:    lesson.Info{ID: "two", Outputs: outputs},
		Model:   []lesson.Parameter{lessontest.Gain, lessontest.Steps},
		Compute: func(*lesson.Job) (int, error) { return 0, nil },
		Measure: func(j *lesson.Job, _ int) (lesson.Findings, error) {
			return lesson.Findings{Values: map[string]float64{"a": 7, "b": lessontest.Gain.Of(j)}}, nil
		},
		Pages: []lesson.Page[int]{{
			PageInfo: lesson.PageInfo{ID: "page"},
			Draw:     func(*lesson.Job, int) (lesson.Scene, error) { return lesson.Scene{Figures: figure.Row()}, nil },
		}},
	})
	s := startShell(t, lesson.Course{{Lessons: []*lesson.Lesson{l}}}, t.TempDir())
	s.send(SweepLesson{})
	s.expectMeasured("from 0 (Gain 0) to 10 (Gain 10)")
	s.steer("Plot", "Still")
	s.expectMeasured("stays at 7")
	s.steer("Against", "Steps")
	s.measured()
	if !strings.HasPrefix(s.view.Comparison.Status, "No value of this lesson changes") {
		t.Error(s.view.Comparison.Status)
	}
}
