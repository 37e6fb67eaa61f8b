package workspace

import "testing"

func TestALinkSetsOneValueUntilUndone(t *testing.T) {
	s := newShell(t)
	s.send(Visit{Lesson: "mean/line?gain=3"})
	s.expect("gain 3,")
	s.send(Visit{Lesson: "mean?gain=x"})
	s.dismiss("gain")
	s.expect("gain 3,")
	s.send(Undo{})
	s.expect("gain 1,")
}
