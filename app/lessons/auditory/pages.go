package auditory

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/bases/spikes"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
	"peel/models/signal/wave"
	"peel/models/statistics/stats"
)

var frequencyAxis = figure.Axis{
	Label: "Frequency",
	Unit:  "Hz",
	Log:   true,
	Min:   60,
	Max:   wave.Rate / 2,
	Ticks: figure.TicksAt("%g", 100, 300, 1000, 3000),
}

// waveform returns x over its peak, at several points a sample so that high frequencies look smooth.
func waveform(x []float32, from, to float64, points int) figure.Series {
	fine := plane.Plane{W: 1, H: len(x), Pix: x}.Resize(1, points*len(x), plane.Lanczos).Pix
	y := stats.Float64s(fine)
	floats.Scale(1/float64(vector.MaxAbs(x)), y)
	return figure.Series{X: figure.Linspace(from, to, len(y)), Y: y}
}

func drawKernels(j *lesson.Job, s *auditoryKernels) (lesson.Scene, error) {
	const columns, rows = 4, spikes.Count / 4
	d, err := s.describe(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	x, y := auditoryChosen.Of(j)
	chosen := min(int(x*columns), columns-1)*rows + min(int(y*rows), rows-1)
	grid := &figure.Figure{
		ID:       "kernels",
		Title:    fmt.Sprintf("Kernels after %d steps, low to high", s.step),
		Caption:  "Each is 10 ms wide",
		Hint:     "Click one",
		Bare:     true,
		X:        figure.Axis{Max: columns},
		Y:        figure.Axis{Min: rows},
		Pointers: auditoryChosen.Pick(j),
	}
	for place, k := range d.order {
		column, row := float64(place/rows), float64(place%rows)
		line := waveform(s.kernels.Row(k), column+0.03, column+0.97, 2)
		floats.Scale(-0.46, line.Y)
		floats.AddConst(row+0.5, line.Y)
		line.Ink, line.Size, line.Guide = figure.Blue, 0.55, true
		if place == chosen {
			line.Ink = figure.Orange
		}
		grid.Series = append(grid.Series, line)
	}

	// Both are drawn about the middle of their energy.
	enlarged := func(id, title string, x []float32, shape wave.Shape, ink figure.Ink) *figure.Figure {
		from, to := -1000*shape.Middle/wave.Rate, 1000*(float64(len(x)-1)-shape.Middle)/wave.Rate
		line := waveform(x, from, to, 4).Styled(figure.Line, ink)
		line.Size = 0.7
		envelope := figure.Series{
			X:    figure.Linspace(from, to, len(x)),
			Y:    slices.Clone(shape.Envelope),
			Mark: figure.Dashed,
			Ink:  figure.Muted,
			Size: 0.6,
		}
		floats.Scale(1/float64(vector.MaxAbs(x)), envelope.Y)
		return &figure.Figure{
			ID:     id,
			Title:  title,
			Series: []figure.Series{envelope, line},
			X:      figure.Axis{Label: "Time", Unit: "ms", Min: -5, Max: 6},
			Y:      figure.Axis{Label: "Amplitude", Min: -1.4, Max: 1.4, Ticks: figure.TicksAt("%g", -1, 0, 1)},
		}
	}
	k := d.order[chosen]
	shape := d.shapes[k]
	gammatone := wave.Gammatone(shape.Centre, gammatones().Cols)
	return lesson.Scene{
		Answer: asymmetryAnswer(s.step, d),
		Figures: figure.Row(grid.Weighted(1.6), figure.Column(
			enlarged("kernel", fmt.Sprintf("Learned, %.0f Hz", shape.Centre), s.kernels.Row(k), shape, figure.Orange),
			enlarged("gammatone", "The ear's model: a gammatone", gammatone, wave.Describe(gammatone), figure.Green))),
	}, nil
}

// typical names what the medians describe.
func (d shapes) typical() string {
	if d.shapes[d.order[len(d.order)-1]].Centre <= ringing {
		return "the highest kernel"
	}
	return fmt.Sprintf("the median kernel above %d Hz", ringing)
}

func asymmetryAnswer(step int, d shapes) string {
	asymmetry := d.asymmetry
	ratio := fmt.Sprintf("%s takes *{%.2f times} as long to decay as to rise", d.typical(), asymmetry)
	switch {
	case step == 0:
		return "Learning starts from bursts of noise: " + ratio + "."
	case asymmetry > 1.3:
		return "Ones with a sharp attack and a slow decay, like the ear's filters: " + ratio + "."
	case asymmetry < 1/1.3:
		return "Ones that swell slowly and stop sharply, the reverse of the ear's filters: " + ratio + "."
	}
	return "These have no clear direction in time, unlike the ear's filters: " + ratio + "."
}

func drawSpikegram(j *lesson.Job, s *auditoryKernels) (lesson.Scene, error) {
	const closeUp = wave.Rate / 25
	rate, x := auditoryRate.Of(j), s.sound.heldOut
	d, err := s.describe(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	code, err := s.code(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	code = s.sound.thinned(code, float64(rate))
	seconds := func(samples int) float64 { return float64(samples) / wave.Rate }
	first := min(int(moment.Of(j)*wave.Rate), len(x)-closeUp)

	// Dots grow with amplitude, in steps of 10 dB down from the first and largest spike.
	dots := []figure.Series{
		{Name: "fainter", Size: 0.25},
		{Name: "to −30 dB", Size: 0.4},
		{Name: "to −20 dB", Size: 0.6},
		{Name: "0 to −10 dB", Size: 0.9},
	}
	for _, spike := range code {
		down := -2 * math.Log10(math.Abs(float64(spike.Amplitude/code[0].Amplitude)))
		class := &dots[len(dots)-1-int(min(max(down, 0), float64(len(dots)-1)))]
		class.X, class.Y = append(class.X, seconds(spike.Time+spikes.Length/2)), append(class.Y, d.shapes[spike.Kernel].Centre)
	}
	for i := range dots {
		dots[i] = dots[i].Styled(figure.Dots, figure.Ramp(i, len(dots)))
	}
	spikegram := &figure.Figure{
		ID:       "spikegram",
		Series:   dots,
		Pointers: moment.PickX(),
		X:        figure.Axis{Label: "Time", Unit: "s", Max: seconds(len(x))},
		Y:        frequencyAxis,
		Spans:    []figure.Span{{Name: "close-up", Lo: seconds(first), Hi: seconds(first + closeUp), Ink: figure.Red}},
	}

	rebuilt := make([]float32, len(x))
	code.AddTo(rebuilt, s.kernels, 1)
	times := figure.Linspace(0, 1000*seconds(closeUp-1), closeUp)
	reach := max(1.15*float64(vector.MaxAbs(x[first:][:closeUp])), 0.1)
	waveforms := &figure.Figure{
		ID: "waveforms",
		X:  figure.Axis{Label: "Time in the close-up", Unit: "ms", Max: 1000 * seconds(closeUp)},
		Y:  figure.Axis{Label: "Pressure", Unit: "RMS", Min: -reach, Max: reach},
		Series: []figure.Series{
			{Name: "original", X: times, Y: stats.Float64s(x[first:][:closeUp]), Ink: figure.Plain, Size: 0.6},
			{
				Name: "rebuilt from spikes",
				X:    times,
				Y:    stats.Float64s(rebuilt[first:][:closeUp]),
				Ink:  figure.Orange,
				Size: 0.8,
			},
		},
	}
	snr := code.SNR(s.sound.energy)
	return lesson.Scene{
		Answer: fmt.Sprintf("Each dot is one kernel at one time. On sound held out from learning, %d spikes a second, against 16,000 samples, keep *{%.1f%%} of the energy (%.1f dB).",
			rate, 100*(1-math.Pow(10, -snr/10)), snr),
		Figures: figure.Column(spikegram.Weighted(1.45), waveforms),
		Sounds:  s.sound.clips(code, s.kernels),
	}, nil
}

func drawFidelity(j *lesson.Job, s *auditoryKernels) (lesson.Scene, error) {
	r, err := s.rivals(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	rate := float64(auditoryRate.Of(j))
	best := max(s.sound.snr(r.learned, auditoryRate.Max), s.sound.snr(r.gammatone, auditoryRate.Max))
	plot := &figure.Figure{
		ID:       "fidelity",
		Title:    "Fidelity on held-out sound",
		Pointers: auditoryRate.PickX(),
		Spans:    []figure.Span{{Lo: rate, Hi: rate}},
		X: figure.Axis{
			Label: "Spike rate",
			Unit:  "spikes/s",
			Log:   true,
			Min:   auditoryRate.Min,
			Max:   auditoryRate.Max,
			Ticks: figure.TicksAt("%g", 50, 100, 200, 500, 1000, 2000),
		},
		Y: figure.Axis{Label: "SNR", Unit: "dB", Max: max(35, 5*math.Ceil(best/5))},
	}
	add := func(name string, code spikes.Code, upTo float64, ink figure.Ink) float64 {
		rates := figure.Logspace(auditoryRate.Min, upTo, 25)
		snr := func(rate float64) float64 { return s.sound.snr(code, rate) }
		plot.Series = append(
			plot.Series,
			figure.Curve(name, rates, snr).Styled(figure.Line, ink),
			figure.Marker(rate, snr(rate)).Styled(figure.Dots, ink),
		)
		return snr(rate)
	}
	random := add("random start", r.random, auditoryRate.Max, figure.Muted)
	gammatone := add("gammatones", r.gammatone, auditoryRate.Max, figure.Green)
	learned := add("learned", r.learned, s.codedRate(j), figure.Blue)
	verdict := "About as well"
	if learned > gammatone+1.5 {
		verdict = "Better"
	} else if learned < gammatone-1.5 {
		verdict = "Not as well"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf("%s: at %.0f spikes a second they reach *{%.1f dB}, against %.1f dB for gammatones and %.1f dB for the noise that they started as.",
			verdict, rate, learned, gammatone, random),
		Figures: plot,
		Sounds:  s.sound.clips(s.sound.thinned(r.learned, rate), s.kernels),
	}, nil
}

func drawBandwidth(j *lesson.Job, s *auditoryKernels) (lesson.Scene, error) {
	d, err := s.describe(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	spectra := &figure.Figure{
		ID:    "spectra",
		Title: "Every third kernel's spectrum",
		X:     frequencyAxis,
		Y:     figure.Axis{Label: "Power", Unit: "fraction of peak", Max: 1.05},
	}
	learned := figure.Series{Name: "learned kernels", Mark: figure.Dots, Ink: figure.Blue}
	for place, k := range d.order {
		shape := d.shapes[k]
		learned.X, learned.Y = append(learned.X, shape.Centre), append(learned.Y, shape.Bandwidth)
		if place%3 == 1 {
			spectra.Series = append(spectra.Series, figure.Series{
				X:    figure.Linspace(0, wave.Rate/2, len(shape.Power)),
				Y:    shape.Power,
				Ink:  figure.Ramp(place, len(d.order)),
				Size: 0.7,
			})
		}
	}
	erb := figure.Curve(
		"human ERB", figure.Logspace(frequencyAxis.Min, frequencyAxis.Max, 50), wave.ERB,
	).Styled(figure.Dashed, figure.Green)
	plot := &figure.Figure{
		ID:     "bandwidth",
		Title:  "Bandwidth",
		Series: []figure.Series{erb, learned},
		X:      frequencyAxis,
		Y: figure.Axis{
			Label: "Bandwidth",
			Unit:  "Hz",
			Log:   true,
			Min:   25,
			Max:   4000,
			Ticks: figure.TicksAt("%g", 30, 100, 300, 1000, 3000),
		},
		Spans: []figure.Span{{Name: "not in the median", Lo: frequencyAxis.Min, Hi: ringing}},
	}
	verdict := "Roughly"
	if d.overERB > 2 {
		verdict = "No"
	} else if d.overERB < 0.7 {
		verdict = "More sharply"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf("%s: %s has *{%.2f times} the ear's bandwidth. Low kernels cannot match the ear, since 10 ms allows no band much under 100 Hz.",
			verdict, d.typical(), d.overERB),
		Figures: figure.Row(spectra, plot.Weighted(1.2)),
	}, nil
}
