package ganglion

import "math"

// Optics is the blur of the human eye, as the sum of two exponentials (Navarro,
// Artal & Williams 1993).
type Optics struct {
	share float64 // the weight of the fast exponential
	fast  float64 // its rate of decay, in degrees per cycle
	slow  float64 // that of the other
}

// The optics at the centre of gaze, and 30° from it.
var (
	Fovea     = Optics{share: 0.78, fast: 0.172, slow: 0.037}
	Periphery = Optics{share: 0.88, fast: 0.606, slow: 0.064}
)

// Transfer returns the fraction of a grating's contrast that reaches the cones.
func (o Optics) Transfer(f float64) float64 {
	return o.share*math.Exp(-o.fast*f) + (1-o.share)*math.Exp(-o.slow*f)
}
