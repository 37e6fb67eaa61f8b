package spectrum

import (
	"fmt"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/wording"
	"peel/models/signal/spectrum"
	"peel/models/statistics/stats"
)

func drawPhases(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	other, err := secondPhoto.Load(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	sceneB := sceneOf(other)
	side := min(s.scene.W, s.scene.H, sceneB.W, sceneB.H)
	a := s.scene.Square(side)
	b := sceneB.Square(side)

	// A hybrid has the amplitudes of the first transform and the phases of the second.
	transformA := spectrum.Forward(a)
	transformB := spectrum.Forward(b)
	withPhasesA := spectrum.Combine(transformB, transformA)
	withPhasesB := spectrum.Combine(transformA, transformB)

	// Unwhitened, a few of the lowest frequencies would decide the correlations.
	const typicalAlpha = 2
	detail := spectrum.Whiten(a, typicalAlpha).Pix
	byPhase := stats.Correlation(spectrum.Whiten(withPhasesA, typicalAlpha).Pix, detail)
	byAmplitude := stats.Correlation(spectrum.Whiten(withPhasesB, typicalAlpha).Pix, detail)
	verdict := "Phases, as in any image"
	if byPhase < byAmplitude+0.1 {
		verdict = "These two images cannot tell"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"%s: once whitened, the hybrid with A's phases correlates *{%s} with A, "+
				"and the one with A's amplitudes *{%s}.",
			verdict, wording.TwoDecimals(byPhase), wording.TwoDecimals(byAmplitude),
		),
		Figures: figure.Row(
			figure.Column(
				s.photo.Picture("photo_a", "A: "+s.photo.Name(), a),
				s.photo.Picture("photo_b", "B: "+other.Name(), b),
			),
			s.photo.Picture("phases_a", "Phases of A, amplitudes of B", withPhasesA).Weighted(1.8),
			s.photo.Picture("phases_b", "Phases of B, amplitudes of A", withPhasesB).Weighted(1.8),
		),
	}, nil
}
