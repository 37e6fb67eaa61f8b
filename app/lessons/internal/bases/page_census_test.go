package bases

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/floats"

	"peel/models/numeric/matrix"
	"peel/models/signal/gabor"
)

func TestCensusCountsAChequerboard(t *testing.T) {
	const side = 12
	chequers := gabor.Gabor{X: 5, Y: 5, Angle: math.Pi / 4, Frequency: math.Sqrt2 / 2, Width: 2, Length: 2.5, Even: 1}
	fits, err := gabor.FitAll(t.Context(), matrix.View(1, side*side, chequers.Image(side).Pix), side)
	if err != nil {
		t.Fatal(err)
	}
	counts := View{Fits: fits}.census().frequencyPlot().Series[0].Y
	if floats.Sum(counts) != 1 || counts[len(counts)-1] != 1 {
		t.Errorf("a fit of %.2f cycles/pixel gives the counts %v", fits[0].Frequency, counts)
	}
}
