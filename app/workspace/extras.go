package workspace

import (
	"path"

	"peel/app/export"
	"peel/app/input"
	"peel/app/lesson"
)

func init() { register(PlaySound{}, SaveSound{}) }

// ExtrasView is what the page on show offers beside its figures.
type ExtrasView struct {
	// Links have IDs for Visit.
	Links []Option
	// Sounds are names for PlaySound and SaveSound.
	Sounds []string
}

func (w *Workspace) extrasView() (view ExtrasView) {
	if w.stage.frame == nil || w.stage.frame.Request.Lesson != w.lesson() {
		return view
	}
	drawing := w.stage.frame.Drawing
	for _, link := range drawing.Links {
		id := path.Join(link.Lesson, link.Page)
		if link.Sets != "" {
			id += "?" + link.Sets
		}
		view.Links = append(view.Links, Option{ID: id, Label: link.Text})
	}
	for _, clip := range drawing.Sounds {
		view.Sounds = append(view.Sounds, clip.Name)
	}
	return view
}

// Sound is something for the shell to play.
type Sound struct {
	Name string
	WAV  []byte
}

func (w *Workspace) clip(name string) (lesson.Clip, bool) {
	result := w.result()
	if result == nil {
		return lesson.Clip{}, false
	}
	for _, clip := range result.Drawing.Sounds {
		if clip.Name == name {
			return clip, true
		}
	}
	return lesson.Clip{}, false
}

// PlaySound plays one of the page's sounds.
type PlaySound struct{ Name string }

func (i PlaySound) apply(w *Workspace) {
	if w.postpones(i) {
		return
	}
	if clip, found := w.clip(i.Name); found {
		w.encodeThen("Playing", export.Bytes(clip.WAV), func(wav []byte) {
			w.effects.Play = &Sound{Name: clip.Name, WAV: wav}
		})
	}
}

// SaveSound saves one of the page's sounds.
type SaveSound struct{ Name string }

func (i SaveSound) apply(w *Workspace) {
	if w.postpones(i) {
		return
	}
	if clip, found := w.clip(i.Name); found {
		w.saveAs(OnStage, clip.Name+".wav", input.Rendition.Marking(export.Bytes(clip.WAV)))
	}
}
