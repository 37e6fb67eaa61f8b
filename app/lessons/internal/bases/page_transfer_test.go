package bases

import "testing"

func TestCostsOfThreeDigitsHaveNoBarePoint(t *testing.T) {
	const want = "No: E is *{117} in the pinned basis, 90.0 in their own and 117 in a random one."
	got := contest{name: "E", noise: 117, own: 90, pinned: 117}.answer()
	if got != want {
		t.Errorf("got %q", got)
	}
}
