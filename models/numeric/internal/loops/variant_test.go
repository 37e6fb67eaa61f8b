package loops

import "testing"

func TestANameChoosesItsVariantAndAnyOtherTheFastest(t *testing.T) {
	supported := Supported()
	fastest := supported[len(supported)-1]
	cases := map[string]Variant{"": fastest, "unknown": fastest}
	for _, v := range supported {
		cases[v.String()] = v
	}
	for name, want := range cases {
		got := choose(name)
		if got != want {
			t.Errorf("%q chose %v, want %v", name, got, want)
		}
	}
}
