package workspace

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"

	"peel/app/runner"
	"peel/app/tour"
)

func init() { register(AddSlide{}, ChooseBuild{}, AddBuild{}, MoveBuild{}, DeleteBuild{}) }

// deskSlideZoom gives a slide beside the editor the proportions that it has on a projector.
const deskSlideZoom = 1.2

// click is the build of the chosen step that is being edited, or 0 for the step itself.
func (t *openTour) click() tour.Click {
	if !inRange(t.chosen, t.steps()) || t.steps()[t.chosen].ID != t.build.step {
		return 0
	}
	return min(t.build.click, t.steps()[t.chosen].Last())
}

// markStep selects a step, and one of its builds, without showing it.
func (w *Workspace) markStep(index int, click tour.Click) {
	t := &w.tour
	t.chosen = index
	t.build = stepClick{t.steps()[index].ID, click}
	t.followed = tourMoment{}
}

// followChosenStep notes the view that a slide covers, whenever a step is chosen or edited.
func (w *Workspace) followChosenStep() {
	t := &w.tour
	if t.followed != t.moment() {
		t.followed = t.moment()
		t.covered = w.request()
	}
}

// slideOnDesk reports whether the stage shows the chosen slide. Any change to the live view brings that back.
func (w *Workspace) slideOnDesk() bool {
	t := &w.tour
	isSlide := t.editing && inRange(t.chosen, t.steps()) && t.steps()[t.chosen].IsSlide()
	return isSlide && reflect.DeepEqual(t.covered, w.request())
}

func (w *Workspace) orderSlide(order *runner.Order) {
	t := &w.tour
	order.Become(t.steps()[t.chosen].Shown(t.chosen+1, 0, order.Request, nil))
	order.Screen.Zoom *= deskSlideZoom
}

// buildList names the chosen step's clicks. It is empty for a slide.
func (w *Workspace) buildList(d *stepDraft) (list List) {
	if d.IsSlide() {
		return list
	}
	list.add("0", "The step's start", d.build == 0)
	for i, b := range d.Builds {
		list.add(strconv.Itoa(i+1), fmt.Sprintf("Build %d: %s", i+1, w.buildWords(d.Step, b)), int(d.build) == i+1)
	}
	return list
}

// AddSlide adds a slide after the chosen step, and offers its title to type.
type AddSlide struct{}

func (AddSlide) apply(w *Workspace) {
	w.addStep(tour.NewSlide("Title"))
	w.effects.TypeInto = TitleText
}

// ChooseBuild shows a step after some of its builds, and edits the last of them. For 0 it edits the step.
type ChooseBuild struct {
	Step  tour.StepID
	Build tour.Click
}

func (i ChooseBuild) apply(w *Workspace) {
	d := w.tour.draft(i.Step, i.Build)
	if d != nil {
		w.markStep(w.tour.index(i.Step), i.Build)
		_ = w.showStepAt(d.Step, i.Build) // The editor shows the problem.
	}
}

// AddBuild adds a build after another, or after the step's start for 0. It moves whatever has been changed in the view.
type AddBuild ChooseBuild

func (i AddBuild) apply(w *Workspace) {
	d := w.tour.draft(i.Step, i.Build)
	if d == nil || d.IsSlide() {
		return
	}
	var added tour.Build
	if before, err := d.RequestAt(w.config.Course, i.Build); err == nil && before.Lesson == w.lesson() {
		added = added.Between(before, w.request())
	}
	d.Builds = slices.Insert(d.Builds, int(i.Build), added)
	w.keepDraft(d)
	ChooseBuild{Step: i.Step, Build: i.Build + 1}.apply(w)
}

// updateBuild makes a build lead to the view.
func (w *Workspace) updateBuild(d *stepDraft) {
	before, err := d.RequestAt(w.config.Course, d.build-1)
	switch {
	case !w.report(err):
	case before.Lesson != w.lesson():
		w.tell("A build stays in its lesson", "To show another lesson, add the view as a step.")
	default:
		*d.editedBuild() = d.editedBuild().Between(before, w.request())
		w.keepDraft(d)
	}
}

// MoveBuild swaps a build, counted from 1, with the one before it.
type MoveBuild ChooseBuild

func (i MoveBuild) apply(w *Workspace) {
	d := w.tour.draft(i.Step, i.Build)
	if d != nil && i.Build > 1 {
		slices.Reverse(d.Builds[i.Build-2 : i.Build])
		w.keepDraft(d)
		ChooseBuild{Step: i.Step, Build: i.Build - 1}.apply(w)
	}
}

// DeleteBuild takes a build, counted from 1, out of its step.
type DeleteBuild ChooseBuild

func (i DeleteBuild) apply(w *Workspace) {
	d := w.tour.draft(i.Step, i.Build)
	if d != nil && i.Build > 0 {
		d.Builds = slices.Delete(d.Builds, int(i.Build)-1, int(i.Build))
		w.keepDraft(d)
		ChooseBuild{Step: i.Step, Build: i.Build - 1}.apply(w)
	}
}
