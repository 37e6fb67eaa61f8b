package colourbases

import (
	"fmt"
	"math"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/colours"
	"peel/models/statistics/stats"
)

func drawSplit(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	type key struct{}
	frequencies, err := lesson.Derived(j, key{}, func(*lesson.Job) (byChannel [3][]float64, _ error) {
		for _, kind := range s.Kinds {
			byChannel[kind.Channel] = append(byChannel[kind.Channel], kind.Frequency())
		}
		return byChannel, nil
	})
	if err != nil {
		return lesson.Scene{}, err
	}
	lightness, colour := s.pure()
	answer := fmt.Sprintf(
		"Yes: %d functions are clearly lightness and %d clearly colour. Only *{%d of the %d} mix the two.",
		lightness, colour, s.Mixed, s.Tiles.Rows,
	)
	if !s.split() {
		answer = s.unsplitAnswer()
	}
	shares := sharePlot(
		"shares",
		shareCounts("learned", s.Basis).Styled(figure.Bars, figure.Blue),
		shareCounts("random start", s.start).Styled(figure.Joined, figure.Orange),
	)
	return lesson.Scene{
		Answer:  answer,
		Figures: figure.Row(shares, frequencyPlot(frequencies)),
	}, nil
}

func sharePlot(id string, counts ...figure.Series) *figure.Figure {
	return &figure.Figure{
		ID:     id,
		Title:  "What each function is made of",
		X:      figure.Axis{Label: "Lightness share", Unit: "%", Max: 100},
		Y:      figure.Axis{Label: "Functions"},
		Spans:  []figure.Span{{Name: "mixed", Lo: 25, Hi: 75}},
		Series: counts,
	}
}

func shareCounts(name string, basis *colours.Basis) figure.Series {
	const bins = 12
	h := stats.NewHistogram(nil, 0, 100, bins)
	for _, kind := range basis.Kinds {
		h.Counts[min(int(kind.Lightness*bins), bins-1)]++
	}
	return figure.Series{Name: name, X: h.Centres(), Y: h.Counts}
}

func frequencyPlot(frequencies [3][]float64) *figure.Figure {
	const width = 0.6
	plot := &figure.Figure{
		ID:      "frequencies",
		Title:   "How fine their stripes are",
		Caption: "Lines are medians. Pixels are those of the halved photos",
		X:       channelAxis(),
		Y:       figure.Axis{Label: "Peak frequency", Unit: "cycles/pixel", Max: math.Sqrt2 / 2},
	}
	for channel, each := range frequencies {
		if each == nil {
			continue
		}
		left := float64(channel) - width/2
		dots := figure.Series{Y: each, Size: 0.8}
		for i := range each {
			dots.X = append(dots.X, left+width*(float64(i)+0.5)/float64(len(each)))
		}
		middle := stats.Median(each)
		median := figure.Series{
			X:     []float64{left, left + width},
			Y:     []float64{middle, middle},
			Ink:   figure.Orange,
			Guide: true,
		}
		plot.Series = append(plot.Series, dots.Styled(figure.Dots, colours.Inks[channel]), median)
	}
	return plot
}
