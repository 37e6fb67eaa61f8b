package unmixing

import (
	"fmt"

	"peel/app/figure"
	"peel/app/lesson"
)

func drawMixture(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	j.Notef(syntheticNote)
	sources := scatter("sources", "Independent sources", "s", s.sources)
	mixtures := s.mixturePlot(j, "mixtures")
	return lesson.Scene{
		Answer:  mixtureAnswer(j, s),
		Figures: figure.Row(sources, mixtures),
	}, nil
}

func mixtureAnswer(j *lesson.Job, s *snapshot) string {
	byICA := s.fastICA.Error(s.truth)
	byPCA := s.pca.Error(s.truth)
	switch {
	case bothGaussian(j):
		return fmt.Sprintf(
			"Not two Gaussians: their cloud is an ellipse, which endless pairs of axes explain equally well. "+
				"FastICA's error of *{%.0f°} is a matter of luck.",
			byICA,
		)
	case byICA > 10:
		return fmt.Sprintf(
			"Not from these samples: FastICA leaves them turned by *{%.0f°}, and PCA by *{%.0f°}. "+
				"More samples would help.",
			byICA, byPCA,
		)
	}
	return fmt.Sprintf(
		"Yes: FastICA follows the shape of the cloud and recovers them to within *{%.1f°}. "+
			"PCA sees only its spread, and leaves them turned by *{%.0f°}.",
		byICA, byPCA,
	)
}
