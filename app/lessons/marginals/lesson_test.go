package marginals

import (
	"math"
	"testing"

	"peel/app/figure"
	"peel/app/lessons/internal/trial"
	"peel/models/numeric/random"
)

func TestTheControlsAreGaussianAndAPhotoIsNot(t *testing.T) {
	for _, control := range []string{"control:white", "control:pink", "control:phases"} {
		result := trial.Run(t, Lesson, control)
		trial.Near(t, result, "kurtosis", 3, 0.15)
		trial.Near(t, result, "exponent", 2, 0.1)
		trial.Says(t, "Here they are", Lesson, control)
	}
	trial.Says(t, "No: most are near zero", Lesson)
}

func TestPoolingTwoContrastsOfNoiseMakesAScaleMixture(t *testing.T) {
	rng := random.New(1, "contrasts")
	noise := func(deviation float64) string {
		return trial.GreyFile(t, 400, 400, func(int, int) float64 {
			return 0.5 + deviation*rng.NormFloat64()
		})
	}
	faint := noise(0.03)
	strong := noise(0.09)
	result := trial.Run(t, Lesson, faint, strong)
	// Variances of 1 and 9 give 3·mean(v²)/mean(v)².
	trial.Near(t, result, "kurtosis", 3*41.0/25, 0.2)
}

func TestScaleAndOrientationChooseTheBand(t *testing.T) {
	// These stripes are turned 45° anticlockwise, and 16 pixels apart.
	file := trial.GreyFile(t, 300, 300, func(x, y int) float64 {
		return 0.5 + 0.4*math.Cos(2*math.Pi*float64(x-y)/(16*math.Sqrt2))
	})
	matched := trial.Run(t, Lesson, file, "scale=2", "orientation=1")
	trial.Near(t, matched, "deviation", 0.4/math.Sqrt2, 0.003)
	trial.Near(t, matched, "kurtosis", 1.5, 0.03)

	crossed := trial.Run(t, Lesson, file, "scale=2", "orientation=3")
	trial.Between(t, crossed, "deviation", 0, 0.003)
}

func TestAScaleTooCoarseForThePhotoIsLoweredWithANote(t *testing.T) {
	result := trial.Run(t, Lesson, "region=0.3,0.4,0.2,0.2", "scale=3")
	if !trial.Noted(result, "scale is 2, not 3") {
		t.Errorf("the notes are %q", result.Notes)
	}
	scales := result.Arrays["kurtoses"].Rows
	if scales != 3 {
		t.Errorf("got %d scales, want 3", scales)
	}
}

func TestAFitThatIsNoResultSaysSo(t *testing.T) {
	grating := trial.GreyFile(t, 256, 256, func(x, _ int) float64 { return 0.5 + 0.4*math.Cos(0.77*float64(x)) })
	trial.Says(t, "limit of its range", Lesson, grating)

	// One small, strong patch in faint noise has tails that no single exponent reaches.
	rng := random.New(1, "patch")
	patch := trial.GreyFile(t, 512, 512, func(x, y int) float64 {
		if x/48 == 4 && y/48 == 4 {
			return 0.5 + 0.1*rng.NormFloat64()
		}
		return 0.5 + 0.01*rng.NormFloat64()
	})
	trial.Says(t, "misses the tails", Lesson, patch)
	trial.Says(t, "fitted exponent", Lesson)
}

func TestWhereLikelihoodMissesTheTailsTheCurveOfTheSameKurtosisFollowsThem(t *testing.T) {
	plot := trial.FigureOf(t, trial.Draw(t, Lesson, "builtin:dogs"), "histogram")
	if len(plot.Series) != 4 {
		t.Fatalf("the plot has %d series, want 4", len(plot.Series))
	}
	// tail returns a density's share from 5 to 10 deviations out.
	tail := func(s figure.Series) (share float64) {
		for i, x := range s.X {
			if math.Abs(x) > 5 {
				share += s.Y[i] * (s.X[1] - s.X[0])
			}
		}
		return share
	}
	ratio := tail(plot.Series[2]) / tail(plot.Series[0])
	if ratio < 0.5 || ratio > 2 {
		t.Errorf("%s has %.2f times the measured tails", plot.Series[2].Name, ratio)
	}
	trial.Says(t, "follows them", Lesson, "builtin:dogs")
}
