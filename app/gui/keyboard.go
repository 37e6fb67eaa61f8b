package gui

import (
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// usPlaces has the scan codes of the presenter's keys on a US keyboard. A clicker
// sends these, whatever the layout.
var usPlaces = map[string]map[int]fyne.KeyName{
	"linux":   {56: fyne.KeyB, 27: fyne.KeyR, 60: fyne.KeyPeriod},
	"windows": {0x30: fyne.KeyB, 0x13: fyne.KeyR, 0x34: fyne.KeyPeriod},
	"darwin":  {11: fyne.KeyB, 15: fyne.KeyR, 47: fyne.KeyPeriod},
}[runtime.GOOS]

// latinName names a key by its place if the layout has no name for it, as with Russian letters or the French colon.
func latinName(key *fyne.KeyEvent) fyne.KeyName {
	if key.Name == fyne.KeyUnknown {
		return usPlaces[key.Physical.ScanCode]
	}
	return key.Name
}

// addLayoutShortcuts gives the text size the keys that have + and − on other layouts.
func (w *mainWindow) addLayoutShortcuts() {
	for shortcut, step := range map[fyne.Shortcut]float64{
		control(fyne.KeyPlus):       zoomStep, // German, and the keypad
		controlShift(fyne.KeyEqual): zoomStep,
		controlShift(fyne.KeyPlus):  zoomStep,
		control(fyne.Key6):          -zoomStep, // French
	} {
		w.window.Canvas().AddShortcut(shortcut, func(fyne.Shortcut) { w.setTextZoom(w.textZoom() + step) })
	}
}

// editsText reports whether a shortcut means something of its own in a text field.
func editsText(shortcut fyne.Shortcut) bool {
	_, custom := shortcut.(*desktop.CustomShortcut)
	return shortcut != nil && !custom
}
