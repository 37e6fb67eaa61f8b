package circuit

import (
	"cmp"
	"math"

	"peel/models/numeric/curve"
)

// LGNRate is the number of steps that the LGN model takes each second, by default.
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
type LGN struct {
	LuminanceControl bool
	ContrastControl  bool
	// StepsPerSecond is the rate of the simulation. Zero means LGNRate.
	StepsPerSecond int
}

func (l LGN) rate() float64 { return float64(cmp.Or(l.StepsPerSecond, LGNRate)) }

// Trace is the response v and the two conductances at each step.
type Trace struct {
	Response             []float64
	LuminanceConductance []float64
	ContrastConductance  []float64
}

// Run simulates the cell on a luminance for each step, starting adapted to the first.
func (l LGN) Run(luminance []float64) Trace {
	const (
		fixedLuminance = 32
		halfContrast   = 0.05
		exponent       = 0.315
	)
	local := RC{C: 0.2, V: fixedLuminance}
	if l.LuminanceControl {
		local.V = luminance[0]
	}
	adapted := luminance[0] / (local.V + 1)
	luminanceStage := RC{C: 0.3, V: adapted}
	level := RC{C: 0.1, V: adapted}
	energy := RC{C: 0.1}
	contrastStage := RC{C: 0.04}

	dt := 1 / l.rate()
	trace := Trace{
		Response:             make([]float64, len(luminance)),
		LuminanceConductance: make([]float64, len(luminance)),
		ContrastConductance:  make([]float64, len(luminance)),
	}
	for i, s := range luminance {
		if l.LuminanceControl {
			local.Step(s, 1, dt)
		}
		luminanceConductance := local.V + 1
		a := luminanceStage.Step(s, luminanceConductance, dt)
		b := a - level.Step(a, 1, dt)

		contrastConductance := 1.0
		if l.ContrastControl {
			e := energy.Step(b*b, 1, dt)
			contrastConductance = math.Pow(1+2*e/(halfContrast*halfContrast), exponent)
		}
		trace.Response[i] = contrastStage.Step(b, contrastConductance, dt)
		trace.LuminanceConductance[i] = luminanceConductance
		trace.ContrastConductance[i] = contrastConductance
	}
	return trace
}

// Flicker is the luminance L·(1 + c·sin 2πft).
type Flicker struct {
	Luminance float64 // in cd/m²
	Contrast  float64
	Frequency float64 // in Hz
}

// AppendFlicker adds so many of the cell's steps of a flicker to a stimulus, in phase with its start.
func (l LGN) AppendFlicker(luminance []float64, f Flicker, steps int) []float64 {
	rate := l.rate()
	for range steps {
		t := float64(len(luminance)) / rate
		wave := math.Sin(2 * math.Pi * f.Frequency * t)
		luminance = append(luminance, f.Luminance*(1+f.Contrast*wave))
	}
	return luminance
}

// Transfer is a steady response to flicker.
type Transfer struct {
	// Gain is its amplitude per unit contrast.
	Gain float64
	// Phase is in degrees, and negative if the response lags.
	Phase float64
}

// Transfer measures the response to a flicker, over about a second after it has adapted for two.
func (l LGN) Transfer(f Flicker) Transfer {
	rate := l.rate()
	cycles := math.Ceil(f.Frequency)
	// These two are numbers of steps.
	adapting := 2 * rate
	measuring := math.Round(cycles / f.Frequency * rate)

	stimulus := l.AppendFlicker(nil, f, int(adapting+measuring))
	steady := l.Run(stimulus).Response[int(adapting):]
	harmonic := curve.HarmonicAt(steady, f.Frequency/rate)
	stimulusLag := 90 - 360*f.Frequency*adapting/rate
	return Transfer{
		Gain:  harmonic.Amplitude / f.Contrast,
		Phase: math.Remainder(stimulusLag-harmonic.Lag, 360),
	}
}
