package compress

import (
	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/uses/codec"
)

// picture shows the photo as one basis decodes it.
func (s *snapshot) picture(j *lesson.Job, id string, b basis, cost codec.Cost) (*figure.Figure, error) {
	return s.coloured(j, id, b.label(), psnr(cost), s.coders[b].Decode(cost.Step))
}

// series returns a curve in the basis's own look. PCA's is dashed, since it often lies on the DCT's.
func (b basis) series(x, y []float64) figure.Series {
	curve := figure.Series{
		Name: b.label().Text,
		X:    x,
		Y:    y,
		Ink:  figure.Hue(int(b)),
	}
	if b == principal {
		curve.Mark = figure.Dashed
	}
	return curve
}
