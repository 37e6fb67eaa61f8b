package workspace

import (
	"math"
	"testing"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/numeric/random"
)

func (s *shell) readout(at Point) string {
	s.settle()
	s.send(Hover{At: at})
	return s.view.Stage.Pointer.Readout
}

func TestZoomKeepsThePixelUnderThePointerAndDrawsNoNewPage(t *testing.T) {
	s := newShell(t)
	s.settle()
	page := s.w.result().Drawing.Sheet.Figures.Figures()[0]
	rng := random.New(1, "zoom")
	for range 12 {
		at := s.at(0, rng.Float64(), rng.Float64())
		before := s.readout(at)
		s.send(Zoom{By: 1 + rng.Float64(), At: &at})
		after := s.readout(at)
		if after != before || before == "" {
			t.Fatalf("%q became %q", before, after)
		}
	}
	if s.w.result().Drawing.Sheet.Figures.Figures()[0] != page || s.view.Stage.Closer == "" {
		t.Errorf("the page was drawn again, or the view says %q", s.view.Stage.Closer)
	}
}

func TestADragPansOnceZoomedAndSelectionsStayRight(t *testing.T) {
	s := newShell(t)
	s.settle()
	middle := s.at(0, 0.5, 0.5)
	s.send(Zoom{By: 2, At: &middle})
	s.settle()
	s.send(Drag{From: s.at(0, 0.9, 0.5), To: s.at(0, 0.1, 0.5), Done: true}) // As far as the right edge.
	s.settle()
	s.send(Drag{From: s.at(0, 0.2, 0.1), To: s.at(0, 0.6, 0.9), Done: true, Select: true})
	r := lesson.Region.Of(s.w.settings())
	if math.Abs(r.X-0.6)+math.Abs(r.Y-0.3)+math.Abs(r.W-0.2)+math.Abs(r.H-0.4) > 0.02 {
		t.Errorf("the region is %+v", r)
	}

	s.send(Visit{Lesson: "count"})
	s.settle()
	corner := s.at(0, 0.99, 0.99)
	s.send(Zoom{By: 4, At: &corner})
	s.settle()
	s.send(Drag{From: s.at(0, 0.1, 0.1), To: s.at(0, 0.1, 0.1), Done: true})
	s.expect("tile 3")
}

func TestPicturesOfTheSamePixelsZoomTogether(t *testing.T) {
	s := newShell(t)
	s.settle()
	s.send(TogglePin{}, SetField{Field: regionField, Value: "0,0,0.5,0.5"})
	s.settle()
	s.send(Zoom{By: 4})
	s.settle()
	var shown []float64
	for _, v := range s.w.result().Figures {
		shown = append(shown, v.Figure.Zoom.Shown())
	}
	if len(shown) != 3 || shown[0] != 0.25 || shown[1] != 0.25 || shown[2] != 1 {
		t.Errorf("the photo, its twin and the plot show %v", shown)
	}
}

func TestADoubleClickEnlargesAndChangesNoValue(t *testing.T) {
	s := newShell(t)
	s.send(SetField{Field: regionField, Value: "0,0,0.5,0.5"})
	s.settle()
	at := s.at(0, 0.5, 0.5)
	s.send(Drag{From: at, To: at, Done: true}, DoubleClick{At: at}, Zoom{By: 2}, StepBack{})
	s.settle()
	zoom := s.w.result().Figures[0].Figure.Zoom
	if len(s.view.Stage.Figures) != 1 || s.field(regionField).IsDefault || zoom != (figure.Zoom{}) {
		t.Errorf("the view has %+v, in region %s", s.view.Stage.Figures, s.field(regionField).Text)
	}
	s.send(StepBack{})
	s.settle()
	if len(s.view.Stage.Figures) != 2 || s.view.Stage.Closer != "" {
		t.Errorf("the view has %+v", s.view.Stage.Figures)
	}
}

func TestAReadoutFollowsItsFigureAndGoesWithIt(t *testing.T) {
	s := newShell(t)
	s.settle()
	before := s.readout(s.at(1, 0.5, 0.1))
	s.send(SetField{Field: gainField, Value: "9"})
	s.settle()
	after := s.view.Stage.Pointer.Readout
	if after == before || after == "" {
		t.Errorf("%q became %q", before, after)
	}
	for _, intent := range []Intent{PickPhoto{Photo: "control:white"}, Visit{Lesson: "count"}, Present{}} {
		s.readout(s.at(0, 0.5, 0.5))
		s.send(intent)
		at := s.view.Stage.Pointer.Readout
		s.settle()
		if at+s.view.Stage.Pointer.Readout != "" {
			t.Errorf("a read-out outlived %T", intent)
		}
	}
}

func TestABoxTooSmallToAnalyseKeepsThePicture(t *testing.T) {
	s := newShell(t)
	s.drop(s.photo("small.png", 153))
	s.onView = func(view View) {
		if len(view.Stage.Figures) == 0 {
			t.Errorf("the drag showed %q", view.Stage.Answer)
		}
	}
	from := s.at(0, 0.1, 0.1)
	s.send(Drag{From: from, To: s.at(0, 0.15, 0.15)})
	s.until("the wait to be noticed", func() bool { return s.view.Stage.Badge != "" })
	s.send(Drag{From: from, To: s.at(0, 0.9, 0.9), Done: true}, Undo{})
	if !s.field(regionField).IsDefault {
		t.Error("the drag was not one step to undo")
	}
}

// A trackpad sends a pinch as many small turns of the wheel.
func TestManySmallTurnsZoomSmoothly(t *testing.T) {
	s := newShell(t)
	s.settle()
	at := s.at(0, 0.3, 0.6)
	before := 1.0
	for range 400 {
		s.send(Zoom{On: OnStage, By: 1.0005, At: &at})
		now := s.w.stage.magnification()
		if math.Abs(now/before-1.0005) > 1e-9 {
			t.Fatalf("a small turn takes the zoom from %v to %v", before, now)
		}
		before = now
	}
}
