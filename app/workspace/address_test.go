package workspace

import (
	"path/filepath"
	"strings"
	"testing"

	"peel/app/lesson/lessontest"
)

func TestAnAddressOpensTheViewThatWroteIt(t *testing.T) {
	s := newShell(t)
	s.send(PickPhoto{Photo: "builtin:cat"}, PickPhoto{Photo: "control:phases"}, NewSeed{})
	s.send(SetField{Field: gainField, Value: "2"}, SetField{Field: regionField, Value: "0,0,0.5,0.5"})
	s.settle()
	const want = "lesson=mean&input=builtin:cat&input=control:phases&"
	if !strings.HasPrefix(s.view.Address, want) || !strings.Contains(s.view.Address, "region=0,0,0.5,0.5") {
		t.Errorf("the address is %q", s.view.Address)
	}
	other := newShell(t)
	other.send(Visit{Lesson: "count"}, OpenAddress{Address: "#" + s.view.Address})
	other.expect(s.view.Stage.Answer)
	if other.view.Address != s.view.Address || other.view.Questions != nil {
		t.Errorf("%q opened as %q, with %v", s.view.Address, other.view.Address, other.view.Questions)
	}
	other.send(OpenAddress{Address: "lesson=mean"})
	if other.view.Address != "lesson=mean" {
		t.Errorf("a plain link left %q", other.view.Address)
	}
}

func TestAWrongLinkSaysWhyAndChangesNothing(t *testing.T) {
	for link, cause := range map[string]string{
		"lesson=nothing":                    "nothing",
		"gain=2":                            "names no lesson",
		"lesson=mean&gian=2":                "gian",
		"lesson=mean&gain=1e9":              "gain",
		"lesson=mean&seed=-1":               "whole number",
		"lesson=mean&input=/home/me/me.jpg": "built in",
		"lesson=mean&gain=%zz":              "escape",
		"tour=https://example.org/a.peel":   "not on this site",
		strings.Repeat("a", 9000):           "characters",
	} {
		s := newShell(t)
		before := s.view.Address
		s.send(OpenAddress{Address: link})
		s.asked(cause)
		if s.view.Address != before {
			t.Errorf("%.40s changed the view to %s", link, s.view.Address)
		}
	}
}

func TestALinkNamesATourOfItsSite(t *testing.T) {
	s := newShell(t)
	root := t.TempDir()
	const steps = "version = 2\n[[step]]\nlesson = 'mean'\n[[step]]\nlesson = 'count'\n"
	lessontest.File(t, filepath.Join(root, "week 1.peel"), steps)
	s.w.config.Site = Site{Root: root, Folder: "/course/peel"}
	const link = "tour=../../week+1.peel&present=2"
	s.send(OpenAddress{Address: link})
	if s.view.Presentation == nil || s.view.Presentation.Step != 1 || s.view.Address != link {
		t.Fatalf("the link shows %+v at %q, and asks %v", s.view.Presentation, s.view.Address, s.view.Questions)
	}
	file, _ := s.w.config.Site.find("../../../../etc/a.peel")
	if file != root+"/etc/a.peel" {
		t.Errorf("a link reached %s", file)
	}
}

func TestCopyLinkAsksForTheSiteAndNamesNoFile(t *testing.T) {
	s := newShell(t)
	s.drop(s.photo("secret.png", 100))
	s.send(SetField{Field: regionField, Value: "0,0,0.5,0.5"}, CopyLink{})
	s.answer("Peel site", "peel")
	s.answer("Peel site", " https://example.edu/peel/#lesson=old ")
	if s.view.Effects.CopyText != "https://example.edu/peel/#lesson=mean" {
		t.Errorf("copied %q", s.view.Effects.CopyText)
	}
	s.dismiss("without your files")
	s.send(CopyLink{})
	if s.view.Questions[0].Initial != "https://example.edu/peel/" {
		t.Errorf("the site was not remembered: %+v", s.view.Questions)
	}
}

func TestANarrowStageStacksItsFiguresAndDescribesThem(t *testing.T) {
	s := newShell(t)
	s.send(Resize{Width: 390, Height: 300, Density: 1, TextZoom: 1, Scrolls: true})
	s.settle()
	stage := s.view.Stage
	if len(stage.Figures) < 2 || stage.Image.Rect.Dx() != 390 || stage.Image.Rect.Dy() < 600 {
		t.Fatalf("%d figures are on a picture of %v", len(stage.Figures), stage.Image.Rect)
	}
	if stage.Figures[1].Data.Min.Y < stage.Figures[0].Data.Max.Y {
		t.Errorf("the figures are not stacked: %+v", stage.Figures)
	}
	if !strings.Contains(stage.Figures[0].Description, "A picture of") {
		t.Errorf("the photo is described as %q", stage.Figures[0].Description)
	}
}
