package tour

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"time"

	"peel/app/lesson"
)

// The length of a glide.
const (
	usualGlide   = 2 * time.Second
	longestGlide = time.Minute
)

// Build is what one click changes in a live view. Each adds to those before it.
type Build struct {
	// Values are the parameters that change. Numbers glide, over Seconds.
	Values  map[string]string
	Seconds float64
	// Reveal shows the recorded data, which are hidden until then.
	Reveal bool
	// Learn starts the learning, which waits at its first frame until then.
	Learn bool
	// Caption and Figures, if set, replace the step's.
	Caption string
	Figures []string

	written
}

const keyLearn = "learn"

func (b *Build) fields() []field {
	return []field{
		{keyCaption, text{&b.Caption}},
		{"reveal", flag{&b.Reveal}},
		{keyLearn, flag{&b.Learn}},
		{keyFigures, texts{&b.Figures}},
		{"seconds", amount{&b.Seconds, longestGlide.Seconds()}},
		{keyValues, values{&b.Values}},
	}
}

func blankBuild() Build { return Build{} }

// Duration is how long the build's numbers glide.
func (b Build) Duration() time.Duration {
	if b.Seconds == 0 {
		return usualGlide
	}
	return time.Duration(b.Seconds * float64(time.Second))
}

// Apply returns a request with the build's values, set as if by their controls.
func (b Build) Apply(r lesson.Request) (lesson.Request, error) {
	if err := b.misread(keyValues); err != nil {
		return r, err
	}
	if b.Learn && !r.Lesson.Learns {
		return r, b.at(errors.New("the lesson has no learning for a build to start"), keyLearn)
	}
	var given lesson.Settings
	for _, name := range slices.Sorted(maps.Keys(b.Values)) {
		var err error
		if given, err = r.Lesson.Set(given, name, b.Values[name]); err != nil {
			return r, b.at(err, keyValues, name)
		}
		p, _ := r.Lesson.Param(name)
		r.Settings = r.Lesson.Change(r.Settings, p, given[name])
	}
	for name, value := range given { // A preset may have reset one of them.
		r.Settings = r.Settings.With(name, value)
	}
	for _, word := range r.Files() {
		if err := CheckFile(word); err != nil {
			return r, b.at(err, keyValues)
		}
	}
	return r, nil
}

// Between returns the build with the values that lead from one view to another of the same lesson.
func (b Build) Between(from, to lesson.Request) Build {
	b.written = b.without(keyValues)
	b.Values = map[string]string{}
	for _, p := range to.Lesson.Params {
		if from.Settings.Get(p) != to.Settings.Get(p) {
			b.Values[p.Name] = p.Format(to.Settings.Get(p))
		}
	}
	return b
}

// Moves reports whether any of the step's builds sets a parameter.
func (s Step) Moves(p *lesson.Param) bool {
	return slices.ContainsFunc(s.Builds, func(b Build) bool { _, set := b.Values[p.Name]; return set })
}

// CaptionAt returns the caption at a click.
func (s Step) CaptionAt(at Click) string {
	made, _ := s.split(at)
	for _, b := range made {
		s.Caption = cmp.Or(b.Caption, s.Caption)
	}
	return s.Caption
}

// Click is a place within a step: Asking, 0 for the step as it first appears, or n after n builds.
type Click int

// Asking is the step's question to the class.
const Asking Click = -1

// First returns where the step begins.
func (s Step) First() Click {
	if s.Predict != "" {
		return Asking
	}
	return 0
}

// Last returns where the step ends, with every build made.
func (s Step) Last() Click {
	if s.IsSlide() {
		return 0
	}
	return Click(len(s.Builds))
}

// split returns the builds that are made at a click, and those still to come.
func (s Step) split(at Click) (made, toCome []Build) {
	count := min(max(at, 0), s.Last())
	return s.Builds[:count], s.Builds[count:]
}

// RequestAt is Request with the builds up to a click.
func (s Step) RequestAt(course lesson.Course, at Click) (lesson.Request, error) {
	r, err := s.Request(course)
	made, _ := s.split(at)
	for _, b := range made {
		if err == nil {
			r, err = b.Apply(r)
		}
	}
	return r, err
}
