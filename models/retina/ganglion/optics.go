package ganglion

import "math"

// Optics is the blur of the human eye, as the sum of two exponentials (Navarro,
// Artal & Williams 1993).
type Optics struct{ share, fast, slow float64 }

// The optics at the centre of gaze, and 30° from it.
var (
	Fovea     = Optics{0.78, 0.172, 0.037}
	Periphery = Optics{0.88, 0.606, 0.064}
)

// Transfer returns the fraction of a grating's contrast that reaches the cones.
func (o Optics) Transfer(f float64) float64 {
	return o.share*math.Exp(-o.fast*f) + (1-o.share)*math.Exp(-o.slow*f)
}
