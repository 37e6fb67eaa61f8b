package retinamosaic

import (
	"math"

	"peel/app/lesson"
	"peel/models/numeric/matrix"
	"peel/models/retina/mosaic"
)

// settings identifies a run. Its snapshots share all that does not depend on the wiring.
type settings struct {
	seed         uint64
	coneSNR      float64
	cellSNR      float64
	surround     float64
	scatter      float64
	limitWeights bool
	// rough is set while a slider of the model moves.
	rough bool
}

// codes holds the synthetic cells and the optimum closest to them.
type codes struct {
	mosaic.Circuit
	best     mosaic.Allocation
	cells    matrix.Matrix
	closest  matrix.Matrix
	settings settings
}

func codesOf(j *lesson.Job) (*codes, error) {
	type key struct{ seed uint64 }
	patch, err := lesson.Cached(j, key{j.Seed()}, func(j *lesson.Job) (*mosaic.Patch, error) {
		return mosaic.NewPatch(j, j.Rand("patch"))
	})
	if err != nil {
		return nil, err
	}
	circuit := mosaic.Circuit{
		Patch:     patch,
		ConeNoise: math.Pow(10, -coneSNR.Of(j)/10),
		Power:     math.Pow(10, cellSNR.Of(j)/10),
	}
	s := solve(circuit, circuit.Synthetic(surround.Of(j), scatter.Of(j)), weightBudget.Of(j))
	s.settings = settings{
		seed:         j.Seed(),
		coneSNR:      coneSNR.Of(j),
		cellSNR:      cellSNR.Of(j),
		surround:     surround.Of(j),
		scatter:      scatter.Of(j),
		limitWeights: weightBudget.Of(j),
		rough:        j.Preview(),
	}
	return s, nil
}

func solve(circuit mosaic.Circuit, cells matrix.Matrix, limitWeights bool) *codes {
	circuit.Weight = math.Inf(1)
	if limitWeights {
		circuit.Weight = mosaic.SquaredWeight(cells)
	}
	best := circuit.Allocate()
	return &codes{
		Circuit: circuit,
		best:    best,
		cells:   cells,
		closest: mosaic.Closest(circuit.Optimum(best), cells),
	}
}

func (s *codes) explained(w matrix.Matrix) float64 { return mosaic.Explained(s.cells, w) }

// score is how well one set of weights does.
type score struct {
	responses  mosaic.Responses
	bits       float64
	redundancy float64
}

type scorecard struct {
	gaussian score
	cells    score
	closest  score
}

func (s *codes) scores(j *lesson.Job) (scorecard, error) {
	type key settings
	rate := func(w matrix.Matrix) score {
		responses := s.Respond(w)
		return score{responses, responses.Bits(), s.Redundancy(responses)}
	}
	return lesson.Cached(j, key(s.settings), func(*lesson.Job) (scorecard, error) {
		return scorecard{rate(s.Unstructured()), rate(s.cells), rate(s.closest)}, nil
	})
}
