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
)

func TestAuditoryLearnsGammatoneLikeKernelsFromSpeech(t *testing.T) {
	result := trial.Run(t, Lesson)
	trial.Between(t, result, "asymmetry", 1.4, 2.6)
	trial.Near(t, result, "bandwidth_over_erb", 1.3, 0.3)
	trial.Near(t, result, "bandwidth_slope", 0.33, 0.15)
}

func TestAuditoryFidelityRisesWithSpikeRate(t *testing.T) {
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
		for i, pair := range slices.Collect(slices.Chunk(trial.FigureOf(t, drawing, "fidelity").Series, 2)) {
			got := pair[1].Y[0]
			if math.Abs(got-want[i]) > 1 {
				t.Errorf("%s reach %.1f dB at %g spikes/s, want %g", pair[0].Name, got, rate, want[i])
			}
		}
	}
}

func TestAuditoryAsymmetryComesFromTheSound(t *testing.T) {
	trial.Between(t, trial.Run(t, Lesson, "sound=reversed"), "asymmetry", 0.35, 1/1.4)
	trial.Near(t, trial.MeanOverSeeds(t, Lesson, "sound=phases"), "asymmetry", 1, 0.15)
}

func file(t *testing.T, name string, seconds float64, value func(seconds float64) float64) string {
	t.Helper()
	samples := make([]float32, int(seconds*sound.Rate))
	for i := range samples {
		samples[i] = float32(value(float64(i) / sound.Rate))
	}
	path := filepath.Join(t.TempDir(), name)
	data, err := sound.WAV(samples)
	if err != nil || os.WriteFile(path, data, 0o600) != nil {
		t.Fatal("cannot write the test sound:", err)
	}
	return path
}

func tone(hertz float64) func(float64) float64 {
	return func(at float64) float64 { return 0.5 * math.Sin(2*math.Pi*hertz*at) }
}

func TestAuditoryReconstructionHasTheStatedFidelity(t *testing.T) {
	var clips [][]float32
	for _, clip := range trial.Draw(t, Lesson, "steps=50", "page=spikegram").Sounds {
		data, err := clip.WAV()
		s, decodeErr := sound.Decode(t.Context(), clip.Name, data, 10)
		if err != nil || decodeErr != nil {
			t.Fatal(err, decodeErr)
		}
		clips = append(clips, s.Samples)
	}
	residual, original := clips[0], clips[1]
	vector.Sub(residual, residual, original)
	trial.Near(
		t,
		trial.Run(t, Lesson, "steps=50"),
		"snr",
		10*math.Log10(vector.Dot(original, original)/vector.Dot(residual, residual)),
		0.05,
	)
}

func TestAuditoryJoinsSoundsAndSkipsABadOne(t *testing.T) {
	r := trial.Request(t, Lesson, "steps=50", "page=spikegram",
		file(t, "low.wav", 1, tone(700)), file(t, "hush.wav", 1, tone(0)), file(t, "high.wav", 1, tone(3000)))
	snapshot := trial.SnapshotOf(t, r)
	if len(snapshot.Skipped) != 1 || snapshot.Skipped[0].Error() != "hush.wav is silent" {
		t.Errorf("skipped %v", snapshot.Skipped)
	}
	drawing, err := snapshot.Draw(t.Context(), lesson.View{Request: r})
	if err != nil {
		t.Fatal(err)
	}
	loudest := trial.FigureOf(t, drawing, "spikegram").Series[3].Y
	lo, hi := slices.Min(loudest), slices.Max(loudest)
	if math.Abs(lo-700) > 50 || math.Abs(hi-3000) > 50 {
		t.Errorf("the loudest spikes span %g to %g Hz, want the two tones", lo, hi)
	}
}

func TestAuditoryRefusesWhatItCannotHear(t *testing.T) {
	click := func(at float64) float64 { return math.Exp(-1e6 * (at - 1) * (at - 1)) }
	for cause, input := range map[string]string{
		"rumble.wav is silent from 100 to 6000 Hz": file(t, "rumble.wav", 2, tone(10)),
		"click.wav is too short":                   file(t, "click.wav", 2, click),
		"white noise is not a sound":               "control:white",
		"made.png is not a WAV":                    trial.GreyFile(t, 4, 4, func(int, int) float64 { return 0 }),
	} {
		_, err := trial.Request(t, Lesson, input).Run(t.Context(), nil)
		if err == nil || !strings.HasPrefix(err.Error(), cause) {
			t.Errorf("got %v, want: %s", err, cause)
		}
	}
}

func TestAuditoryCopesWithAwkwardSounds(t *testing.T) {
	rng := random.New(1, "awkward")
	for name, value := range map[string]func(float64) float64{
		"hum":    tone(120),
		"hiss":   func(float64) float64 { return 0.1 * rng.NormFloat64() },
		"clicks": func(at float64) float64 { return math.Exp(-5000 * math.Mod(at+0.3, 0.4)) },
	} {
		if err := trial.Exercise(t, trial.Request(t, Lesson, "steps=50", file(t, name, 0.6, value)), nil); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}
