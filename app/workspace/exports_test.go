package workspace

import (
	"bytes"
	"image/png"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"peel/app/export"
	"peel/app/lesson/lessontest"
)

// choose sends the intent of an item in the menu that has just opened.
func (s *shell) choose(label string) {
	s.t.Helper()
	menu := s.view.Effects.Menu
	i := slices.IndexFunc(menu, func(item MenuItem) bool { return item.Label == label })
	if i < 0 {
		s.t.Fatalf("%q is not in %+v", label, menu)
	}
	s.send(menu[i].Sends.Intent)
}

func TestAnExportAsksBeforeReplacingAFile(t *testing.T) {
	s := newShell(t)
	s.settle()
	path := s.file("line.csv", "mine")
	save := func() {
		s.send(OpenFigureMenu{At: s.at(1, 0.5, 0.5)})
		s.choose("Save Data as CSV…")
		s.answer("Save CSV", strings.TrimSuffix(path, ".csv"))
	}
	save()
	s.dismiss("line.csv already exists")
	s.settle()
	if lessontest.Read(t, path) != "mine" {
		t.Fatal("the file was replaced without leave")
	}
	save()
	s.answer("line.csv already exists", "")
	s.settle()
	if !strings.Contains(lessontest.Read(t, path), "mountain,1,1") {
		t.Errorf("saved %q", lessontest.Read(t, path))
	}
}

func TestNoExportReplacesAnOpenPhoto(t *testing.T) {
	s := newShell(t)
	path := s.photo("mine.png", 100)
	before := lessontest.Read(t, path)
	s.drop(path)
	s.send(Export{Format: export.PNG})
	s.answer("Save PNG", path)
	s.answer("already exists", "")
	s.settle()
	s.dismiss("one of the inputs")
	if lessontest.Read(t, path) != before {
		t.Error("the photo was changed")
	}
}

func TestAnEffectIsInOneViewOnly(t *testing.T) {
	s := newShell(t)
	s.settle()
	s.send(OpenExportMenu{})
	s.choose("Copy as Image")
	s.until("the copy", func() bool { return s.view.Effects.CopyPNG != nil })
	if _, err := png.Decode(bytes.NewReader(s.view.Effects.CopyPNG)); err != nil {
		t.Error(err)
	}
	s.send(CopyCommand{})
	effects := s.view.Effects
	if effects.CopyPNG != nil || effects.Menu != nil || !strings.HasPrefix(effects.CopyText, "peel run mean") {
		t.Errorf("the effects are %+v", effects)
	}
}

func TestACopiedCommandNamesAFolderOnlyWhileThatIsTheSelection(t *testing.T) {
	s := newShell(t)
	dir := filepath.Dir(s.photo("a.png", 153))
	lessontest.Photo(t, filepath.Join(dir, "b.png"), 204)
	s.drop(dir)
	for _, listed := range []bool{false, true} {
		s.send(CopyCommand{})
		s.until("the copy", func() bool { return s.view.Effects.CopyText != "" })
		command := s.view.Effects.CopyText
		if !strings.Contains(command, dir) || strings.Contains(command, "a.png") != listed {
			t.Errorf("copied %s", command)
		}
		lessontest.Photo(t, filepath.Join(dir, "c.png"), 204)
	}
}

func TestASavedFigureHasNoHint(t *testing.T) {
	s := newShell(t)
	s.settle()
	saved, _ := s.w.subject("photo")
	shown := s.w.result().Figures[0].Figure
	if !strings.Contains(shown.Caption, "Drag") || strings.Contains(saved.figure.Caption, "Drag") {
		t.Errorf("the window says %q, and the file %q", shown.Caption, saved.figure.Caption)
	}
}
