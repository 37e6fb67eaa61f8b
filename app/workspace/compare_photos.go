package workspace

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"peel/app/experiment"
	"peel/app/figure"
	"peel/app/input"
	"peel/app/lesson"
)

func init() { register(ComparePhotos{}, ChooseRow{}, OpenCompared{}, FindOddOneOut{}) }

// photoStudy compares the strip's groups. The user's choices outlast its window.
type photoStudy struct {
	columns []experiment.Column
	// across is a column or experiment.ByGroup, and up is a column.
	across int
	up     int
	// shown has the groups, by folder, that the user has switched on or off.
	shown map[string]bool
	// chosen is labelled, and remark is said of it. pointed is under the pointer.
	chosen  lesson.Input
	remark  string
	pointed lesson.Input

	// groups are the strip's, as they were at a revision of it.
	// following is true while they are about to be renewed.
	groups    []group
	revision  int
	following bool
	seed      uint64
	readings  map[lesson.Input]*reading
	// measured is replaced, never written to.
	measured experiment.Comparison
}

// reading is what is known of a photo.
type reading struct {
	// values is by the columns' IDs.
	values  map[string]float64
	failure error
}

func newPhotoStudy(columns []experiment.Column) *photoStudy {
	return &photoStudy{columns: columns, across: experiment.ByGroup, shown: map[string]bool{}}
}

// comparing returns the study of photos if it is on show, or else nil.
func (w *Workspace) comparing() *photoStudy {
	if w.comparison == nil || w.comparison.study != w.photoStudy {
		return nil
	}
	return w.photoStudy
}

// ComparePhotos opens the comparison of the strip's groups.
type ComparePhotos struct{}

func (ComparePhotos) apply(w *Workspace) {
	s := w.photoStudy
	if s.seed != w.values.seed {
		s.seed, s.readings = w.values.seed, nil
	}
	s.takeStrip(w)
	w.showStudy(s)
}

// takeStrip reports whether the photos of any group have changed.
func (s *photoStudy) takeStrip(w *Workspace) (changed bool) {
	builtin := group{folder: input.BuiltinPrefix, name: builtinName, photos: lesson.BuiltinSet()}
	groups := append(w.library.groups(), builtin)
	changed = !slices.EqualFunc(groups, s.groups, func(a, b group) bool { return slices.Equal(a.photos, b.photos) })
	s.groups = groups
	s.revision = w.libraryView().Revision
	readings := map[lesson.Input]*reading{}
	for _, in := range w.library.all() {
		readings[in] = cmp.Or(s.readings[in], &reading{values: map[string]float64{}})
	}
	s.readings = readings
	return changed
}

// followStrip makes an open comparison follow the strip, once that has stopped loading.
func (w *Workspace) followStrip() {
	s := w.comparing()
	if s == nil || s.following || len(w.tasks) > 0 || s.revision == w.libraryView().Revision {
		return
	}
	s.following = true
	follow := func() {
		s.following = false
		switch {
		case w.comparing() == nil:
		case s.takeStrip(w):
			w.measureStudy()
		default:
			w.refreshComparison()
		}
	}
	w.after(pauseFor(len(w.library.own)), follow)
}

// showsAtFirst leaves out the built-in photos once the user has two groups to compare.
func (s *photoStudy) showsAtFirst(g group) bool {
	return g.folder != input.BuiltinPrefix || len(s.groups) <= 2
}

func (s *photoStudy) shows(g group) bool {
	shown, switched := s.shown[g.folder]
	return shown || !switched && s.showsAtFirst(g)
}

func (s *photoStudy) shownGroups() []group {
	return slices.DeleteFunc(slices.Clone(s.groups), func(g group) bool { return !s.shows(g) })
}

func (s *photoStudy) columnIDs() (ids []string) {
	for _, c := range s.columns {
		ids = append(ids, c.ID())
	}
	return ids
}

func (s *photoStudy) remaining() (int, measurement) {
	type job struct {
		in      lesson.Input
		into    *reading
		columns []experiment.Column
		ids     []string
		// turn lets the groups advance together.
		turn int
	}
	var jobs []job
	ids := s.columnIDs()
	for _, g := range s.shownGroups() {
		for turn, in := range g.photos {
			j := job{in: in, into: s.readings[in], turn: turn}
			for i, id := range ids {
				if _, known := j.into.values[id]; !known {
					j.columns, j.ids = append(j.columns, s.columns[i]), append(j.ids, id)
				}
			}
			if j.columns != nil {
				jobs = append(jobs, j)
			}
		}
	}
	slices.SortStableFunc(jobs, func(a, b job) int { return a.turn - b.turn })
	seed := s.seed
	return len(jobs), func(ctx context.Context, deliver func(func())) {
		experiment.Each(ctx, len(jobs), nil, func(i int) {
			j := jobs[i]
			outcome := experiment.Measure(ctx, j.columns, j.in, seed)
			if ctx.Err() == nil {
				deliver(func() { j.into.add(j.ids, outcome) })
			}
		})
	}
}

func (r *reading) add(ids []string, outcome experiment.Outcome) {
	for i, id := range ids {
		r.values[id] = outcome.Values[i]
	}
	r.failure = cmp.Or(errors.Join(outcome.Failures...), r.failure)
}

func (s *photoStudy) describe(w *Workspace) description {
	d := description{
		title:    "Compare photos",
		file:     "photos",
		controls: s.controls(w),
		headings: []string{"Photo", "Group"},
		words:    2,
		things:   "photos",
	}
	for _, c := range s.columns {
		d.headings = append(d.headings, c.Title())
	}
	s.measured = experiment.Comparison{Columns: s.columns}
	ids := s.columnIDs()
	failed := 0
	for _, g := range s.shownGroups() {
		rows := experiment.NewGroup(g.name, g.photos)
		for i, in := range g.photos {
			l, done := s.line(in, g.name, ids)
			d.lines = append(d.lines, l)
			rows.Rows[i].Values = l.numbers
			rows.Rows[i].Thumbnail = w.library.thumbnails[in]
			if done {
				d.done++
			}
			if done && slices.ContainsFunc(l.numbers, math.IsNaN) {
				failed++
			}
		}
		s.measured.Groups = append(s.measured.Groups, rows)
	}
	d.total = len(d.lines)
	d.status = s.status(failed)
	d.actions = s.actions(w.config.Course, d)
	return d
}

// line is done if every column has been tried.
func (s *photoStudy) line(in lesson.Input, group string, ids []string) (l line, done bool) {
	l.ComparisonRow = ComparisonRow{Photo: photoID(in), Chosen: in == s.chosen, Cells: []string{in.Name(), group}}
	done = true
	for i, id := range ids {
		v, known := s.readings[in].values[id]
		cell := numberCell(s.columns[i].Output().Format, v)
		if !known {
			v, cell, done = math.NaN(), "", false
		}
		l.numbers = append(l.numbers, v)
		l.Cells = append(l.Cells, cell)
	}
	return l, done
}

func (s *photoStudy) status(failed int) string {
	chosen := s.readings[s.chosen]
	switch {
	case s.remark != "":
		return s.remark
	case chosen != nil && chosen.failure != nil:
		return strings.ReplaceAll(chosen.failure.Error(), "\n", "; ")
	case failed > 0:
		return fmt.Sprintf("Some photos lack a value (%d in all). Click a row with a dash to see why.", failed)
	case len(s.groups) <= 2:
		return "Drop two folders on Peel to compare them. Click a photo in the plot to open it."
	}
	return "Click a photo in the plot to open it, a row to label it, or a heading to sort."
}

func (s *photoStudy) controls(w *Workspace) []control {
	var titles []string
	for _, c := range s.columns {
		titles = append(titles, c.Title())
	}
	replot := func(axis *int, offset int) func(int) {
		return func(i int) {
			*axis = i + offset
			w.comparison.look = figure.Look{}
			w.refreshComparison()
		}
	}
	acrossTitles := append([]string{"Groups"}, titles...)
	controls := []control{
		listControl("up", "Up", "The value to compare.", titles, s.up, 0, replot(&s.up, 0)),
		listControl("across", "Across", "What to plot it against.", acrossTitles, s.across+1, 0, replot(&s.across, -1)),
	}
	for _, g := range s.groups {
		show := func(on bool) {
			s.shown[g.folder] = on
			s.remark = ""
			w.measureStudy()
		}
		const help = "Whether this group is compared."
		controls = append(controls, switchControl("group/"+g.folder, g.name, help, s.shows(g), s.showsAtFirst(g), show))
	}
	return controls
}

func (s *photoStudy) actions(course lesson.Course, d description) []MenuItem {
	odd := menuItem("Find the Odd One Out", FindOddOneOut{})
	odd.Disabled = d.done == 0
	open := menuItem("Open the Labelled Photo", OpenCompared{Photo: photoID(s.chosen)})
	open.Disabled = s.readings[s.chosen] == nil
	return []MenuItem{odd, open, addColumnItems(course), s.removeColumnItems()}
}

func (s *photoStudy) plot() plot {
	measured := s.measured
	how := experiment.Plot{Across: s.across, Up: s.up, Labelled: s.chosen, Raised: s.pointed}
	return plot{
		sheet: func() figure.Sheet { return measured.Sheet(how) },
		photoAt: func(series, point int) (lesson.Input, bool) {
			if !inRange(series, measured.Groups) {
				return lesson.Input{}, false
			}
			return measured.Groups[series].Rows[point].Input, true
		},
	}
}

func (s *photoStudy) cells() [][]string { return s.measured.Cells() }

// photoAt returns the photo whose dot is at a point of the picture on show.
func (c *comparison) photoAt(at Point) (in lesson.Input, found bool) {
	viewport, found := c.viewportAt(at)
	if !found || c.plotted.photoAt == nil {
		return in, false
	}
	series, point, found := viewport.TipAt(c.place(at))
	if !found {
		return in, false
	}
	return c.plotted.photoAt(series, point)
}

// pointAtComparison shows the thumbnail of the photo under the pointer, above all others.
func (w *Workspace) pointAtComparison() {
	s := w.comparing()
	if s == nil {
		return
	}
	c := w.comparison
	var pointed lesson.Input
	if c.hovered {
		pointed, c.view.Pointer.Settable = c.photoAt(c.view.Pointer.At)
	}
	if pointed != s.pointed {
		s.pointed = pointed
		w.drawComparison()
	}
}

func (w *Workspace) clickComparison(at Point) {
	if in, found := w.comparison.photoAt(at); found {
		OpenCompared{Photo: photoID(in)}.apply(w)
	}
}

// ChooseRow labels a photo's dot, and says why if it could not be measured.
type ChooseRow struct{ Photo string }

func (i ChooseRow) apply(w *Workspace) {
	s := w.comparing()
	if s == nil {
		return
	}
	s.chosen, s.remark = lesson.Input{}, ""
	for in := range s.readings {
		if photoID(in) == i.Photo {
			s.chosen = in
		}
	}
	w.refreshComparison()
}

// OpenCompared shows a photo of the comparison in the lesson on show.
type OpenCompared struct{ Photo string }

func (i OpenCompared) apply(w *Workspace) {
	if w.comparing() == nil || indexOfPhoto(w.library.all(), i.Photo) < 0 {
		return
	}
	ChooseRow(i).apply(w)
	if !w.lesson().TakesPhotos() {
		w.visit(w.photoStudy.columns[w.photoStudy.up].Lesson)
	}
	PickPhoto{Photo: i.Photo}.apply(w)
	w.effects.Reveal = i.Photo
	w.effects.RaiseStage = true
}

// FindOddOneOut labels the photo that is least like its group, and plots the value in which it is.
type FindOddOneOut struct{}

func (FindOddOneOut) apply(w *Workspace) {
	s := w.comparing()
	if s == nil {
		return
	}
	odd, found := s.measured.OddOneOut()
	s.chosen = odd.Input
	s.remark = cmp.Or(odd.Sentence, "No photo stands out. That takes a group of three or more that differ.")
	if found {
		s.up = odd.Column
		w.comparison.look = figure.Look{}
	}
	w.refreshComparison()
}
