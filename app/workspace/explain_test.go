package workspace

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"peel/app/lesson"
	"peel/app/lessons"
)

func TestTermsAreExplainedOnHoverAndInExplain(t *testing.T) {
	s := startShell(t, lessons.Course(), t.TempDir())
	s.send(Visit{Lesson: "marginals"}, Explain{})
	s.settle()
	isKurtosis := func(text string) bool { return strings.HasPrefix(strings.TrimLeft(text, "*"), "Kurtosis.") }
	var readouts []string
	for down := 0.05; down < 0.17; down += 0.02 {
		for across := 0.0; across < 1; across += 0.03 {
			readouts = append(readouts, s.readout(Point{X: across, Y: down}))
		}
	}
	paragraphs := s.view.Explanation.Paragraphs
	listed := slices.ContainsFunc(paragraphs, func(p Paragraph) bool { return isKurtosis(p.Markdown) })
	if !slices.ContainsFunc(readouts, isKurtosis) || !listed {
		t.Errorf("hovering gave %q, beside %q", slices.Compact(readouts), s.view.Explanation.Paragraphs)
	}
}

func TestATrySetsTheLessonUpInOneStep(t *testing.T) {
	s := newShell(t)
	s.drop(s.photo("mine.png", 153))
	s.send(SetField{Field: "mean/fault", Value: "error"})
	s.send(Try{Lesson: "mean", Target: "try:gain=3&pin&input=control:phases"})
	s.expect("Pinned (mine.png): gain 3,")
	s.expectTitle("mine.png, random phases")
	s.send(Try{Lesson: "mean", Target: "try:gain=2"})
	s.expectTitle("mine.png")
	s.send(Undo{}, Undo{})
	s.expect("asked to fail")
	s.expectTitle("mine.png")
	s.send(Try{Lesson: "mean", Target: "try:input=secret.png"})
	s.asked("neither built in nor a control")
}

func TestSearchFindsEveryPageByItsQuestion(t *testing.T) {
	index := indexPages(lessons.Course())
	for _, page := range index {
		if !slices.Contains(find(index, page.Question)[:3], page.FoundPage) {
			t.Errorf("%q does not find %s", page.Question, page.Place)
		}
	}
	for topic, id := range map[string]string{"jpeg": "compress", "bow-tie": "conditional", "plaids": "mt"} {
		first := find(index, topic)[0]
		if first.Lesson != id {
			t.Errorf("%s finds %s first", topic, first.Place)
		}
	}
	s := newShell(t)
	s.send(Search{Query: "how MAN"})
	first := s.view.Search.Found[0]
	s.send(OpenFound{Lesson: first.Lesson, Page: first.Page})
	s.expect("count 5")
	if s.view.Search != nil || find(index, "qqq") != nil {
		t.Error("the box stayed open, or found nonsense")
	}
}

func TestSearchFindsPluralsAndHalfTypedWords(t *testing.T) {
	page := lesson.PageInfo{Question: "Which colour has each frequency?"}
	index := []indexedPage{indexPage(lesson.Tab{}, &lesson.Lesson{}, page)}
	for _, query := range []string{"colo", "colou", "colour", "colors", "frequencies"} {
		if find(index, query) == nil {
			t.Errorf("%q finds nothing", query)
		}
	}
}

func TestEverySliderStopsOnRoundNumbersAndTakesWhatItShows(t *testing.T) {
	for _, l := range lessons.Course().Lessons() {
		for _, p := range slices.DeleteFunc(slices.Clone(l.Params), func(p *lesson.Param) bool { return !p.Scalar() }) {
			s := newSlider(p, nil)
			for position := 0.0031; position < 1; position += 0.0137 {
				value := s.value(position)
				n := value.Numbers[0]
				digits := strings.Trim(strings.NewReplacer(".", "", "-", "").Replace(p.Format(value)), "0")
				round := len(digits) <= 3 || slices.Contains([]float64{p.Min, s.top, s.usual}, n) || p.Name == "size"
				typed, err := s.parse(s.typed(n))
				next := s.value(s.position(n) + s.keyStep(n)).Numbers[0]
				previous := s.value(s.position(n) - s.keyStep(n)).Numbers[0]
				stuck := next <= n && n < s.top || previous >= n && n > p.Min
				if !round || err != nil || typed != value || stuck {
					t.Fatalf("%s/%s stops at %g, between %g and %g: %v", l.ID, p.Name, n, previous, next, err)
				}
			}
		}
	}
	if withUnit(3, "× 45°") != "135°" {
		t.Errorf("three steps of 45° read %q", withUnit(3, "× 45°"))
	}
}

func TestCaptionsTellPhotosApart(t *testing.T) {
	var files []string
	for i := range 30 {
		files = append(files, fmt.Sprintf("/p/IMG_20260101_%04d.jpg", i), fmt.Sprintf("/p/day%02d/photo.png", i))
	}
	files = append(files, "/p/cat.jpg", "/p/cat.png", "/q/über den Wolken.png")
	got := shortNames(files)
	want := []string{"IM…1_0029", "day29/ph…", "cat.jpg", "cat.png", "über den…"}
	distinct := slices.Compact(slices.Sorted(slices.Values(got)))
	if !slices.Equal(got[58:], want) || len(distinct) != len(files) {
		t.Errorf("the captions are %q", got)
	}
}
