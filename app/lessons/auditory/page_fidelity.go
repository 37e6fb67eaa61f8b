package auditory

import (
	"fmt"
	"math"
	"slices"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/bases/spikes"
)

func drawFidelity(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	codes, err := s.rivals(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	rate := float64(spikeRate.Of(j))
	played := s.sound.thinned(codes.learned, rate)
	return lesson.Scene{
		Answer:  fidelityAnswer(s.sound, codes, rate),
		Figures: fidelityPlot(s.sound, codes, rate, s.codedRate(j)),
		Sounds:  s.sound.clips(played, s.kernels),
	}, nil
}

// fidelityPlot marks each code's curve at the chosen rate. The learned one ends at codedRate.
func fidelityPlot(sound *recording, codes rivals, rate, codedRate float64) *figure.Figure {
	curve := func(name string, code spikes.Code, upTo float64, ink figure.Ink) []figure.Series {
		rates := figure.Logspace(spikeRate.Min, upTo, 25)
		snr := func(rate float64) float64 { return sound.snr(code, rate) }
		return []figure.Series{
			figure.Curve(name, rates, snr).Styled(figure.Line, ink),
			figure.Marker(rate, snr(rate)).Styled(figure.Dots, ink),
		}
	}
	best := max(sound.snr(codes.learned, spikeRate.Max), sound.snr(codes.gammatone, spikeRate.Max))
	return &figure.Figure{
		ID:       "fidelity",
		Title:    "Fidelity on held-out sound",
		Pointers: spikeRate.PickX(),
		Spans:    []figure.Span{{Lo: rate, Hi: rate}},
		X: figure.Axis{
			Label: "Spike rate",
			Unit:  "spikes/s",
			Log:   true,
			Min:   spikeRate.Min,
			Max:   spikeRate.Max,
			Ticks: figure.TicksAt("%g", 50, 100, 200, 500, 1000, 2000),
		},
		Y: figure.Axis{Label: "SNR", Unit: "dB", Max: max(35, 5*math.Ceil(best/5))},
		Series: slices.Concat(
			curve("random start", codes.random, spikeRate.Max, figure.Muted),
			curve("gammatones", codes.gammatone, spikeRate.Max, figure.Green),
			curve("learned", codes.learned, codedRate, figure.Blue),
		),
	}
}

func fidelityAnswer(sound *recording, codes rivals, rate float64) string {
	learned := sound.snr(codes.learned, rate)
	gammatone := sound.snr(codes.gammatone, rate)
	random := sound.snr(codes.random, rate)
	verdict := "About as well"
	if learned > gammatone+1.5 {
		verdict = "Better"
	} else if learned < gammatone-1.5 {
		verdict = "Not as well"
	}
	return fmt.Sprintf(
		"%s: at %.0f spikes a second they reach *{%.1f dB}, "+
			"against %.1f dB for gammatones and %.1f dB for the noise that they started as.",
		verdict, rate, learned, gammatone, random,
	)
}
