package sparse

import (
	"peel/app/lesson"
	"peel/app/lessons/internal/bases"
	"peel/models/bases/sparse"
	"peel/models/numeric/matrix"
	"peel/models/numeric/random"
	"peel/models/signal/patches"
)

var transferPage = bases.TransferPage[*snapshot]("E", equation+",  with the same λ and p for each B")

// Cost implements bases.Judge.
func (s *snapshot) Cost(j *lesson.Job, other *snapshot) (float64, error) {
	code, err := sparse.Encode(j, s.fresh, other.atoms, s.penalty)
	return code.Energy(s.penalty), err
}

// Noise implements bases.Judge. Each atom is a random mixture of all the patches.
// White atoms would be too easy to beat: any band-pass ones do.
func (s *snapshot) Noise(j *lesson.Job) *snapshot {
	weights := random.Matrix(j.Rand("mixtures"), s.atoms.Rows, s.fresh.Rows, 1)
	atoms := matrix.Product(weights, s.fresh)
	patches.Normalize(atoms)
	return &snapshot{atoms: atoms}
}

// Mismatch implements bases.Judge. Any number of atoms can be scored.
func (*snapshot) Mismatch(*snapshot) string { return "" }
