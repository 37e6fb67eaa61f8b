package colour

import (
	"fmt"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/colours"
	"peel/app/lessons/internal/spectra"
	"peel/models/colour/opponent"
	"peel/models/signal/plane"
	"peel/models/signal/spectrum"
	"peel/models/statistics/stats"
)

// channel is one opponent channel of the photo.
type channel struct {
	picture [3]plane.Plane
	rings   *spectrum.Rings
	// share is of the variance.
	share float64
}

func drawChannels(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	photo, err := s.parts(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	type key struct{}
	channels, err := lesson.Derived(j, key{}, func(*lesson.Job) ([3]channel, error) { return s.channels(photo), nil })
	if err != nil {
		return lesson.Scene{}, err
	}
	plot := &figure.Figure{
		ID:    "spectra",
		Title: "Power spectra",
		X:     spectra.FrequencyAxis,
		Y:     figure.Axis{Label: "Power", Log: true},
	}
	ids := [3]string{"light_dark", "blue_yellow", "red_green"}
	titles := [3]string{"Light–dark", "Blue–yellow", "Red–green"}
	var shown [3]figure.Layout
	for i, c := range channels {
		shown[i] = figure.ColourPicture(ids[i], titles[i], c.picture)
		series := spectra.RingSeries(opponent.Channel(i).String(), c.rings)
		plot.Series = append(plot.Series, series.Styled(figure.Line, colours.Inks[i]))
	}
	pictures := figure.Column(
		figure.Row(figure.ColourPicture("photo", s.photo.Name(), photo.display), shown[opponent.LightDark]),
		figure.Row(shown[opponent.BlueYellow], shown[opponent.RedGreen]),
	)
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"In %s, light–dark carries *{%s} of the variance, blue–yellow *{%s} and red–green *{%s}.",
			s.photo.Name(),
			colours.Percent(channels[opponent.LightDark].share),
			colours.Percent(channels[opponent.BlueYellow].share),
			colours.Percent(channels[opponent.RedGreen].share),
		),
		Figures: figure.Row(pictures.Weighted(1.3), plot),
	}, nil
}

func (s *snapshot) channels(photo parts) (channels [3]channel) {
	// The colour channels are shown at this one lightness.
	const level = 0.65
	w, h := s.photo.W, s.photo.H
	even := plane.FromFunc(w, h, func(int, int) float64 { return level })
	none := plane.New(w, h)
	channels[opponent.LightDark].picture = [3]plane.Plane{photo.lightness, photo.lightness, photo.lightness}
	channels[opponent.BlueYellow].picture = opponent.JoinDisplay(even, opponent.Chroma{photo.chroma[0], none})
	channels[opponent.RedGreen].picture = opponent.JoinDisplay(even, opponent.Chroma{none, photo.chroma[1]})

	cones := opponent.LogCones(s.photo.RGB)
	total := 0.0
	for i, axis := range opponent.Axes {
		along := s.photo.Mask.On(opponent.Project(cones, axis))
		channels[i].rings = spectrum.MeasureKept(along.Tight(), true).Rings()
		channels[i].share = stats.Describe(along.Values()).Variance
		total += channels[i].share
	}
	for i := range channels {
		channels[i].share /= total
	}
	return channels
}
