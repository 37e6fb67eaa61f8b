package typeset

import (
	"os"
	"path/filepath"
	"testing"

	"codeberg.org/go-fonts/dejavu/dejavumathtexgyre"
)

func TestAnInstalledFontIsFound(t *testing.T) {
	home := t.TempDir()
	t.Setenv("XDG_DATA_HOME", home)
	t.Setenv("XDG_CACHE_HOME", home)
	folder := filepath.Join(home, "fonts")
	if err := os.Mkdir(folder, 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(folder, "math.ttf"), dejavumathtexgyre.TTF, 0o600); err != nil {
		t.Fatal(err)
	}
	if Regular.Has(scriptA) || !draws(fonts.find(scriptA, Regular), scriptA) {
		t.Error("the letter does not come from an installed font")
	}
}
