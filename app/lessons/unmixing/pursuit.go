package unmixing

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat/distuv"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/histograms"
	"peel/models/bases/ica"
	"peel/models/bases/mixing"
	"peel/models/numeric/parallel"
	"peel/models/statistics/stats"
)

var unmixingAngle = lesson.NewNumber(lesson.Param{
	Name:    "angle",
	Label:   "Angle θ",
	Unit:    "degrees",
	Max:     180,
	Default: 90,
	Help:    "The direction onto which the whitened cloud is projected. Drag along the kurtosis curve.",
})

func drawPursuit(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	type key struct{}
	const gaussian = 3
	whitened, degrees, angle := s.whitened(), figure.Linspace(0, 180, 91), unmixingAngle.Of(j)
	curve, err := lesson.Derived(j, key{}, func(*lesson.Job) ([]float64, error) {
		return mixing.Pursue(whitened, degrees), nil
	})
	if err != nil {
		return lesson.Scene{}, err
	}
	j.Notef("The sources on this page are synthetic.")
	projection := mixing.Project(whitened, angle)
	kurtosis, counts := stats.Describe(projection).Kurtosis, stats.NewHistogram(projection, -reach, reach, 45)

	cloud := scatter("whitened", "Whitened mixtures", "z", whitened)
	cloud.Series = append(cloud.Series, line("", mixing.Unit(angle), figure.Line, figure.Orange))
	histogram := &figure.Figure{
		ID: "projection",
		X:  figure.Axis{Label: "Projection y", Unit: "deviations", Min: -reach, Max: reach},
		Y:  figure.Axis{Label: "Density", Max: 0.75},
		Series: []figure.Series{
			histograms.DensitySeries("projection", counts).Styled(figure.Bars, figure.Orange),
			figure.Curve(
				"Gaussian", figure.Linspace(-reach, reach, 91), distuv.UnitNormal.Prob,
			).Styled(figure.Dashed, figure.Plain),
		},
	}
	pursuit := &figure.Figure{
		ID:       "pursuit",
		Pointers: unmixingAngle.PickX(),
		X: figure.Axis{
			Label: "Angle θ",
			Unit:  "degrees",
			Max:   180,
			Ticks: figure.TicksAt("%g", 0, 45, 90, 135, 180),
		},
		Y:      figure.Axis{Label: "Kurtosis", Min: 1, Max: max(7, math.Ceil(slices.Max(curve)))},
		Series: []figure.Series{{X: degrees, Y: curve, Ink: figure.Orange}, figure.Marker(angle, kurtosis)},
		Spans:  []figure.Span{{Name: "Gaussian", Lo: gaussian, Hi: gaussian, Horizontal: true}},
	}
	best := slices.MaxFunc(curve, func(a, b float64) int {
		return cmp.Compare(math.Abs(a-gaussian), math.Abs(b-gaussian))
	})
	bestAngle, miss := degrees[slices.Index(curve, best)], 90.0
	for i, column := range s.matrix {
		source := s.pca.Inverse().Apply(column)
		at := math.Mod(source.Angle()+360, 180)
		pursuit.Spans = append(
			pursuit.Spans, figure.Span{Name: []string{"true sources", ""}[i], Lo: at, Hi: at, Ink: figure.Green},
		)
		miss = min(miss, mixing.Between(source, mixing.Unit(bestAngle)))
	}
	answer := fmt.Sprintf(
		"The one at *{%.0f°}, with kurtosis *{%.1f}; it lies %.0f° from a true source. At your angle of %.0f° the kurtosis is *{%.1f}, and a Gaussian has 3.",
		bestAngle,
		best,
		miss,
		angle,
		kurtosis,
	)
	if bothGaussian(j) {
		answer = fmt.Sprintf(
			"None: every mixture of Gaussians is Gaussian, so the kurtosis only wanders from *{%.2f} to *{%.2f}, by chance.",
			slices.Min(curve),
			slices.Max(curve),
		)
	}
	return lesson.Scene{Answer: answer, Figures: figure.Row(cloud, figure.Column(histogram, pursuit))}, nil
}

// unmixingPairs are the kinds of sources whose typical errors are compared.
var unmixingPairs = [...]lesson.Option[[2]mixing.Source]{
	lesson.Opt("unequal", "Laplace + uniform", [2]mixing.Source{mixing.Laplace, mixing.Uniform}),
	lesson.Opt("laplace", "Two Laplace", [2]mixing.Source{mixing.Laplace, mixing.Laplace}),
	lesson.Opt("gaussian", "Two Gaussian", [2]mixing.Source{mixing.Gaussian, mixing.Gaussian}),
}

// errors holds each method's error in every trial.
type errors struct{ fobi, fastICA []float64 }

// unmixingTrials repeats the experiment on new samples. Whitening makes the
// errors the same for every mixing matrix, so the sources stand for their mixtures.
func unmixingTrials(j *lesson.Job) ([]errors, error) {
	type key struct {
		seed                   uint64
		samples, fobi, fastICA int
	}
	// FastICA takes longer, so it has fewer trials.
	k := key{j.Seed(), unmixingSamples.Of(j), 101, 31}
	if j.Preview() {
		k.fobi, k.fastICA = 7, 1
	}
	return lesson.Cached(j, k, func(j *lesson.Job) (all []errors, err error) {
		for _, pair := range unmixingPairs {
			repeat := func(method ica.Method, trials int) []float64 {
				degrees, failures := make([]float64, trials), make([]error, trials)
				parallel.Each(trials, func(i int) {
					failures[i] = j.Err()
					if failures[i] == nil {
						rng := j.Rand(fmt.Sprint(pair.Name, i))
						found, err := mixing.Separate(
							j, rng, mixing.Draw(rng, k.samples, pair.Value[0], pair.Value[1]), method,
						)
						degrees[i], failures[i] = found.Error(mixing.Identity), err
					}
				})
				err = cmp.Or(err, cmp.Or(failures...))
				return degrees
			}
			all = append(all, errors{repeat(ica.FOBI, k.fobi), repeat(ica.FastICA, k.fastICA)})
		}
		return all, err
	})
}

func drawLimits(j *lesson.Job, _ *snapshot) (lesson.Scene, error) {
	const chance, offset, spread = 22.5, 0.2, 0.12
	all, err := unmixingTrials(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	j.Notef("Each dot is a new synthetic draw of %d samples; the lines are medians.", unmixingSamples.Of(j))
	var names []string
	var medians []figure.Series
	fobi, fastICA := figure.Series{Name: "FOBI", Mark: figure.Dots, Ink: figure.Red, Size: 0.7}, figure.Series{
		Name: "FastICA",
		Mark: figure.Dots,
		Ink:  figure.Green,
		Size: 0.7,
	}
	strip := func(dots *figure.Series, at float64, trials []float64) {
		for i, degrees := range trials {
			dots.X, dots.Y = append(dots.X, at+spread*(float64(2*i+1)/float64(len(trials))-1)), append(dots.Y, degrees)
		}
		median := stats.Median(trials)
		medians = append(medians, figure.Series{
			X:     []float64{at - 1.3*spread, at + 1.3*spread},
			Y:     []float64{median, median},
			Ink:   figure.Plain,
			Guide: true,
		})
	}
	for i, e := range all {
		names = append(names, unmixingPairs[i].Text)
		strip(&fobi, float64(i)-offset, e.fobi)
		strip(&fastICA, float64(i)+offset, e.fastICA)
	}
	return lesson.Scene{
		Answer: fmt.Sprintf("FOBI needs unequal kurtoses: its median error is *{%.1f°} with them, and *{%.0f°} for two Laplace sources. Two Gaussians defeat FastICA too, at *{%.0f°}.",
			stats.Median(all[0].fobi), stats.Median(all[1].fobi), stats.Median(all[2].fastICA)),
		Figures: &figure.Figure{
			ID:     "errors",
			Title:  "Errors in repeated trials",
			X:      figure.Categories("Sources", names...),
			Y:      figure.Axis{Label: "Error", Unit: "degrees", Min: -1, Max: 46},
			Series: append([]figure.Series{fobi, fastICA}, medians...),
			Spans:  []figure.Span{{Name: "guessing", Lo: chance, Hi: chance, Horizontal: true}},
		},
	}, nil
}
