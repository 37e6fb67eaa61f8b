package enhance

import (
	"fmt"
	"slices"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
)

func drawBands(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	rebuilt, change, err := s.rebuild(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	original, err := pictures.Original(j, s.photo, "photo")
	if err != nil {
		return lesson.Scene{}, err
	}
	picture, err := rebuilt.Picture(j, "rebuilt", "Rebuilt")
	if err != nil {
		return lesson.Scene{}, err
	}
	return lesson.Scene{
		Answer:  bandsAnswer(j, change),
		Figures: figure.Row(pictures.MagnifyAll(j, original, picture), gainHandles(j)),
		Stills:  pictures.Still("enhanced_photo", picture),
	}, nil
}

func bandsAnswer(j *lesson.Job, change float64) string {
	changed := slices.ContainsFunc(allGains, func(gain lesson.NumberParam) bool {
		return gain.Of(j) != 1
	})
	if changed {
		return fmt.Sprintf(
			"Each holds the detail of one size and orientation. "+
				"These gains change the picture by *{%.1f grey levels} RMS; "+
				"set them all to 1 and it comes back exactly.",
			change,
		)
	}
	return fmt.Sprintf(
		"Together they hold all of it: with every gain at 1, "+
			"the rebuilt picture is off by *{%.5f grey levels} RMS, which is only rounding.",
		change,
	)
}

// gainHandles draws every gain as a handle to drag, one to a row.
func gainHandles(j *lesson.Job) *figure.Figure {
	// The pointer takes the nearest handle, so rows are further apart than any two gains.
	const rowStep = 4 * mostGain
	rows := float64(len(allGains))
	f := &figure.Figure{
		ID:    "gains",
		Title: "Gains",
		Hint:  "Drag the dots",
		Spans: []figure.Span{{Lo: 1, Hi: 1}},
		X:     figure.Axis{Label: "Gain", Min: -0.1, Max: mostGain + 0.1},
		Y:     figure.Axis{Label: "Band", Min: rowStep * (rows - 0.5), Max: -rowStep / 2},
	}
	scales := figure.Series{Name: "scale", Mark: figure.Dots, Ink: figure.Blue, Size: 2}
	orientations := figure.Series{Name: "orientation", Mark: figure.Dots, Ink: figure.Green, Size: 2}
	for i, param := range allGains {
		gain := param.Of(j)
		row := float64(i * rowStep)
		f.Y.Ticks = append(f.Y.Ticks, figure.Tick{At: row, Label: param.Label})

		handles := &scales
		if i >= len(ringGains) {
			handles = &orientations
		}
		handles.X = append(handles.X, gain)
		handles.Y = append(handles.Y, row)

		stem := figure.Series{
			X:     []float64{1, gain},
			Y:     []float64{row, row},
			Ink:   handles.Ink,
			Size:  1.5,
			Guide: true,
		}
		f.Series = append(f.Series, stem)

		pointer := param.PickX()[0]
		pointer.At = [2]float64{gain, row}
		f.Pointers = append(f.Pointers, pointer)
	}
	f.Series = append(f.Series, scales, orientations)
	return f
}
