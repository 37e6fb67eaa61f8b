package input

import (
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"
)

func TestAnyNameIsStoredAsUTF8AndComesBack(t *testing.T) {
	piece := rapid.SampledFrom([]string{"a", "/", "é", "\xe9", "\xc3", "\xa9", "\xff", "\ufffd", "\uefe9", "猫"})
	rapid.Check(t, func(t *rapid.T) {
		name := strings.Join(rapid.SliceOf(piece).Draw(t, "name"), "")
		stored := StoredName(name)
		if !utf8.ValidString(stored) || NameOnDisk(stored) != name {
			t.Errorf("%q is stored as %q", name, stored)
		}
	})
	if StoredName("café/猫.jpg") != "café/猫.jpg" {
		t.Error("an ordinary name was changed")
	}
}
