package unmixing

import (
	"fmt"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/bases/mixing"
)

func drawMethods(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	j.Notef(syntheticNote)
	fobiAxes := axes("FOBI", s.fobi, figure.Dashed, figure.Red)
	mixtures := s.mixturePlot(j, "methods-mixtures", fobiAxes...)
	byPCA := s.recoveredPlot("by_pca", "PCA", s.pca)
	byFOBI := s.recoveredPlot("by_fobi", "FOBI", s.fobi)
	byFastICA := s.recoveredPlot("by_fastica", "FastICA", s.fastICA)
	recovered := figure.Column(figure.Row(byPCA, byFOBI), byFastICA)

	verdict := "No: every rotation of a whitened cloud is uncorrelated"
	if bothGaussian(j) {
		verdict = "For Gaussians it is, so no rotation is better than another"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"%s. PCA leaves the sources turned by *{%.1f°}, FOBI by *{%.1f°} and FastICA by *{%.1f°}.",
			verdict, s.pca.Error(s.truth), s.fobi.Error(s.truth), s.fastICA.Error(s.truth),
		),
		Figures: figure.Row(mixtures, recovered),
	}, nil
}

// recoveredPlot shows the mixtures unmixed by an estimate, and where the true sources then point.
func (s *snapshot) recoveredPlot(id, name string, estimate mixing.Matrix) *figure.Figure {
	unmix := estimate.Aligned(s.truth).Inverse()
	title := fmt.Sprintf("%s: off by %.1f°", name, estimate.Error(s.truth))
	plot := scatter(id, title, "y", unmix.Mix(s.mixtures))
	sources := mixing.Matrix{unmix.Apply(s.truth[0]), unmix.Apply(s.truth[1])}
	plot.Series = append(plot.Series, arrows(sources)...)
	return plot
}
