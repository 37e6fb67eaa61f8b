package gui

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"peel/assets"
)

// italics are dropped, because Fyne breaks words where a style changes near the end of a line.
var italics = regexp.MustCompile(` \*([^*]+)\*`)

func (w *Window) showMarkdown(title, markdown string) {
	// One widget for each paragraph, because rich text leaves no space between them.
	paragraphs := container.New(layout.NewCustomPaddedVBoxLayout(0))
	for paragraph := range strings.SplitSeq(strings.TrimSpace(markdown), "\n\n") {
		text := widget.NewRichTextFromMarkdown(italics.ReplaceAllString(paragraph, " $1"))
		text.Wrapping = fyne.TextWrapWord
		paragraphs.Add(text)
	}
	w.panel(title, container.NewVScroll(paragraphs), 58, 50)
}

func (w *Window) explain() {
	var controls strings.Builder
	for _, p := range w.lesson.PageParams(w.page()) {
		fmt.Fprintf(&controls, "- **%s.** %s\n", p.Label, p.Help)
	}
	w.showMarkdown(w.lesson.Title, w.lesson.Prose+"\n## Controls\n\n"+controls.String())
}

func (w *Window) about() {
	// Fyne's Markdown has no tables, so each row of credits becomes a list item.
	var credits strings.Builder
	for line := range strings.Lines(assets.Credits) {
		switch cells := strings.Split(strings.Trim(line, "| \n"), " | "); {
		case !strings.HasPrefix(line, "|"):
			credits.WriteString(strings.Replace(line, "# ", "## ", 1))
		case strings.Contains(cells[0], "/"):
			fmt.Fprintf(
				&credits, "- **%s:** %s; %s; from %s; change: %s.\n", cells[0], cells[1], cells[2], cells[3], cells[4],
			)
		}
	}
	w.showMarkdown("Peel "+w.Version, "Live experiments in image statistics and efficient sensory coding, after Eero Simoncelli's lecture of that name. "+
		"Peel is free software under the MIT licence. It never changes your photos and never uses the network.\n\n"+credits.String())
}

var otherKeys = [][2]string{
	{"F1", "Explain this lesson"},
	{"Tab, Shift+Tab", "Move the focus"},
	{"Arrows, Home, End", "Change the focused control"},
	{"Page Up, Page Down", "Turn the page"},
	{"Space", "Play or pause"},
	{"Enter, Space, Delete", "Strip: select, add, remove"},
	{"Ctrl or Shift+click", "Strip: select several"},
	{"F5, Esc", "Present, and stop"},
	{"Page keys, arrows, Space", "Presenting: move a step"},
	{"+ and −", "Presenting: move the slider"},
	{"R", "Presenting: replay or pause"},
	{"0", "Presenting: built-in photos again"},
	{"B", "Presenting: blank the screen"},
}

func (w *Window) showShortcuts() {
	var rows [][2]string
	for _, menu := range w.menu.Items {
		for _, item := range menu.Items {
			if shortcut, ok := item.Shortcut.(fyne.KeyboardShortcut); ok {
				rows = append(rows, [2]string{spellShortcut(shortcut), strings.TrimSuffix(item.Label, "…")})
			}
		}
	}
	rows = append(rows, otherKeys...)
	columns := container.NewHBox()
	for half := range slices.Chunk(rows, (len(rows)+1)/2) {
		column := container.New(layout.NewFormLayout())
		for _, row := range half {
			column.Add(widget.NewLabelWithStyle(row[0], fyne.TextAlignTrailing, fyne.TextStyle{Bold: true}))
			column.Add(widget.NewLabel(row[1]))
		}
		columns.Add(column)
	}
	w.panel("Keyboard shortcuts", container.NewScroll(columns), 60, 53)
}

func spellShortcut(s fyne.KeyboardShortcut) string {
	keys := "Ctrl+"
	if s.Mod()&fyne.KeyModifierSuper != 0 {
		keys = "Cmd+"
	}
	if s.Mod()&fyne.KeyModifierShift != 0 {
		keys += "Shift+"
	}
	return keys + strings.NewReplacer(
		string(fyne.KeyPageUp), "Page Up", string(fyne.KeyPageDown), "Page Down",
	).Replace(string(s.Key()))
}

func control(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
}

func controlShift(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
}
