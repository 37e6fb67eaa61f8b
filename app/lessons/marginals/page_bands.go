package marginals

import (
	"fmt"
	"slices"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/histograms"
	"peel/app/lessons/internal/subbands"
	"peel/models/signal/pyramid"
)

// statistic is a number that describes the shape of a marginal.
type statistic struct {
	id    string
	title string
	// gaussian is its value for a Gaussian.
	gaussian float64
	of       func(marginal) float64
}

var (
	kurtosis = statistic{
		id:       "kurtosis",
		title:    "Kurtosis",
		gaussian: 3,
		of:       func(m marginal) float64 { return m.Kurtosis },
	}
	exponent = statistic{
		id:       "exponent",
		title:    "Exponent p",
		gaussian: 2,
		of:       func(m marginal) float64 { return m.fit.Exponent },
	}
)

func drawBands(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	band, _, err := s.chosen(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	all, err := s.all(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	kurtosisPlot, kurtoses := s.byScale(kurtosis, band)
	exponentPlot, exponents := s.byScale(exponent, band)

	heavy := 0
	for _, k := range kurtoses {
		if k > histograms.GaussianKurtosis {
			heavy++
		}
	}
	verdict := "Not all"
	switch heavy {
	case len(kurtoses):
		verdict = "Yes"
	case 0:
		verdict = "No"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"%s: *{%d of %d} bands have kurtosis above %g. "+
				"It runs from %.1f to %.1f, and p from %.2f to %.2f.%s",
			verdict, heavy, len(kurtoses), histograms.GaussianKurtosis,
			slices.Min(kurtoses), slices.Max(kurtoses),
			slices.Min(exponents), slices.Max(exponents), failedFits(all),
		),
		Figures: figure.Row(kurtosisPlot, exponentPlot),
	}, nil
}

// failedFits is a sentence that counts the bands whose exponent is no result, or nothing.
func failedFits(all []marginal) string {
	failed := 0
	for _, m := range all {
		if !m.silent() && m.fitFault() != "" {
			failed++
		}
	}
	if failed == 0 {
		return ""
	}
	return fmt.Sprintf(" The fit of p fails in %d of them.", failed)
}

// byScale plots a statistic for every band that is not silent, and lists its values.
func (s *snapshot) byScale(shown statistic, chosen pyramid.Band) (*figure.Figure, []float64) {
	var series []figure.Series
	var values []float64
	for orientation := range pyramid.Orientations {
		line := s.alongScales(shown, orientation)
		series = append(series, line)
		values = append(values, line.Y...)
	}
	marker := figure.Marker(float64(chosen.Scale), shown.of(s.at(chosen)))

	var names []string
	for scale := range s.scales {
		names = append(names, fmt.Sprint(scale))
	}
	highest := max(slices.Max(values), shown.gaussian)
	gaussian := figure.Span{
		Name:       "Gaussian",
		Lo:         shown.gaussian,
		Hi:         shown.gaussian,
		Horizontal: true,
		Ink:        figure.Plain,
	}
	plot := &figure.Figure{
		ID:       shown.id,
		Title:    shown.title,
		Pointers: bandScale.PickX(),
		X:        figure.Categories("Scale, fine to coarse", names...),
		Y:        figure.Axis{Label: shown.title, Max: 1.15 * highest},
		Series:   append(series, marker),
		Spans:    []figure.Span{gaussian},
	}
	return plot, values
}

// alongScales returns a statistic at each scale of one orientation.
func (s *snapshot) alongScales(shown statistic, orientation int) figure.Series {
	degrees := subbands.Degrees(pyramid.Band{Orientation: orientation})
	line := figure.Series{Name: fmt.Sprintf("%d°", degrees), Mark: figure.Joined}
	for scale := range s.scales {
		band := pyramid.Band{Scale: scale, Orientation: orientation}
		m := s.at(band)
		if !m.silent() {
			line.X = append(line.X, float64(scale))
			line.Y = append(line.Y, shown.of(m))
			line.Tips = append(line.Tips, m.tip(band))
		}
	}
	return line
}

// tip names a band's dot, and says if its fit fails.
func (m marginal) tip(band pyramid.Band) string {
	fault := m.fitFault()
	if fault == "" {
		return subbands.Name(band)
	}
	return subbands.Name(band) + "; the fit of p fails: " + fault
}
