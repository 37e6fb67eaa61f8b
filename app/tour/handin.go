package tour

import (
	"maps"
	"slices"

	"peel/app/input"
	"peel/app/lesson"
)

// handedIn returns only what the worksheet shows its student, and the files that it shows. Notes, comments,
// unknown keys and builds stay behind, and so does a file that is named where nobody sees it.
func (t Tour) handedIn(course lesson.Course) (seen Tour, onShow map[string]bool) {
	seen = Tour{Student: t.Student, version: t.version}
	onShow = map[string]bool{}
	for _, step := range t.Steps {
		_, unshown := Projector{Course: course}.Order(step.Worked(), 0)
		step = step.seen(course)
		seen.Steps = append(seen.Steps, step)
		if unshown != nil {
			continue
		}
		for _, word := range step.files(course) {
			onShow[string(input.Ref(word).File())] = true
		}
	}
	return seen, onShow
}

func (s Step) seen(course lesson.Course) Step {
	seen := blankStep()
	if s.IsSlide() {
		seen.Title = s.Title
		seen.Lines = s.Lines
		seen.Equation = s.Equation
		seen.Picture = s.Picture
		seen.Cite = s.Cite
	} else {
		seen.Caption = s.Caption
		seen.View, seen.Pin = seenView(course, s.View, s.Pin)
	}
	seen.Ask = s.Ask
	seen.HideAnswer = s.HideAnswer
	if s.Work == nil {
		return seen
	}
	work := blankWork()
	if s.Ask != "" {
		work = s.Work.WithoutView()
	}
	if s.Work.Lesson != "" {
		work.View, work.Pin = seenView(course, s.Work.View, s.Work.Pin)
		if seen.files(course) != nil { // The student's view has taken their place.
			seen.View = work.View
			seen.Pin = work.Pin
			seen.Picture = ""
		}
	}
	seen.Work = &work
	return seen
}

func seenView(course lesson.Course, v View, pin *Pin) (View, *Pin) {
	if pin == nil || pin.unreadable() != nil {
		return v.seen(course), nil
	}
	pinned := pin.View
	pinned.Lesson = v.Lesson
	return v.seen(course), &Pin{View: pinned.seen(course), Name: pin.Name, Frame: pin.Frame}
}

// seen leaves out the photos that the lesson does not take, and the files of its other pages.
// A view that cannot be shown stays so.
func (v View) seen(course lesson.Course) View {
	if v.unreadable() != nil {
		return View{Lesson: "unreadable", Seed: lesson.DefaultSeed}
	}
	seen := View{Lesson: v.Lesson, Photos: v.Photos, Seed: v.Seed, Values: maps.Clone(v.Values)}
	r, err := v.request(course)
	if err != nil {
		return seen
	}
	if len(v.Photos) > 0 {
		seen.Photos = lesson.Words(r.Used())
	}
	used := r.Lesson.PageParams(r.Lesson.Page(r.Settings))
	for _, p := range r.Lesson.Params {
		if p.NamesFile() && !slices.Contains(used, p) {
			delete(seen.Values, p.Name)
		}
	}
	return seen
}

// attachment is the work as a PDF carries it. That holds no files, so it does not name them either.
func (t Tour) attachment(course lesson.Course) ([]byte, error) {
	seen, _ := t.handedIn(course)
	return seen.withFiles(course, func(string) string { return "file" }).encode()
}

// Lacking lists the files that the student's work names and that are not there.
func (t Tour) Lacking(course lesson.Course) []string {
	seen, _ := t.handedIn(course)
	return seen.Missing(course)
}
