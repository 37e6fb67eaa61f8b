package stats

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"peel/models/numeric/random"
)

func ExampleRanks() {
	fmt.Println(Ranks([]float32{30, -10, 20, 20}))
	// Output: [3 0 1.5 1.5]
}

// mixedSample has both signs, a wide range of magnitudes, both zeros and many ties.
func mixedSample(seed uint64, n int) []float32 {
	rng := random.New(seed, "ranks")
	x := make([]float32, n)
	for i := range x {
		x[i] = float32(rng.NormFloat64() * math.Exp(10*rng.NormFloat64()))
		if i%3 == 0 {
			x[i] = float32(math.Round(rng.NormFloat64()))
		}
	}
	return x
}

func TestSortedAgreesWithAComparisonSort(t *testing.T) {
	for _, n := range []int{5000, 0, 1, 2, 77} {
		x := mixedSample(1, n)
		want := slices.Sorted(slices.Values(x))
		if !slices.Equal(Sorted(x), want) {
			t.Errorf("%d elements are out of order", n)
		}
	}
}

func TestRanksCountTheSmallerAndHalfTheEqual(t *testing.T) {
	x := mixedSample(2, 500)
	uniform := Equalize(x)
	for i, rank := range Ranks(x) {
		want := float32(-0.5)
		for _, v := range x {
			if v < x[i] {
				want++
			} else if v == x[i] {
				want += 0.5
			}
		}
		if rank != want || math.Abs(float64(uniform[i]-(want+0.5)/500)) > 1e-6 {
			t.Fatalf("%g has rank %g and level %g, want rank %g", x[i], rank, uniform[i], want)
		}
	}
}

func TestMatchTakesTheHistogramAndKeepsTheOrder(t *testing.T) {
	x := make([]float32, 600)
	target := Sorted(mixedSample(3, 600))
	for i, place := range random.New(3, "order").Perm(len(x)) {
		x[i] = float32(place)
	}
	var doubled []float32
	for _, v := range target {
		doubled = append(doubled, v, v)
	}
	for _, sorted := range [][]float32{target, doubled} {
		matched := slices.Clone(x)
		Match(matched, matched, sorted)
		for i, place := range x {
			want := target[int(place)]
			if matched[i] != want {
				t.Fatalf("with %d targets, rank %g became %g, want %g", len(sorted), place, matched[i], want)
			}
		}
	}
}

func TestBinnedMatchingIsCloseToExactAtAnyScaleAndOffset(t *testing.T) {
	const n = 50_000
	rng := random.New(4, "binned")
	x := make([]float32, n)
	target := make([]float32, n)
	for _, c := range []struct{ mean, deviation float64 }{{0, 1e-6}, {0.5, 0.02}, {-3, 100}} {
		for i := range x {
			x[i] = float32(c.mean + c.deviation*rng.NormFloat64()*rng.ExpFloat64())
			target[i] = float32(rng.ExpFloat64() - rng.ExpFloat64())
		}
		sorted := Sorted(target)
		Match(target, x, sorted)
		MatchBinned(x, sorted)
		miss := math.Sqrt(MeanSquaredError(x, target))
		if !(miss < 0.01) {
			t.Errorf("%+v: off by %g RMS", c, miss)
		}
	}
}

func BenchmarkMatch(b *testing.B) {
	x := make([]float32, 1<<19)
	dst := make([]float32, 1<<19)
	random.FillNormal(random.New(1, "match"), x, 1)
	target := Sorted(x)
	for b.Loop() {
		Match(dst, x, target)
	}
}
