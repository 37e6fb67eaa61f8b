package spectrum

import (
	"errors"
	"math"

	"gonum.org/v1/gonum/stat"

	"peel/models/numeric/vector"
)

// The power law is fitted between these frequencies, in 16 rings. Lower rings
// hold few samples; higher ones are bent by the lens, noise and resampling.
const (
	FitLow  = 1.0 / 64
	FitHigh = 1.0 / 4
)

const (
	ringsPerOctave = 4
	ringOctaves    = 12
	ringCount      = ringsPerOctave * ringOctaves
	nyquist        = 0.5
)

// ErrNoPower reports a spectrum that no power law can be fitted to.
var ErrNoPower = errors.New("the image has no contrast between 1/64 and 1/4 cycle/pixel")

// Rings sums power in quarter-octave rings up to the Nyquist frequency. Sums
// from images of any sizes can be merged.
type Rings [ringCount]struct {
	count     float64
	frequency float64
	power     float64
}

// Rings averages p over orientation.
func (p Power) Rings() *Rings {
	var rings Rings
	var upper [ringCount]float32
	for i := range upper {
		octaves := float64(i+1-ringCount) / ringsPerOctave
		upper[i] = float32(nyquist * math.Exp2(octaves))
	}
	fill := radiiOfRows(p.W, p.H)
	radius := make([]float32, p.Cols)
	both := make([]float32, p.Cols)
	for y := range p.H/2 + 1 {
		// The radius grows along a row, so each ring is one run of it.
		fill(radius, y)
		power := p.Row(y)
		rows := 1.0
		if y > 0 && 2*y < p.H { // The row of the opposite frequency has the same radii.
			vector.Add(both, power, p.Row(p.H-y))
			power = both
			rows = 2
		}
		x := 0
		if y == 0 {
			x = 1 // The mean belongs to no ring.
		}
		for i := 0; i < ringCount && x < p.Cols; {
			weight := p.multiplicity(x)
			start := x
			end := (p.W + 1) / 2 // The first and the Nyquist column have no mirror image.
			if weight == 1 {
				end = x + 1
			}
			for x < end && radius[x] < upper[i] {
				x++
			}
			if x == start {
				i++
				continue
			}
			rings[i].count += rows * weight * float64(x-start)
			rings[i].frequency += rows * weight * vector.Sum(radius[start:x])
			rings[i].power += weight * vector.Sum(power[start:x])
		}
	}
	return &rings
}

// Merge pools another image's rings into r.
func (r *Rings) Merge(other *Rings) {
	for i, ring := range other {
		r[i].count += ring.count
		r[i].frequency += ring.frequency
		r[i].power += ring.power
	}
}

// Curve returns the mean frequency and mean power of each ring that has any.
func (r *Rings) Curve() (frequency, power []float64) {
	for _, ring := range r {
		if ring.power > 0 {
			frequency = append(frequency, ring.frequency/ring.count)
			power = append(power, ring.power/ring.count)
		}
	}
	return frequency, power
}

// PowerLaw is power = Gain/f^Alpha. Amplitude falls with Alpha/2.
type PowerLaw struct {
	Gain  float64
	Alpha float64
	// Misfit is the RMS distance of the rings from the law, in decades.
	Misfit float64
}

// At returns the power at frequency f.
func (l PowerLaw) At(f float64) float64 { return l.Gain * math.Pow(f, -l.Alpha) }

// Fit fits the power law between FitLow and FitHigh.
func (r *Rings) Fit() (PowerLaw, error) {
	frequency, power := r.Curve()
	return FitPowerLaw(frequency, power, FitLow, FitHigh)
}

// FitPowerLaw fits a line to log power against log frequency from lo to hi,
// leaving out powers that are not positive.
func FitPowerLaw(frequency, power []float64, lo, hi float64) (PowerLaw, error) {
	var x, y []float64
	for i, f := range frequency {
		if f >= lo && f < hi && power[i] > 0 {
			x = append(x, math.Log10(f))
			y = append(y, math.Log10(power[i]))
		}
	}
	if len(x) < 3 {
		return PowerLaw{}, ErrNoPower
	}
	intercept, slope := stat.LinearRegression(x, y, nil, false)
	var squares float64
	for i := range x {
		miss := y[i] - intercept - slope*x[i]
		squares += miss * miss
	}
	law := PowerLaw{
		Gain:   math.Pow(10, intercept),
		Alpha:  -slope,
		Misfit: math.Sqrt(squares / float64(len(x))),
	}
	return law, nil
}
