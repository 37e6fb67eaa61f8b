package shapes

import (
	"math"
	"math/rand/v2"
	"testing"

	"peel/models/numeric/random"
)

func gaussian(rng *rand.Rand, n int) (c Cloud) {
	for range n {
		c.NX = append(c.NX, rng.NormFloat64())
		c.NY = append(c.NY, rng.NormFloat64())
	}
	return c
}

func TestTwoPointsAreTwiceTheirGapApart(t *testing.T) {
	a := Cloud{NX: []float64{0}, NY: []float64{0}}
	b := Cloud{NX: []float64{3}, NY: []float64{4}}
	if Distance(a, b) != 10 || Distance(b, b) != 0 {
		t.Errorf("the distances are %v and %v", Distance(a, b), Distance(b, b))
	}
}

func TestSamplesOfOnePopulationAreChanceApart(t *testing.T) {
	const trials = 400
	rng := random.New(1, "test")
	var distance, chance float64
	for range trials {
		a := gaussian(rng, 30)
		distance += Distance(a, gaussian(rng, 50)) / trials
		chance += a.Chance(50) / trials
	}
	// Two points of a unit Gaussian in the plane are √π apart on average.
	want := math.Sqrt(math.Pi) * (1.0/30 + 1.0/50)
	if math.Abs(distance/want-1) > 0.1 || math.Abs(chance/want-1) > 0.02 {
		t.Errorf("the distance is %v and chance %v, want %v", distance, chance, want)
	}
}

func TestALongEdgeIsNoBlob(t *testing.T) {
	c := Cloud{NX: []float64{0.15, 0.04, 0.4, 0.2}, NY: []float64{0.12, 0.24, 0.4, 0.6}}
	if c.Blobs() != 0.25 {
		t.Errorf("the share of blobs is %v", c.Blobs())
	}
}
