package workspace

import (
	"math"
	"testing"

	"peel/app/lesson"
)

func TestASliderRedrawsWhileItMovesAndUndoesInOneStep(t *testing.T) {
	s := newShell(t)
	s.send(MoveSlider{Field: gainField, Position: 0.5, Dragging: true})
	s.expect("gain 5,")
	s.send(MoveSlider{Field: gainField, Position: 1, Dragging: true})
	s.expect("preview true")
	s.send(MoveSlider{Field: gainField, Position: 1})
	s.expect("preview false")
	s.send(Undo{})
	s.expect("gain 1,")
	s.send(Redo{})
	s.expect("gain 10,")
	s.send(MoveSlider{Field: gainField, Position: 0})
	s.expect("gain 0,")
	s.send(ResetAll{})
	s.expect("gain 1,")
}

func TestADragLeavesTheStripAloneAndEndsWithItsLesson(t *testing.T) {
	s := newShell(t)
	strip := s.view.Library.Revision
	s.send(MoveSlider{Field: gainField, Position: 0.5, Dragging: true})
	if s.view.Library.Revision != strip {
		t.Error("a drag described the strip again")
	}
	s.send(VisitNext{By: 1}, MoveSlider{Field: gainField, Position: 1, Dragging: true}, VisitNext{By: -1})
	s.expect("gain 5,")
	s.expect("preview false")
}

func TestThePointerSetsParameters(t *testing.T) {
	s := newShell(t)
	s.settle()
	drag := Drag{From: s.at(0, 0.25, 0.1), To: s.at(0, 0.75, 0.5)}
	s.send(drag)
	if !s.view.Stage.Pointer.Selecting || s.field(regionField).IsDefault {
		t.Error("the box was not previewed")
	}
	s.expect("preview true")
	drag.Done = true
	s.send(drag)
	r := lesson.Region.Of(s.w.settings())
	if math.Abs(r.X-0.25)+math.Abs(r.Y-0.1)+math.Abs(r.W-0.5)+math.Abs(r.H-0.4) > 0.02 {
		t.Errorf("the region is %+v", r)
	}

	s.send(Visit{Lesson: "count"})
	s.settle()
	tile := s.at(0, 0.75, 0.75)
	s.send(Hover{At: tile})
	if !s.view.Stage.Pointer.Settable {
		t.Error("nothing shows that a tile can be picked")
	}
	s.send(Drag{From: tile, To: tile, Done: true})
	s.expect("count 5, tile 3")
}

func TestATypedValueIsCheckedBeforeItIsTaken(t *testing.T) {
	s := newShell(t)
	s.send(AskField{Field: gainField})
	s.answer("from 0 to 10", "11")
	if s.view.Questions[0].Problem == "" || !s.field(gainField).IsDefault {
		t.Errorf("11 gave %+v", s.view.Questions)
	}
	s.answer("from 0 to 10", "2.5")
	s.expect("gain 2.5,")
	field := s.field(gainField)
	if s.view.Questions != nil || field.Position != 0.25 || field.Text != "2.5" {
		t.Errorf("the field is %+v, under %+v", field, s.view.Questions)
	}
}

func TestDroppedDataAndAPinJoinThePlot(t *testing.T) {
	s := newShell(t)
	s.settle()
	s.send(TogglePin{}, SetField{Field: gainField, Value: "4"})
	s.settle()
	s.drop(s.file("cell.csv", "x;y\n0,5;2\n"))
	series := s.w.result().Figures[1].Figure.Series
	if len(series) != 3 || !series[0].Pinned || series[2].X[0] != 0.5 {
		t.Errorf("the plot has %+v", series)
	}
}

func TestARunCanBeSoughtAndStepped(t *testing.T) {
	s := newShell(t)
	s.send(Visit{Lesson: "count"})
	s.expect("count 5")
	s.send(Seek{Position: 0.4}, NextFrame{})
	s.expect("count 3")
	if s.view.Playback.Text != "Frame 4 of 6" {
		t.Errorf("playback is %+v", s.view.Playback)
	}
}
