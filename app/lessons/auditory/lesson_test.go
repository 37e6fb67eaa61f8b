package auditory

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"peel/app/input/sound"
	"peel/app/lesson"
	"peel/app/lessons/internal/trial"
	"peel/models/numeric/random"
	"peel/models/numeric/vector"
	"peel/models/signal/wave"
)

func TestLearnsGammatoneLikeKernelsFromSpeech(t *testing.T) {
	result := trial.Run(t, Lesson)
	trial.Between(t, result, "asymmetry", 1.4, 2.6)
	trial.Near(t, result, "bandwidth_over_erb", 1.3, 0.3)
	trial.Near(t, result, "bandwidth_slope", 0.33, 0.15)
}

func TestOnlyKernelsAtTheFibresFrequenciesAreComparedWithThem(t *testing.T) {
	got := nerve.compare([]wave.Shape{
		{Centre: 100, Bandwidth: 75},
		{Centre: 1000, Bandwidth: 157},
		{Centre: 1000, Bandwidth: 314},
		{Centre: 4000, Bandwidth: 1500},
	})
	if got != (likeness{compared: 3, within: 1, ratio: 1}) {
		t.Errorf("got %+v", got)
	}
}

func TestFidelityRisesWithSpikeRate(t *testing.T) {
	r := trial.Request(t, Lesson, "page=fidelity")
	snapshot := trial.SnapshotOf(t, r)
	for rate, want := range map[float64][3]float64{
		200:  {2.5, 10, 11},
		500:  {4.7, 16.2, 17},
		1000: {7.7, 21.9, 22.5},
		2000: {12.6, 28.1, 29.5},
	} {
		r.Settings = r.Settings.With("rate", lesson.Number(rate))
		drawing, err := snapshot.Draw(t.Context(), lesson.View{Request: r})
		if err != nil {
			t.Fatal(err)
		}
		// Each curve is followed by its marker.
		series := trial.FigureOf(t, drawing, "fidelity").Series
		for i := range want {
			curve, marker := series[2*i], series[2*i+1]
			got := marker.Y[0]
			if math.Abs(got-want[i]) > 1 {
				t.Errorf("%s reach %.1f dB at %g spikes/s, want %g", curve.Name, got, rate, want[i])
			}
		}
	}
}

func TestAsymmetryComesFromTheSound(t *testing.T) {
	trial.Between(t, trial.Run(t, Lesson, "sound=reversed"), "asymmetry", 0.35, 1/1.4)
	trial.Near(t, trial.MeanOverSeeds(t, Lesson, "sound=phases"), "asymmetry", 1, 0.15)
}

// soundFile writes a WAV file of a function of time, and returns its path.
func soundFile(t *testing.T, name string, seconds float64, value func(seconds float64) float64) string {
	t.Helper()
	samples := make([]float32, int(seconds*sound.Rate))
	for i := range samples {
		samples[i] = float32(value(float64(i) / sound.Rate))
	}
	path := filepath.Join(t.TempDir(), name)
	data, err := sound.WAV(samples)
	if err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func tone(hertz float64) func(float64) float64 {
	return func(at float64) float64 { return 0.5 * math.Sin(2*math.Pi*hertz*at) }
}

func TestReconstructionHasTheStatedFidelity(t *testing.T) {
	var clips [][]float32
	for _, clip := range trial.Draw(t, Lesson, "steps=50", "page=spikegram").Sounds {
		data, err := clip.WAV()
		s, decodeErr := sound.Decode(t.Context(), clip.Name, data, 10)
		if err != nil || decodeErr != nil {
			t.Fatal(err, decodeErr)
		}
		clips = append(clips, s.Samples)
	}
	rebuilt, original := clips[0], clips[1]
	residual := make([]float32, len(original))
	vector.Sub(residual, rebuilt, original)
	heard := 10 * math.Log10(vector.Dot(original, original)/vector.Dot(residual, residual))
	trial.Near(t, trial.Run(t, Lesson, "steps=50"), "snr", heard, 0.05)
}

func TestJoinsSoundsAndSkipsABadOne(t *testing.T) {
	low := soundFile(t, "low.wav", 1, tone(700))
	hush := soundFile(t, "hush.wav", 1, tone(0))
	high := soundFile(t, "high.wav", 1, tone(3000))
	r := trial.Request(t, Lesson, "steps=50", "page=spikegram", low, hush, high)
	snapshot := trial.SnapshotOf(t, r)
	if len(snapshot.Skipped) != 1 || snapshot.Skipped[0].Error() != "hush.wav is silent" {
		t.Errorf("skipped %v", snapshot.Skipped)
	}
	drawing, err := snapshot.Draw(t.Context(), lesson.View{Request: r})
	if err != nil {
		t.Fatal(err)
	}
	loudest := trial.FigureOf(t, drawing, "spikegram").Series[3].Y
	lo := slices.Min(loudest)
	hi := slices.Max(loudest)
	if math.Abs(lo-700) > 50 || math.Abs(hi-3000) > 50 {
		t.Errorf("the loudest spikes span %g to %g Hz, want the two tones", lo, hi)
	}
}

func TestRefusesWhatItCannotHear(t *testing.T) {
	click := func(at float64) float64 { return math.Exp(-1e6 * (at - 1) * (at - 1)) }
	for cause, input := range map[string]string{
		"rumble.wav is silent from 100 to 6000 Hz": soundFile(t, "rumble.wav", 2, tone(10)),
		"click.wav is too short":                   soundFile(t, "click.wav", 2, click),
		"white noise is not a sound":               "control:white",
		"made.png is not a WAV":                    trial.GreyFile(t, 4, 4, func(int, int) float64 { return 0 }),
	} {
		_, err := trial.Request(t, Lesson, input).Run(t.Context(), nil)
		if err == nil || !strings.HasPrefix(err.Error(), cause) {
			t.Errorf("got %v, want: %s", err, cause)
		}
	}
}

func TestCopesWithAwkwardSounds(t *testing.T) {
	rng := random.New(1, "awkward")
	for name, value := range map[string]func(float64) float64{
		"hum":    tone(120),
		"hiss":   func(float64) float64 { return 0.1 * rng.NormFloat64() },
		"clicks": func(at float64) float64 { return math.Exp(-5000 * math.Mod(at+0.3, 0.4)) },
	} {
		path := soundFile(t, name, 0.6, value)
		r := trial.Request(t, Lesson, "steps=50", path)
		if err := trial.Exercise(t, r, nil); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}
