package auditory

import (
	"fmt"
	"math"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/bases/spikes"
	"peel/models/numeric/vector"
	"peel/models/signal/wave"
	"peel/models/statistics/stats"
)

// closeUp is the number of samples whose waveforms are compared: 40 ms.
const closeUp = wave.Rate / 25

func inSeconds(samples int) float64 { return float64(samples) / wave.Rate }

func drawSpikegram(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	d, err := s.describe(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	code, err := s.code(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	rate := spikeRate.Of(j)
	code = s.sound.thinned(code, float64(rate))
	original := s.sound.heldOut
	rebuilt := make([]float32, len(original))
	code.AddTo(rebuilt, s.kernels, 1)

	first := min(int(moment.Of(j)*wave.Rate), len(original)-closeUp)
	end := first + closeUp
	spikegram := &figure.Figure{
		ID:       "spikegram",
		Series:   spikeDots(code, d.shapes),
		Pointers: moment.PickX(),
		X:        figure.Axis{Label: "Time", Unit: "s", Max: inSeconds(len(original))},
		Y:        frequencyAxis,
		Spans:    []figure.Span{{Name: "close-up", Lo: inSeconds(first), Hi: inSeconds(end), Ink: figure.Red}},
	}
	waveforms := closeUpPlot(original[first:end], rebuilt[first:end])

	snr := code.SNR(s.sound.energy)
	kept := 1 - math.Pow(10, -snr/10)
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"Each dot is one kernel at one time. On sound held out from learning, "+
				"%d spikes a second, against 16,000 samples, keep *{%.1f%%} of the energy (%.1f dB).",
			rate, 100*kept, snr,
		),
		Figures: figure.Column(spikegram.Weighted(1.45), waveforms),
		Sounds:  s.sound.clips(code, s.kernels),
	}, nil
}

// spikeDots places each spike by time and frequency. Dots grow with amplitude,
// in steps of 10 dB down from the first and largest spike.
func spikeDots(code spikes.Code, shapes []wave.Shape) []figure.Series {
	dots := []figure.Series{
		{Name: "fainter", Size: 0.25},
		{Name: "to −30 dB", Size: 0.4},
		{Name: "to −20 dB", Size: 0.6},
		{Name: "0 to −10 dB", Size: 0.9},
	}
	loudest := len(dots) - 1
	for _, spike := range code {
		relative := math.Abs(float64(spike.Amplitude / code[0].Amplitude))
		stepsDown := -2 * math.Log10(relative)
		stepsDown = min(max(stepsDown, 0), float64(loudest))
		class := &dots[loudest-int(stepsDown)]
		class.X = append(class.X, inSeconds(spike.Time+spikes.Length/2))
		class.Y = append(class.Y, shapes[spike.Kernel].Centre)
	}
	for i := range dots {
		dots[i] = dots[i].Styled(figure.Dots, figure.Ramp(i, len(dots)))
	}
	return dots
}

func closeUpPlot(original, rebuilt []float32) *figure.Figure {
	times := figure.Linspace(0, 1000*inSeconds(closeUp-1), closeUp)
	peak := float64(vector.MaxAbs(original))
	reach := max(1.15*peak, 0.1)
	return &figure.Figure{
		ID: "waveforms",
		X:  figure.Axis{Label: "Time in the close-up", Unit: "ms", Max: 1000 * inSeconds(closeUp)},
		Y:  figure.Axis{Label: "Pressure", Unit: "RMS", Min: -reach, Max: reach},
		Series: []figure.Series{
			{Name: "original", X: times, Y: stats.Float64s(original), Ink: figure.Plain, Size: 0.6},
			{Name: "rebuilt from spikes", X: times, Y: stats.Float64s(rebuilt), Ink: figure.Orange, Size: 0.8},
		},
	}
}
