package spectrum

import (
	"fmt"
	"math"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/histograms"
	"peel/app/lessons/internal/wording"
	"peel/models/signal/spectrum"
	"peel/models/statistics/stats"
)

func drawWhiten(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	amount := whitening.Of(j)
	flattened := spectrum.Whiten(s.photo.Plane, amount*s.law.Alpha)
	contrast := stats.Describe(s.photo.Pix).Deviation()
	flattened.Pix = stats.Standardize(flattened.Pix, 0, contrast)
	whitened, err := fit(j, "whitened", flattened)
	if err != nil {
		return lesson.Scene{}, err
	}

	kurtosis := stats.Describe(flattened.Pix).Kurtosis
	verdict := "edges stand out, so the spectrum was not the whole story"
	switch {
	case kurtosis <= histograms.GaussianKurtosis:
		verdict = "nothing stands out from Gaussian values"
	case math.Abs(whitened.alpha) > 0.5 && amount < 1:
		verdict = "the spectrum is not flat yet"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"With the slope at *{α = %s}, the pixels have kurtosis *{%.1f} (a Gaussian has 3): %s.",
			wording.TwoDecimals(whitened.alpha), kurtosis, verdict,
		),
		Figures: figure.Row(
			figure.SignedPicture("whitened", "Whitened", whitened.picture),
			ringPlot("whitened_rings", s.ringSeries(), whitened.rings),
		),
	}, nil
}
