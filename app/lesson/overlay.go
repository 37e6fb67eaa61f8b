package lesson

import (
	"slices"

	"peel/app/figure"
	"peel/app/input"
	"peel/app/input/table"
)

// OverlayParam names the parameter that holds a page's file of the user's own data.
func OverlayParam(page string) string { return "overlay_" + page }

func overlayParam(page string) *Param {
	return declare(Param{
		Name:  OverlayParam(page),
		Label: "Your data",
		More:  true,
		Help:  "A two-column CSV file to draw over the plot, in the units of its axes.",
	}, FileKind, Value{})
}

// withOverlay adds the user's data, if any, to the page's plot.
func withOverlay(j *Job, page PageInfo, layout figure.Layout) (figure.Layout, error) {
	type key Input
	path := j.request.Settings[OverlayParam(page.ID)].Text
	if path == "" {
		return layout, nil
	}
	file := NewInput(input.Ref(path))
	data, err := Cached(j, key(file), func(*Job) (figure.Series, error) {
		x, y, err := table.Read(path)
		return figure.Series{
			Name: figure.Literal(file.Name()),
			X:    x,
			Y:    y,
			Mark: figure.Dots,
			Ink:  figure.Plain,
			Size: 1.2,
		}, err
	})
	if err != nil {
		return nil, err
	}
	return layout.Map(func(f *figure.Figure) figure.Layout {
		if f.ID != page.Overlay {
			return f
		}
		overlaid := *f
		overlaid.Series = append(slices.Clone(f.Series), data)
		overlaid.X = f.X.Holding(data.X)
		overlaid.Y = f.Y.Holding(data.Y)
		return &overlaid
	}), nil
}
