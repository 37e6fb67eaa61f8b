package bases

import (
	"testing"

	"peel/models/signal/gabor"
)

func TestShadingAndNoiseAreNoEdges(t *testing.T) {
	stripes := gabor.Gabor{Frequency: 0.25, Width: 1.5, Length: 2}
	edge := gabor.Gabor{Frequency: 0.02, Width: 1, Length: 5}
	shading := gabor.Gabor{Frequency: 0.02, Width: 5, Length: 6}
	v := View{Fits: []gabor.Fit{
		{Gabor: stripes, R2: 0.9},
		{Gabor: edge, R2: 0.9},
		{Gabor: shading, R2: 0.9},
		{Gabor: stripes, R2: 0.3},
	}}
	if v.Edges() != 2 {
		t.Errorf("counted %d edges, want the first two", v.Edges())
	}
}
