package gui

import (
	"image"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"peel/app/input/photo"
	"peel/app/lesson"
	"peel/models/signal/plane"
	"peel/widgets"
)

// library is the strip: the user's photos, the built-in ones, and the controls.
type library struct {
	w                *Window
	bar              fyne.CanvasObject
	strip, noise     *widgets.Strip
	own              []lesson.Input
	thumbnails       map[lesson.Input]image.Image
	anchor           int
	builtinsLoading  bool
	scrambled        lesson.Input
	scrambledPicture image.Image
}

func newLibrary(w *Window) *library {
	l := &library{
		w:          w,
		strip:      widgets.NewStrip(w.key, 3),
		noise:      widgets.NewStrip(w.key, 3),
		thumbnails: map[lesson.Input]image.Image{},
	}
	l.strip.OnPick, l.strip.OnMenu = l.pick, l.showMenu
	l.strip.OnRemove = func() { l.remove(w.photos) }
	l.noise.OnPick = func(i int, _ widgets.Pick) { l.choose(l.controls()[i : i+1]) }
	l.bar = container.NewPadded(container.NewBorder(nil, nil,
		container.NewHBox(widgets.NewButton(w.key, "", theme.FolderOpenIcon(), w.openFile), widgets.NewButton(w.key, "", theme.NavigateBackIcon(), func() {
			l.strip.Page(-1)
		})),
		container.NewHBox(widgets.NewButton(w.key, "", theme.NavigateNextIcon(), func() {
			l.strip.Page(1)
		}), widget.NewSeparator(), l.noise),
		l.strip))
	return l
}

func (l *library) all() []lesson.Input { return slices.Concat(l.own, lesson.BuiltinSet()) }

// Photos implements widgets.Editor.
func (w *Window) Photos() []lesson.Input { return append(w.library.all(), w.library.controls()[:2]...) }

// controls returns the noises, and the current photo with random phases.
func (l *library) controls() []lesson.Input {
	current := l.w.photos[0]
	if current.Ref == "" {
		current = lesson.Input{Ref: photo.Default}
		if l.scrambled.Ref != "" {
			current = l.scrambled
		}
	}
	return []lesson.Input{{Control: lesson.WhiteNoise}, {Control: lesson.PinkNoise}, current.Scrambled()}
}

func (l *library) refresh() {
	selected := map[lesson.Input]bool{}
	for _, in := range l.w.photos {
		selected[in] = true
	}
	describe := func(inputs []lesson.Input) (items []widgets.Thumbnail) {
		for _, in := range inputs {
			items = append(items, widgets.Thumbnail{Name: in.Name(), Image: l.thumbnails[in], Selected: selected[in]})
		}
		return items
	}
	controls := l.controls()
	noises := describe(controls)
	noises[0].Name, noises[2].Name, noises[2].Image = "white", "phases", l.scrambledPicture
	l.strip.Display(describe(l.all()))
	l.noise.Display(noises)
	if in := controls[2]; l.builtinsLoading && in != l.scrambled {
		l.scrambled = in
		l.loadThumbnails([]lesson.Input{in})
	}
}

// loadBuiltins waits for the first frame, which should have the cores to itself.
func (l *library) loadBuiltins() {
	if !l.builtinsLoading {
		l.builtinsLoading, l.scrambled = true, l.controls()[2]
		l.loadThumbnails(append(lesson.BuiltinSet(), l.controls()...))
	}
}

func (l *library) loadThumbnails(inputs []lesson.Input) {
	w := l.w
	w.background(func() {
		for _, in := range inputs {
			img, err := lesson.Open(w.ctx, w.cache, in)
			if err != nil {
				continue // The view reports it if it is chosen.
			}
			picture := thumbnail(img.Plane)
			w.do(func() {
				if in == l.scrambled {
					l.scrambledPicture = picture
				} else if in.Control != lesson.RandomPhases {
					l.thumbnails[in] = picture
				}
				l.refresh()
			})
		}
	})
}

func thumbnail(p plane.Plane) image.Image {
	size := widgets.ThumbnailPixels
	small := p.Centre(max(p.H*size.X/size.Y, 1), max(p.W*size.Y/size.X, 1)).Resize(size.X, size.Y, plane.Tent)
	img := image.NewGray(image.Rectangle{Max: size})
	for i, v := range small.Pix {
		img.Pix[i] = uint8(255 * min(max(v, 0), 1))
	}
	return img
}

// add puts a photo of the user's at a place in the strip. A file is listed once, as it is now.
func (l *library) add(in lesson.Input, at int, picture image.Image) {
	if !in.IsFile() {
		return
	}
	i := slices.IndexFunc(l.own, func(known lesson.Input) bool { return known.Ref == in.Ref })
	if i >= 0 {
		delete(l.thumbnails, l.own[i])
		l.own[i] = in
	} else {
		l.own = slices.Insert(l.own, min(at, len(l.own)), in)
	}
	l.thumbnails[in] = picture
}

// include lists the photos of a saved view.
func (l *library) include(inputs []lesson.Input) {
	var missing []lesson.Input
	for _, in := range inputs {
		in = in.Original()
		if in.IsFile() && !slices.Contains(l.own, in) {
			l.add(in, len(l.own), nil)
			missing = append(missing, in)
		}
	}
	if missing != nil {
		l.w.sidebar.forgetPhotoLists()
		l.loadThumbnails(missing)
	}
}

// choose selects photos in the strip. A pool lesson on show then learns from them.
func (l *library) choose(photos []lesson.Input) {
	w := l.w
	w.choose(photos)
	w.poolSelection = w.poolSelection || w.lesson.Count == lesson.Many
	w.refresh()
}

func (l *library) pick(i int, how widgets.Pick) {
	all, selected := l.all(), slices.Clone(l.w.photos)
	switch at := slices.Index(selected, all[i]); {
	case how == widgets.PickRange:
		anchor := min(l.anchor, len(all)-1)
		l.choose(all[min(i, anchor) : max(i, anchor)+1])
		return
	case how == widgets.PickOnly:
		selected = all[i : i+1]
	case at < 0:
		selected = append(selected, all[i])
	case len(selected) > 1:
		selected = slices.Delete(selected, at, at+1)
	}
	l.anchor = i
	l.choose(selected)
}

func (l *library) selectOwn() {
	if len(l.own) == 0 {
		l.choose(lesson.BuiltinSet())
	} else {
		l.choose(slices.Clone(l.own))
	}
}

// remove takes the user's photos out of the strip. Their files are not touched.
func (l *library) remove(photos []lesson.Input) {
	w, gone := l.w, map[lesson.Input]bool{}
	for _, in := range photos {
		if in.IsFile() {
			gone[in.Original()] = true
			delete(l.thumbnails, in)
		}
	}
	isGone := func(in lesson.Input) bool { return gone[in.Original()] }
	l.own = slices.DeleteFunc(l.own, isGone)
	left := slices.DeleteFunc(slices.Clone(w.photos), isGone)
	if len(left) > 0 {
		w.choose(left)
	} else {
		w.chooseDefault()
	}
	w.sidebar.forgetPhotoLists()
	w.refresh()
}

func (l *library) showMenu(i int, at fyne.Position) {
	photos := l.all()[i : i+1]
	if slices.Contains(l.w.photos, photos[0]) {
		photos = l.w.photos
	}
	remove := fyne.NewMenuItem("Remove from Strip", func() { l.remove(photos) })
	remove.Disabled = !slices.ContainsFunc(photos, lesson.Input.IsFile)
	widget.ShowPopUpMenuAtPosition(fyne.NewMenu("", remove,
		fyne.NewMenuItem("Select All My Photos", l.selectOwn),
		fyne.NewMenuItem("Compare Photos…", l.w.showCollection)), l.w.window.Canvas(), at)
}
