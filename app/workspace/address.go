package workspace

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"

	"peel/app/input"
	"peel/app/lesson"
)

func init() { register(OpenAddress{}, CopyLink{}) }

// The names in an address that are not parameters.
const (
	lessonKey   = "lesson"
	inputKey    = "input"
	seedKey     = "seed"
	tourKey     = "tour"
	presentKey  = "present"
	questionKey = "question"
)

// siteEntry is where the store keeps the site that links lead to.
const siteEntry = "site.txt"

// Site says where a web page is.
type Site struct {
	// URL is the page's own, up to its #.
	URL string
	// Root is the folder of input.Files that holds the web server's files, and Folder the page's, within it.
	Root   string
	Folder string
}

// plainSigns leaves the signs of values and paths readable. They are allowed after a #.
var plainSigns = strings.NewReplacer("%2C", ",", "%3A", ":", "%2F", "/")

// address is a list of names and values.
type address []string

func (a *address) add(name, value string) {
	*a = append(*a, name+"="+plainSigns.Replace(url.QueryEscape(value)))
}

// address spells the view: lesson=sparse&lambda=3. It never names a file of the user's.
func (w *Workspace) address() string {
	var a address
	name := w.config.Site.nameOf(w.tour.File().Path)
	if name != "" {
		a.add(tourKey, name)
	}
	switch {
	case name != "" && w.presentation != nil:
		a.add(presentKey, strconv.Itoa(w.presentation.index+1))
	case w.onWeb() && w.working():
		a.add(questionKey, strconv.Itoa(w.tour.chosen+1))
	default:
		a.addView(w.request())
	}
	return strings.Join(a, "&")
}

func (a *address) addView(r lesson.Request) {
	a.add(lessonKey, r.Lesson.ID)
	own := slices.ContainsFunc(r.Inputs, lesson.Input.IsFile)
	if !own && !slices.Equal(r.Used(), r.Lesson.Used(nil)) {
		for _, word := range lesson.Words(r.Used()) {
			a.add(inputKey, word)
		}
	}
	for _, p := range r.Lesson.Params {
		value, set := r.Settings[p.Name]
		private := namesOwnFile(p, value.Text) || own && p.Name == lesson.Region.Name
		if set && !private {
			a.add(p.Name, p.Format(value))
		}
	}
	if r.Seed != lesson.DefaultSeed {
		a.add(seedKey, strconv.FormatUint(r.Seed, 10))
	}
}

func isOwnFile(word string) bool {
	return word != "" && !lesson.IsControl(word) && !input.Ref(word).Builtin()
}

func namesOwnFile(p *lesson.Param, text string) bool { return p.NamesFile() && isOwnFile(text) }

// nameOf returns a file's name relative to the page, or "" if it is not of the site.
func (s Site) nameOf(file string) string {
	if s.Root == "" || !strings.HasPrefix(file, s.Root+"/") {
		return ""
	}
	up := ""
	for folder := path.Join(s.Root, s.Folder); ; folder = path.Dir(folder) {
		if name, within := strings.CutPrefix(file, folder+"/"); within {
			return up + name
		}
		up += "../"
	}
}

// find is the inverse of nameOf. A name may also start from the site's root, with a slash.
func (s Site) find(name string) (string, error) {
	if s.Root == "" || strings.Contains(name, ":") || strings.HasPrefix(name, "//") {
		return "", fmt.Errorf("%s is not on this site; a link names a tour by its path from the page", name)
	}
	if !path.IsAbs(name) {
		name = path.Join("/", s.Folder, name)
	}
	return s.Root + path.Clean(name), nil
}

// OpenAddress shows the view that a link holds after its #. If any of its values is wrong, none is used.
type OpenAddress struct{ Address string }

func (i OpenAddress) apply(w *Workspace) {
	err := w.openAddress(strings.TrimPrefix(i.Address, "#"))
	if err != nil {
		w.tellProblems("This link cannot be opened", err)
	}
}

func (w *Workspace) openAddress(text string) error {
	const mostLetters = 8000
	if len(text) > mostLetters {
		return fmt.Errorf("it has more than %d characters", mostLetters)
	}
	names, err := url.ParseQuery(text)
	if err != nil {
		return err
	}
	tourName := take(names, tourKey)
	step := take(names, presentKey)
	question := take(names, questionKey)
	var view lesson.Request
	if len(names) > 0 {
		view, err = w.readView(names)
	}
	if err == nil && tourName != "" {
		err = w.openSiteTour(tourName)
	}
	if err != nil {
		return err
	}
	if view.Lesson != nil {
		w.showLinked(view)
	}
	if question != "" && tourName == "" && !w.working() {
		w.resumeAnyWork()
	}
	switch {
	case len(w.questions.waiting) > 0 && len(w.tour.steps()) == 0: // The tour has said why it did not open.
	case step != "":
		present := func(index int) { PresentFrom{Step: w.tour.steps()[index].ID}.apply(w) }
		return w.goToLinkedStep(presentKey, step, present)
	case question != "":
		StopPresenting{}.apply(w)
		return w.goToLinkedStep(questionKey, question, w.startWorksheet)
	}
	return nil
}

func take(names url.Values, name string) string {
	defer names.Del(name)
	return names.Get(name)
}

func (w *Workspace) readView(names url.Values) (r lesson.Request, err error) {
	if !names.Has(lessonKey) {
		return r, errors.New("it names no lesson; a link looks like #lesson=ID&NAME=VALUE")
	}
	r.Lesson, err = w.config.Course.Find(take(names, lessonKey))
	if err != nil {
		return r, err
	}
	seed := cmp.Or(take(names, seedKey), strconv.Itoa(lesson.DefaultSeed))
	r.Seed, err = strconv.ParseUint(seed, 10, 64)
	if err != nil {
		return r, fmt.Errorf("the seed must be a whole number, not %q", seed)
	}
	if slices.ContainsFunc(names[inputKey], isOwnFile) || slices.Contains(names[inputKey], "") {
		return r, errors.New("an input in a link must be built in or a control; a tour can name files")
	}
	r.Inputs, err = lesson.ParseInputs(names[inputKey])
	names.Del(inputKey)
	for _, name := range slices.Sorted(maps.Keys(names)) {
		var problem error
		r.Settings, problem = setFromLink(r, name, names.Get(name))
		err = errors.Join(err, problem)
	}
	return r, err
}

func setFromLink(r lesson.Request, name, text string) (lesson.Settings, error) {
	p, err := r.Lesson.Param(name)
	if err == nil && namesOwnFile(p, text) {
		return r.Settings, fmt.Errorf("%s cannot name a file in a link; in a tour it can", name)
	}
	return r.Lesson.Set(r.Settings, name, text)
}

// showLinked reads a link without inputs as the default ones, unless the user has chosen their own.
func (w *Workspace) showLinked(view lesson.Request) {
	if !slices.ContainsFunc(w.selection.inputs(view.Lesson), lesson.Input.IsFile) {
		SelectDefault{}.apply(w)
	}
	StopPresenting{}.apply(w)
	w.worksheet.open = false // Or the view would become the student's figure.
	w.adopt(view)
}

func (w *Workspace) openSiteTour(name string) error {
	file, err := w.config.Site.find(name)
	if err == nil && file != w.tour.File().Path {
		w.openTours([]string{file})
	}
	return err
}

// goToLinkedStep acts on the step that a value names, counted from 1.
func (w *Workspace) goToLinkedStep(key, value string, act func(index int)) error {
	steps := w.tour.steps()
	number, err := strconv.Atoi(value)
	if err != nil || !inRange(number-1, steps) {
		return fmt.Errorf("%s=%s names no step: the tour has %d", key, value, len(steps))
	}
	act(number - 1)
	return nil
}

// CopyLink copies a link to the view. On the desktop it asks for the site, and remembers that.
type CopyLink struct{}

func (CopyLink) apply(w *Workspace) {
	if w.config.Site.URL != "" {
		w.copyLink(w.config.Site.URL)
		return
	}
	last, _ := w.config.Store.Read(siteEntry) // There is none the first time.
	question := Question{
		Kind:    TextEntry,
		Title:   "Copy as link",
		Text:    "The address of your Peel site",
		Initial: string(last),
	}
	w.askChecked(question, checkSite, func(site string) {
		site, _, _ = strings.Cut(strings.TrimSpace(site), "#")
		w.report(w.config.Store.Write(siteEntry, []byte(site)))
		w.copyLink(site)
	})
}

func checkSite(text string) error {
	site, err := url.Parse(strings.TrimSpace(text))
	if err != nil || site.Host == "" || site.Scheme != "https" && site.Scheme != "http" {
		return errors.New("this must be a web address, such as https://example.edu/peel/")
	}
	return nil
}

func (w *Workspace) copyLink(site string) {
	w.effects.CopyText = site + "#" + w.address()
	if w.config.Site.nameOf(w.tour.File().Path) == "" { // Others lack the tour, so its steps mean nothing to them.
		var view address
		view.addView(w.request())
		w.effects.CopyText = site + "#" + strings.Join(view, "&")
	}
	if slices.ContainsFunc(w.request().Files(), isOwnFile) {
		w.tell("Link copied, without your files", "A link holds the lesson and its values, but no file of yours. "+
			"It opens on the built-in ones. To share photos, put them beside a tour.")
	}
}
