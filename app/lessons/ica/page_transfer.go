package ica

import (
	"fmt"

	"peel/app/lesson"
	"peel/app/lessons/internal/bases"
	"peel/models/bases/ica"
)

var transferPage = bases.TransferPage[*snapshot](
	"J", "J = ⟨log cosh y⟩,  y = W z,  with each basis as a rotation W of these whitened patches",
)

// Cost implements bases.Judge.
func (s *snapshot) Cost(_ *lesson.Job, other *snapshot) (float64, error) {
	w, err := ica.Rotation(ica.Filters(other.w, other.White), s.White)
	if err != nil {
		return 0, err
	}
	return ica.Objective(s.Fresh, w), nil
}

// Noise implements bases.Judge. Learning starts from a random rotation.
func (s *snapshot) Noise(*lesson.Job) *snapshot { return s.start() }

// Mismatch implements bases.Judge. J is a mean over components, so their number must be the same.
func (s *snapshot) Mismatch(other *snapshot) string {
	if other.w.Rows == s.w.Rows {
		return ""
	}
	return fmt.Sprintf(
		"The pin has *{%d components} and this has %d, so they cannot be compared.", other.w.Rows, s.w.Rows,
	)
}
