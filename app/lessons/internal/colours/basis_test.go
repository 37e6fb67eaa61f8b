package colours

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/floats"

	"peel/app/lesson"
	"peel/app/lessons/internal/trial"
	"peel/models/colour/opponent"
	"peel/models/numeric/matrix"
	"peel/models/numeric/random"
)

// learnedFrom mixes sparse sources, each a random pattern in one direction of red, green and blue.
func learnedFrom(t *testing.T, directions [][3]float64) *Basis {
	const side, count = 4, 10_000
	rng := random.New(1, "sources")
	functions := matrix.New(len(directions), 3*side*side)
	for k, rgb := range directions {
		for p := range side * side {
			pattern := rng.NormFloat64()
			for cone, weights := range opponent.Cones {
				functions.Set(k, cone*side*side+p, float32(pattern*floats.Dot(weights[:], rgb[:])))
			}
		}
	}
	sources := matrix.New(count, len(directions))
	for i := range sources.Data {
		sources.Data[i] = float32(math.Pow(rng.NormFloat64(), 3))
	}
	return trial.ProbeModel(t, nil, func(j *lesson.Job) (last *Basis, err error) {
		data, err := Whiten(j, matrix.Product(sources, functions), side, len(directions), true)
		if err != nil {
			return nil, err
		}
		err = data.Learn(j, func(basis *Basis, _ float64) { last = basis })
		return last, err
	})
}

func TestICAFindsTheChannelsOfKnownSources(t *testing.T) {
	grey, yellow, red := opponent.Axes[0], opponent.Axes[1], opponent.Axes[2]
	basis := learnedFrom(t, [][3]float64{grey, grey, grey, grey, yellow, yellow, yellow, red, red})
	if basis.Counts != [3]int{4, 3, 2} || basis.Mixed != 0 {
		t.Errorf("it found %s, with %d mixed", basis.Census(), basis.Mixed)
	}
}

func TestICADoesNotSplitSourcesThatAreMixed(t *testing.T) {
	red, green, blue := [3]float64{1, 0, 0}, [3]float64{0, 1, 0}, [3]float64{0, 0, 1}
	basis := learnedFrom(t, [][3]float64{red, red, red, green, green, green, blue, blue, blue})
	if basis.Mixed != 9 {
		t.Errorf("only %d of 9 are mixed", basis.Mixed)
	}
}
