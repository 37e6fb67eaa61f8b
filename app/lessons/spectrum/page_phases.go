package spectrum

import (
	"fmt"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/signal/spectrum"
	"peel/models/statistics/stats"
)

func drawPhases(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	other, err := secondPhoto.Load(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	side := min(s.photo.W, s.photo.H, other.W, other.H)
	a := s.photo.Square(side)
	b := other.Square(side)

	// A hybrid has the amplitudes of the first transform and the phases of the second.
	transformA := spectrum.Forward(a)
	transformB := spectrum.Forward(b)
	withPhasesA := spectrum.Combine(transformB, transformA)
	withPhasesB := spectrum.Combine(transformA, transformB)

	byPhase := stats.Correlation(withPhasesA.Pix, a.Pix)
	byAmplitude := stats.Correlation(withPhasesB.Pix, a.Pix)
	verdict := "Phases"
	if byPhase < byAmplitude+0.1 {
		verdict = "These two images cannot tell"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"%s: the hybrid with A's phases correlates *{%.2f} with A, and the one with A's amplitudes *{%.2f}.",
			verdict, byPhase, byAmplitude,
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
