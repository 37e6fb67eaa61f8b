// Package shapes compares populations of receptive fields in Ringach's (2002)
// plane: the width and the length of each envelope, in periods of its stripes.
package shapes

import "math"

// Cloud is a population, with a width in NX and a length in NY for each field.
type Cloud struct {
	NX []float64
	NY []float64
}

// BlobSize is the width and the length, in periods, under which a field has a single lobe.
const BlobSize = 0.3

// Blobs returns the share of the fields that are round blobs: smaller than
// BlobSize each way, and less than twice as long as wide. The second test keeps
// out long single edges, whose fits also land near the origin.
func (c Cloud) Blobs() float64 {
	var count float64
	for i, nx := range c.NX {
		ny := c.NY[i]
		if nx < BlobSize && ny < BlobSize && ny < 2*nx {
			count++
		}
	}
	return count / float64(len(c.NX))
}

// Distance returns the energy distance 2⟨|a − b|⟩ − ⟨|a − a′|⟩ − ⟨|b − b′|⟩, in
// periods (Székely & Rizzo 2013). It is 0 only if the clouds are the same.
func Distance(a, b Cloud) float64 { return 2*meanGap(a, b) - meanGap(a, a) - meanGap(b, b) }

// Chance returns the Distance to expect between c and n more fields from the same population.
func (c Cloud) Chance(n int) float64 {
	size := float64(len(c.NX))
	unbiased := meanGap(c, c) * size / (size - 1)
	return unbiased * (1/size + 1/float64(n))
}

func meanGap(a, b Cloud) float64 {
	var sum float64
	for i := range a.NX {
		for k := range b.NX {
			dx := a.NX[i] - b.NX[k]
			dy := a.NY[i] - b.NY[k]
			sum += math.Sqrt(dx*dx + dy*dy)
		}
	}
	return sum / float64(len(a.NX)*len(b.NX))
}
