package denoise

import (
	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
)

// picture shows a version of the photo. Outside the part that was denoised, it stays noisy.
func (s *snapshot) picture(j *lesson.Job, id string, r *result, v version) (*figure.Figure, error) {
	title := names[v].Text
	if s.added {
		title = pictures.Scored(title, r.psnr[v])
	}
	shown := pictures.Version[version]{Key: v, Lightness: pictures.MagnifierInset(s.noisy, r.versions[v], r.part.Min)}
	if s.whole != nil {
		shown.Recolour = s.recolour(v)
	}
	return shown.Picture(j, id, title)
}

// beside lays two plots out to the right of a picture and its magnified box.
func beside(j *lesson.Job, picture, left, right *figure.Figure) figure.Layout {
	return figure.Row(
		pictures.Magnified(j, picture),
		left.Weighted(1.5),
		right.Weighted(1.5),
	)
}

func coefficientAxis(label string, reach float64) figure.Axis {
	return figure.Axis{Label: label, Unit: "noise deviations", Min: -reach, Max: reach}
}

// estimatePlot compares another way to estimate a coefficient with the marginal rule.
func (b band) estimatePlot(id string, other figure.Series) *figure.Figure {
	const reach = 6
	diagonal := figure.Series{
		X:     []float64{-reach, reach},
		Y:     []float64{-reach, reach},
		Ink:   figure.Muted,
		Size:  0.4,
		Guide: true,
	}
	ys := figure.Linspace(-reach, reach, 97)
	rule := figure.Curve("marginal rule", ys, b.shrink).Styled(figure.Line, figure.Orange)
	return &figure.Figure{
		ID:     id,
		Title:  "The estimate",
		X:      coefficientAxis("Noisy y", reach),
		Y:      coefficientAxis("Estimate", reach),
		Series: []figure.Series{diagonal, other, rule},
	}
}
