//go:build desktop

package gui

import (
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"peel/app/lesson/lessontest"
	"peel/bench/screen"
)

func TestRealWindowTakesADropAndRedrawsDuringADrag(t *testing.T) {
	program := os.Getenv("PEEL_PROGRAM") // An installed copy, to test a package.
	if program == "" {
		program = filepath.Join(t.TempDir(), "peel")
		build := exec.Command("go", "build", "-tags", "nodynamic", "-o", program, "peel")
		if output, err := build.CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, output)
		}
	}
	catPNG := lessontest.Read(t, "../../assets/photos/cat.png")
	photo := lessontest.File(t, filepath.Join(t.TempDir(), "my cat.png"), catPNG)
	const whitening = "version = 1\n[[step]]\nlesson = 'spectrum'\nvalues.page = 'whiten'\n"
	view := lessontest.File(t, filepath.Join(t.TempDir(), "view.peel"), whitening)
	s := screen.New(t.Context(), t.TempDir(), image.Pt(1400, 900))
	defer s.Close()
	s.Start(program, view)
	peel := s.Window("^mountain.*Peel$")
	s.Do("windowmove %s 0 0", peel)
	s.Start("/usr/bin/python3", "testdata/drag_source.py", photo)
	source := s.Window("^drag source$")
	s.Do("windowmove %s 1150 300", source)
	picture := screen.Row{Y: 400, Left: 50, Right: 350}
	mountain := s.Settled(picture, nil)

	// Like a hand, the pointer takes several steps to enter the source, to start the drag, and to arrive.
	s.Do("mousemove 1190 336 sleep 0.3 mousemove 1200 338 sleep 0.5 mousedown 1")
	for _, x := range []int{1195, 1180, 1160, 1100, 900, 700, 600} {
		s.Do("sleep 0.2 mousemove %d 338", x)
	}
	s.Do("sleep 1 mouseup 1")
	s.Window("^my cat.png.*Peel$")
	cat := s.Settled(picture, mountain)

	// The button stays down, so each change is a redraw in the middle of the drag.
	const sliderY = 285
	s.Do("mousemove --window %s 975 %d sleep 0.5 mousedown 1", peel, sliderY)
	s.Do("sleep 0.5 mousemove_relative -- -40 0 sleep 0.3 mousemove_relative -- -30 0")
	half := s.Settled(picture, cat)
	s.Do("mousemove_relative -- -40 0")
	s.Settled(picture, half)
	if s.Err != nil {
		t.Fatal(s.Err)
	}
}
