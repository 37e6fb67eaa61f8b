package workspace

import "testing"

func TestStepsOfAnAngleReadInDegrees(t *testing.T) {
	for steps, want := range []string{"0°", "45°", "90°", "135°"} {
		got := withUnit(float64(steps), "× 45°")
		if got != want {
			t.Errorf("%d steps read %q, want %q", steps, got, want)
		}
	}
}
