package workspace

import (
	"cmp"
	"image"
	"slices"

	"peel/app/input/photo"
	"peel/app/lesson"
)

func init() { register(RemovePhotos{}, OpenPhotoMenu{}) }

// library is the strip: the user's photos, the built-in ones, and the controls.
type library struct {
	own        []lesson.Input
	thumbnails map[lesson.Input]*image.RGBA
	// folders has those that were dropped, with any name that the user gave their group.
	folders map[string]string
	// loading is true once the built-in thumbnails have been asked for.
	loading bool
	// scrambled is the one photo with random phases that has a thumbnail.
	scrambled        lesson.Input
	scrambledPicture *image.RGBA

	// view is good until the selection differs from viewedWith, or changed is called.
	view       LibraryView
	viewedWith []lesson.Input
	options    []Option
	// captions are those of the files in captioned.
	captioned []string
	captions  []string
}

func newLibrary() library {
	return library{thumbnails: map[lesson.Input]*image.RGBA{}, folders: map[string]string{}}
}

// LibraryView is the strip of thumbnails.
type LibraryView struct {
	// Revision changes whenever anything else does.
	Revision int
	Photos   []Thumbnail
	Controls []Thumbnail
}

// Thumbnail is one picture in the strip. Its Image is nil until it has loaded.
type Thumbnail struct {
	ID   string
	Name string
	// Caption is short, and unlike any other. Tip names the file in full.
	Caption  string
	Tip      string
	Image    *image.RGBA
	Selected bool
	// Group names the dropped folder that it is in, or is "".
	Group string
}

// changed must follow every change of the photos or their thumbnails.
func (l *library) changed() {
	l.viewedWith = nil
	l.options = nil
}

func (w *Workspace) libraryView() LibraryView {
	l := &w.library
	if slices.Equal(l.viewedWith, w.selection.photos) {
		return l.view
	}
	selected := map[lesson.Input]bool{}
	for _, in := range w.selection.photos {
		selected[in] = true
	}
	l.viewedWith = w.selection.photos
	l.view = LibraryView{
		Revision: l.view.Revision + 1,
		Photos:   l.describe(l.all(), selected),
		Controls: l.describe(w.controls(), selected),
	}
	l.captionOwn()
	l.labelGroups()
	return l.view
}

// captionOwn tells the user's photos apart. They come first in the view.
func (l *library) captionOwn() {
	files := lesson.Words(l.own)
	if !slices.Equal(files, l.captioned) {
		l.captioned = files
		l.captions = shortNames(files)
	}
	for i, caption := range l.captions {
		l.view.Photos[i].Caption = caption
		l.view.Photos[i].Tip = files[i]
	}
}

func (l *library) describe(inputs []lesson.Input, selected map[lesson.Input]bool) []Thumbnail {
	items := make([]Thumbnail, len(inputs))
	for i, in := range inputs {
		item := Thumbnail{
			ID:       photoID(in),
			Name:     in.Name(),
			Tip:      in.Name(),
			Image:    l.thumbnails[in],
			Selected: selected[in],
		}
		switch in.Control {
		case lesson.WhiteNoise:
			item.Name = "white"
		case lesson.RandomPhases:
			item.Name = "phases"
			item.Image = l.scrambledPicture
		}
		item.Caption = item.Name
		items[i] = item
	}
	return items
}

// photoID is the word for a photo or a control on the command line.
func photoID(in lesson.Input) string { return cmp.Or(string(in.Control), string(in.Ref)) }

func indexOfPhoto(inputs []lesson.Input, id string) int {
	return slices.IndexFunc(inputs, func(in lesson.Input) bool { return photoID(in) == id })
}

func (l *library) all() []lesson.Input { return slices.Concat(l.own, lesson.BuiltinSet()) }

func noises() []lesson.Input {
	return []lesson.Input{{Control: lesson.WhiteNoise}, {Control: lesson.PinkNoise}}
}

func (w *Workspace) controls() []lesson.Input { return append(noises(), w.scrambledPhoto()) }

// scrambledPhoto returns the selected photo with random phases, or the last one if a noise is selected.
func (w *Workspace) scrambledPhoto() lesson.Input {
	for _, in := range []lesson.Input{w.selection.photos[0], w.library.scrambled} {
		if in.Ref != "" {
			return in.Scrambled()
		}
	}
	return lesson.Input{Ref: photo.Default}.Scrambled()
}

// photoOptions lists what a photo parameter can name.
func (w *Workspace) photoOptions() []Option {
	l := &w.library
	if l.options == nil {
		for _, in := range append(l.all(), noises()...) {
			l.options = append(l.options, Option{ID: photoID(in), Label: in.Name()})
		}
		for _, ref := range photo.Textures {
			l.options = append(l.options, Option{ID: string(ref), Label: ref.Name()})
		}
	}
	return l.options
}

// add puts a photo of the user's at a place in the strip. A file is listed once, as it is now.
func (l *library) add(in lesson.Input, at int, picture *image.RGBA) {
	if !in.IsFile() {
		return
	}
	known := indexOfPhoto(l.own, photoID(in))
	if known >= 0 {
		delete(l.thumbnails, l.own[known])
		l.own[known] = in
	} else {
		l.own = slices.Insert(l.own, min(at, len(l.own)), in)
	}
	l.keepThumbnail(in, picture)
	l.changed()
}

// remove takes out a photo that has turned out to be damaged.
func (l *library) remove(in lesson.Input) {
	l.own = slices.DeleteFunc(l.own, func(own lesson.Input) bool { return own == in })
	delete(l.thumbnails, in)
	l.changed()
}

// includePhotos lists the photos of a saved view.
func (w *Workspace) includePhotos(inputs []lesson.Input) {
	l := &w.library
	places := make(map[string]int, len(l.own))
	for at, in := range l.own {
		places[photoID(in)] = at
	}
	var missing []lesson.Input
	for _, in := range inputs {
		in = in.Original()
		at, listed := places[photoID(in)]
		switch {
		case !in.IsFile(), listed && l.own[at] == in:
			continue
		case listed:
			delete(l.thumbnails, l.own[at])
			l.own[at] = in
		default:
			places[photoID(in)] = len(l.own)
			l.own = append(l.own, in)
		}
		missing = append(missing, in)
		l.changed()
	}
	w.loadThumbnails(missing)
}

// meantBy returns the photos that an action on a thumbnail is about: the whole
// selection if the thumbnail is part of it, or if id is empty.
func (w *Workspace) meantBy(id string) []lesson.Input {
	selected := w.selection.photos
	if id == "" || indexOfPhoto(selected, id) >= 0 {
		return selected
	}
	return slices.DeleteFunc(w.library.all(), func(in lesson.Input) bool { return photoID(in) != id })
}

// RemovePhotos takes the user's photos out of the strip, and leaves their files alone.
// It takes the whole selection, unless Photo names a thumbnail outside it.
type RemovePhotos struct{ Photo string }

func (i RemovePhotos) apply(w *Workspace) {
	l := &w.library
	gone := map[lesson.Input]bool{}
	for _, in := range w.meantBy(i.Photo) {
		if in.IsFile() {
			gone[in.Original()] = true
			delete(l.thumbnails, in.Original())
		}
	}
	isGone := func(in lesson.Input) bool { return gone[in.Original()] }
	l.own = slices.DeleteFunc(l.own, isGone)
	l.regroup()

	left := slices.DeleteFunc(slices.Clone(w.selection.photos), isGone)
	if len(left) > 0 {
		w.selectPhotos(left)
	} else {
		SelectDefault{}.apply(w)
	}
}

// OpenPhotoMenu offers what can be done with a thumbnail.
type OpenPhotoMenu struct{ Photo string }

func (i OpenPhotoMenu) apply(w *Workspace) {
	remove := menuItem("Remove from Strip", RemovePhotos(i))
	remove.Disabled = !slices.ContainsFunc(w.meantBy(i.Photo), lesson.Input.IsFile)
	w.effects.Menu = []MenuItem{
		remove,
		menuItem("Select All My Photos", SelectOwnPhotos{}),
		menuItem("Compare Photos…", ComparePhotos{}),
	}
	w.effects.Menu = append(w.effects.Menu, w.library.groupItems(i.Photo)...)
}
