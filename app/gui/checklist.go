package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/widget"

	"peel/app/workspace"
)

func (p *prompt) showChecklist() dialog.Dialog {
	const columns = 2
	checks := make([]*widget.Check, len(p.Choices))
	grid := container.NewGridWithColumns(columns)
	for i, choice := range p.Choices {
		checks[i] = &widget.Check{Text: choice, Checked: p.Ticked[i]}
		grid.Add(checks[i])
	}
	scroll := container.NewScroll(grid)
	d := dialog.NewCustomWithoutButtons(p.Title, container.NewBorder(wrapped(p.Text), nil, nil, nil, scroll), p.parent)
	cancel := func() {
		d.Hide()
		p.dismiss()
	}
	tickAll := func(ticked bool) func() {
		return func() {
			for _, check := range checks {
				check.SetChecked(ticked)
			}
		}
	}
	keys := dialogKeys(cancel, scroll)
	accept := dialogButton("Continue", func() {
		answer := workspace.Answer{Question: p.ID}
		for _, check := range checks {
			answer.Ticked = append(answer.Ticked, check.Checked)
		}
		d.Hide()
		p.reply(answer)
	}, keys)
	accept.Importance = widget.HighImportance
	d.SetButtons([]fyne.CanvasObject{
		dialogButton("None", tickAll(false), keys),
		dialogButton("All", tickAll(true), keys),
		dialogButton("Cancel", cancel, keys),
		accept,
	})
	d.Resize(dialogSize(p.parent, 56, 42))
	d.Show()
	p.parent.Canvas().Focus(accept)
	return d
}
