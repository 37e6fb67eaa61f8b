package texture

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"

	"peel/models/numeric/random"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

// streaks is random along x and constant along y.
func streaks() plane.Plane {
	row := make([]float32, 96)
	random.FillNormal(random.New(1, "streaks"), row, 1)
	return plane.FromFunc(96, 75, func(x, _ int) float64 { return float64(row[x]) })
}

func synthesize(ctx context.Context, photo plane.Plane, orientations int) (plane.Plane, error) {
	sample := Shuffle(random.New(1, "sample"), photo)
	m, err := Measure(ctx, photo, 3, orientations)
	for round := 0; round < 8 && err == nil; round++ {
		sample, err = m.Impose(ctx, sample)
	}
	return sample, err
}

// alongColumns is the correlation of vertical neighbours.
func alongColumns(p plane.Plane) float64 {
	return stats.Correlation(p.Pix[p.W:], p.Pix[:len(p.Pix)-p.W])
}

func TestShufflingKeepsTheValuesAndLosesTheirOrder(t *testing.T) {
	sample := Shuffle(random.New(1, "shuffle"), streaks())
	sameValues := slices.Equal(stats.Sorted(sample.Pix), stats.Sorted(streaks().Pix))
	if !sameValues || math.Abs(alongColumns(sample)) > 0.05 {
		t.Errorf("the histogram changed, or neighbours still correlate %g", alongColumns(sample))
	}
}

func TestOnlyOrientedBandsLearnADirection(t *testing.T) {
	photo := streaks()
	for orientations, want := range map[int][2]float64{1: {-0.1, 0.1}, 4: {0.7, 2}} {
		sample, err := synthesize(t.Context(), photo, orientations)
		sideways := plane.FromMatrix(sample.Matrix().Transposed())
		bias := alongColumns(sample) - alongColumns(sideways)
		if err != nil || bias < want[0] || bias > want[1] {
			t.Errorf("%d orientations: columns correlate %g more than rows, want %v; %v", orientations, bias, want, err)
		}
		if !slices.Equal(stats.Sorted(sample.Pix), stats.Sorted(photo.Pix)) {
			t.Errorf("%d orientations: the sample lacks the photo's histogram", orientations)
		}
		r := stats.Correlation(sample.Pix, photo.Pix)
		if math.Abs(r) > 0.3 {
			t.Errorf("%d orientations: the sample copies the photo, r = %g", orientations, r)
		}
	}
}

func TestCancelledSynthesisStops(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	m, _ := Measure(ctx, streaks(), 2, 2)
	cancel()
	_, err := m.Impose(ctx, streaks())
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func Example() {
	photo := streaks()
	marginals, _ := Measure(context.Background(), photo, 3, 4)
	sample := Shuffle(random.New(1, "example"), photo)
	for range 5 {
		sample, _ = marginals.Impose(context.Background(), sample)
	}
	fmt.Println("streaked:", alongColumns(sample) > 0.7)
	// Output: streaked: true
}
