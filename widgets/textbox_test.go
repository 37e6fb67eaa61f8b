package widgets

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

func TestWordsThatWrapStayAsTheyWereTyped(t *testing.T) {
	test.NewTempApp(t)
	const words = "The scene, as in f x.  Alpha is 2.6 or so, uncharacteristically steep to me."
	for width := float32(100); width < 150; width += 5 {
		for _, below := range []string{"", "\nA later paragraph"} {
			box := NewTextBox(func(*fyne.KeyEvent) bool { return false }, below)
			box.MultiLine = true
			box.Wrapping = fyne.TextWrapWord
			test.TempWidgetRenderer(t, box)
			box.Resize(fyne.NewSize(width, 400))
			for _, letter := range words {
				box.TypedKey(&fyne.KeyEvent{Name: fyne.KeyA}) // A letter's key comes first.
				box.Refresh()
				box.TypedRune(letter)
				box.TypedRune('?')
				box.TypedKey(&fyne.KeyEvent{Name: fyne.KeyBackspace})
			}
			if box.Text != words+below {
				t.Errorf("at a width of %v the box holds %q", width, box.Text)
			}
		}
	}
}
