package tour

import (
	"fmt"
	"maps"
	"slices"

	"peel/app/input"
	"peel/app/lesson"
)

// View is all that decides a result, spelled as on the command line. Its files
// are named by absolute paths until it is saved.
type View struct {
	Lesson string
	Photos []string
	Seed   uint64
	Values map[string]string

	written
}

const (
	keyPhotos = "photos"
	keySeed   = "seed"
	keyValues = "values"
)

func (v *View) fields() []field {
	return []field{
		{keyPhotos, texts{&v.Photos}},
		{keySeed, seed{&v.Seed}},
		{keyValues, values{&v.Values}},
	}
}

// viewOf stores every value that the page uses, so that the view does not depend on defaults.
func viewOf(r lesson.Request) View {
	used := r.Lesson.PageParams(r.Lesson.Page(r.Settings))
	values := map[string]string{}
	for _, p := range r.Lesson.Params {
		_, set := r.Settings[p.Name]
		spelled := p.Format(r.Settings.Get(p))
		if spelled != "" && (set || p.Name == lesson.PageParam || slices.Contains(used, p)) {
			values[p.Name] = spelled
		}
	}
	return View{Lesson: r.Lesson.ID, Photos: lesson.Words(r.Used()), Seed: r.Seed, Values: values}
}

// unreadable fails if a key could not be read without which the result is not the one that was meant.
func (v View) unreadable() error { return v.misread(keyLesson, keyPhotos, keySeed, keyValues) }

func (v View) request(course lesson.Course) (r lesson.Request, err error) {
	if err := v.unreadable(); err != nil {
		return r, err
	}
	if r.Lesson, err = course.Find(v.Lesson); err != nil {
		return r, v.at(fmt.Errorf("there is no lesson %q", v.Lesson), keyLesson)
	}
	r.Seed = v.Seed
	for _, name := range slices.Sorted(maps.Keys(v.Values)) {
		if r.Settings, err = r.Lesson.Set(r.Settings, name, v.Values[name]); err != nil {
			return r, v.at(err, keyValues, name)
		}
	}
	if r.Inputs, err = lesson.ParseInputs(v.Photos); err != nil {
		return r, v.at(err, keyPhotos)
	}
	for _, word := range r.Files() {
		if err := CheckFile(word); err != nil {
			return r, v.at(err, keyPhotos)
		}
	}
	return r, nil
}

// MissingError says that a tour names a file that is not there.
type MissingError struct{ File string }

func (e MissingError) Error() string { return e.File + " is missing" }

// CheckFile fails if a word names a file, and that is missing or is a folder.
func CheckFile(word string) error {
	if !isPath(word) {
		return nil
	}
	info, err := input.Files.Stat(string(input.Ref(word).File()))
	switch {
	case err != nil:
		return MissingError{File: word}
	case info.IsDir():
		return fmt.Errorf("%s is a folder; name its photos one by one", word)
	}
	return nil
}

func isPath(word string) bool {
	return word != "" && !input.Ref(word).Builtin() && !lesson.IsControl(word)
}

// withFiles returns the view with every file that it names converted. l may be nil.
func (v View) withFiles(l *lesson.Lesson, convert func(string) string) View {
	v.Photos = slices.Clone(v.Photos)
	for i, word := range v.Photos {
		if isPath(word) {
			v.Photos[i] = convert(word)
		}
	}
	if l == nil {
		return v
	}
	v.Values = maps.Clone(v.Values)
	for _, p := range l.Params {
		if p.NamesFile() && isPath(v.Values[p.Name]) {
			v.Values[p.Name] = convert(v.Values[p.Name])
		}
	}
	return v
}
