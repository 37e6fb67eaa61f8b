package gui

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"peel/assets"
)

const aboutPeel = "Live experiments in image statistics and efficient sensory coding, " +
	"after Eero Simoncelli's lecture of that name. Peel is free software under the MIT licence. " +
	"It never changes your photos and never uses the network.\n\n"

func showAbout(parent fyne.Window, version string) {
	// Fyne's Markdown has no tables, so each row of credits becomes a list item.
	const item = "- **%s:** %s; %s; from %s; change: %s.\n"
	var credits strings.Builder
	for line := range strings.Lines(assets.Credits) {
		cells := strings.Split(strings.Trim(line, "| \n"), " | ")
		switch {
		case !strings.HasPrefix(line, "|"):
			credits.WriteString(strings.Replace(line, "# ", "## ", 1))
		case strings.Contains(cells[0], "/"):
			fmt.Fprintf(&credits, item, cells[0], cells[1], cells[2], cells[3], cells[4])
		}
	}
	showMarkdown(parent, "Peel "+version, aboutPeel+credits.String())
}

// keyHelp is one line of the list of shortcuts.
type keyHelp struct {
	keys   string
	action string
}

var otherKeys = []keyHelp{
	{"F1", "Explain this lesson"},
	{"Tab, Shift+Tab", "Move the focus"},
	{"Arrows, Home, End", "Change the focused control"},
	{"Page Up, Page Down", "Turn the page"},
	{"Space", "Play or pause"},
	{"Enter", "Slider: type its value"},
	{"Wheel, Z, X", "Zoom in and out"},
	{"Drag, arrows", "Zoomed: pan"},
	{"Shift+drag", "Zoomed: select"},
	{"Double click, F", "Enlarge a figure"},
	{"P", "Pin, also while presenting"},
	{"Enter, Space, Delete", "Strip: select, add, remove"},
	{"Ctrl or Shift+click", "Strip: select several"},
	{"F5, Esc", "Present, and stop"},
	{"Page keys, arrows, Space", "Presenting: move a step"},
	{"+ and −", "Presenting: move the slider"},
	{"R", "Presenting: replay or pause"},
	{"0", "Presenting: built-in photos again"},
	{"A number, O", "Presenting: go to a step, overview"},
	{"S, L, A", "Presenting: notes, spotlight, sound"},
	{"B", "Presenting: blank the screen"},
}

func showShortcuts(parent fyne.Window, menus *fyne.MainMenu) {
	var rows []keyHelp
	for _, menu := range menus.Items {
		for _, item := range menu.Items {
			if shortcut, ok := item.Shortcut.(fyne.KeyboardShortcut); ok {
				rows = append(rows, keyHelp{spellShortcut(shortcut), strings.TrimSuffix(item.Label, "…")})
			}
		}
	}
	rows = append(rows, otherKeys...)
	columns := container.NewHBox()
	for half := range slices.Chunk(rows, (len(rows)+1)/2) {
		column := container.New(layout.NewFormLayout())
		for _, row := range half {
			column.Add(widget.NewLabelWithStyle(row.keys, fyne.TextAlignTrailing, fyne.TextStyle{Bold: true}))
			column.Add(widget.NewLabel(row.action))
		}
		columns.Add(column)
	}
	panel{title: "Keyboard shortcuts", width: 66, height: 53}.show(parent, container.NewScroll(columns))
}

func spellShortcut(s fyne.KeyboardShortcut) string {
	keys := "Ctrl+"
	if s.Mod()&fyne.KeyModifierSuper != 0 {
		keys = "Cmd+"
	}
	if s.Mod()&fyne.KeyModifierShift != 0 {
		keys += "Shift+"
	}
	switch s.Key() {
	case fyne.KeyPageUp:
		return keys + "Page Up"
	case fyne.KeyPageDown:
		return keys + "Page Down"
	}
	return keys + string(s.Key())
}
