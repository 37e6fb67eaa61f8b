package circuit

import (
	"math"

	"peel/models/numeric/curve"
)

// LGNRate is the number of steps that the LGN model takes each second.
const LGNRate = 1000

// LGN is a relay cell watching a flickering spot, reduced from Mante, Bonin &
// Carandini (2008) to its two gain controls. For luminance s in cd/m², and
// writing RC(input; g, C):
//
//	M = RC(s; 1, 0.2)                            local luminance
//	a = RC(s; M + 1, 0.3)                        luminance gain control
//	b = a − RC(a; 1, 0.1)                        the steady level is removed
//	e = RC(b²; 1, 0.1)                           local contrast energy
//	v = RC(b; (1 + 2e/0.05²)^0.315, 0.04)        contrast gain control
//
// A control that is off has a fixed conductance: that for 32 cd/m², or for no contrast.
type LGN struct{ LuminanceControl, ContrastControl bool }

// Trace is the response v and the two conductances at each step.
type Trace struct{ Response, LuminanceConductance, ContrastConductance []float64 }

// Run simulates the cell, starting adapted to the first luminance.
func (l LGN) Run(luminance []float64) Trace {
	const dt, fixedLuminance, halfContrast, exponent = 1.0 / LGNRate, 32, 0.05, 0.315
	local := RC{C: 0.2, V: fixedLuminance}
	if l.LuminanceControl {
		local.V = luminance[0]
	}
	adapted := luminance[0] / (local.V + 1)
	first, level, energy, second := RC{C: 0.3, V: adapted}, RC{C: 0.1, V: adapted}, RC{C: 0.1}, RC{C: 0.04}

	n := len(luminance)
	trace := Trace{make([]float64, n), make([]float64, n), make([]float64, n)}
	for i, s := range luminance {
		if l.LuminanceControl {
			local.Step(s, 1, dt)
		}
		a := first.Step(s, local.V+1, dt)
		b := a - level.Step(a, 1, dt)
		g := 1.0
		if l.ContrastControl {
			g = math.Pow(1+2*energy.Step(b*b, 1, dt)/(halfContrast*halfContrast), exponent)
		}
		trace.Response[i], trace.LuminanceConductance[i], trace.ContrastConductance[i] = second.Step(b, g, dt), local.V+1, g
	}
	return trace
}

// Flicker is the luminance L·(1 + c·sin 2πft), in cd/m² and Hz.
type Flicker struct{ Luminance, Contrast, Frequency float64 }

// Append adds n steps of the flicker to a stimulus, in phase with its start.
func (f Flicker) Append(luminance []float64, n int) []float64 {
	for range n {
		t := float64(len(luminance)) / LGNRate
		luminance = append(luminance, f.Luminance*(1+f.Contrast*math.Sin(2*math.Pi*f.Frequency*t)))
	}
	return luminance
}

// Transfer is a steady response to flicker: its amplitude per unit contrast,
// and its phase in degrees, which is negative if it lags.
type Transfer struct{ Gain, Phase float64 }

// Transfer measures the response to a flicker, over about a second after it has adapted for two.
func (l LGN) Transfer(f Flicker) Transfer {
	const adapting = 2 * LGNRate
	steps := int(math.Round(math.Ceil(f.Frequency) / f.Frequency * LGNRate))
	response := l.Run(f.Append(nil, adapting+steps)).Response
	h := curve.HarmonicAt(response[adapting:], f.Frequency/LGNRate)
	stimulusLag := 90 - 360*f.Frequency*adapting/LGNRate
	return Transfer{h.Amplitude / f.Contrast, math.Remainder(stimulusLag-h.Lag, 360)}
}
