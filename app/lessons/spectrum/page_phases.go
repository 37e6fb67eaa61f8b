package spectrum

import (
	"fmt"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/wording"
	"peel/models/signal/mask"
	"peel/models/signal/plane"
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
	a := square(s.scene, side)
	b := square(sceneB, side)

	// A hybrid has the amplitudes of the first transform and the phases of the second.
	transformA := spectrum.Forward(a.Plane)
	transformB := spectrum.Forward(b.Plane)
	withPhasesA := spectrum.Combine(transformB, transformA)
	withPhasesB := spectrum.Combine(transformA, transformB)

	// Unwhitened, a few of the lowest frequencies would decide the correlations.
	const typicalAlpha = 2
	detail := func(p plane.Plane) []float32 { return a.Kept.Select(spectrum.Whiten(p, typicalAlpha)) }
	original := detail(a.Plane)
	byPhase := stats.Correlation(detail(withPhasesA), original)
	byAmplitude := stats.Correlation(detail(withPhasesB), original)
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
				s.picture("photo_a", "A: "+s.photo.Name(), a),
				s.picture("photo_b", "B: "+other.Name(), b),
			),
			s.photo.Picture("phases_a", "Phases of A, amplitudes of B", withPhasesA).Weighted(1.8),
			s.photo.Picture("phases_b", "Phases of B, amplitudes of A", withPhasesB).Weighted(1.8),
		),
	}, nil
}

// square returns the largest middle square of p, resampled to side×side.
func square(p mask.Plane, side int) mask.Plane {
	shorter := min(p.W, p.H)
	return resized(p.Centre(shorter, shorter), side, side)
}
