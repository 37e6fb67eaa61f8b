package pixels

import (
	"slices"

	"peel/app/figure"
	"peel/app/lessons/internal/pictures"
	"peel/models/signal/mask"
	"peel/models/statistics/stats"
)

// barPlot plots a histogram with group grey levels to a bar.
func barPlot(id string, h *stats.Histogram, group int, ink figure.Ink) *figure.Figure {
	bars := figure.Series{Mark: figure.Bars, Ink: ink, Size: 1.2}
	for level, count := range h.Counts {
		if level%group == 0 {
			centre := float64(level) + float64(group-1)/2
			bars.X = append(bars.X, centre)
			bars.Y = append(bars.Y, 0)
		}
		bars.Y[level/group] += 100 * count / h.Total
	}
	return &figure.Figure{
		ID:     id,
		Series: []figure.Series{bars},
		X: figure.Axis{
			Label: "Value",
			Unit:  "grey levels",
			Min:   h.Lo,
			Max:   h.Hi,
			Ticks: figure.TicksAt("%g", 0, 64, 128, 192, pictures.GreyLevels),
		},
		Y: figure.Axis{Label: "Pixels", Unit: "%", Max: 1.1 * slices.Max(bars.Y)},
	}
}

// greyPicture shows grey levels, with what is left out hatched.
func greyPicture(id, title string, grey mask.Plane) *figure.Figure {
	return pictures.Hatched(pictures.Grey(id, title, grey.Plane), grey.Kept)
}

// panel is a picture and the plot of its histogram.
type panel struct {
	picture *figure.Figure
	plot    *figure.Figure
}

// levelsPerBar makes the bars wide enough for a plot under a picture.
const levelsPerBar = 4

// photoPanel shows the photo as it is.
func (s *snapshot) photoPanel(pictureID, plotID string) panel {
	return panel{
		picture: greyPicture(pictureID, s.photo.Title(), s.grey),
		plot:    barPlot(plotID, s.histogram, levelsPerBar, figure.Blue),
	}
}

// changedPanel shows a changed copy of the photo.
func changedPanel(id, title string, changed mask.Plane, histogram *stats.Histogram) panel {
	return panel{
		picture: greyPicture(id, title, changed),
		plot:    barPlot("histogram_"+id, histogram, levelsPerBar, figure.Orange),
	}
}

// sideBySide puts two pictures over their histograms, which share a scale if the second fits on it.
func sideBySide(before, after panel) figure.Layout {
	before.plot.Y.Max *= 1.3
	after.plot.Y.Max = max(after.plot.Y.Max, before.plot.Y.Max)
	return figure.Column(
		figure.Row(before.picture, after.picture).Weighted(2.3),
		figure.Row(before.plot, after.plot),
	)
}
