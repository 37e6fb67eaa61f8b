package spectrum

import (
	"fmt"
	"math"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/histograms"
	"peel/app/lessons/internal/pictures"
	"peel/app/lessons/internal/subbands"
	"peel/app/lessons/internal/wording"
	"peel/models/numeric/vector"
	"peel/models/signal/spectrum"
	"peel/models/statistics/stats"
)

func drawWhiten(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	amount := whitening.Of(j)
	// The step at the edge of what is left out would be the strongest edge of all.
	const reach = 8
	flattened := s.scene.Kept.Clear(reach).On(spectrum.Whiten(s.scene.Plane, amount*s.law.Alpha))
	contrast := stats.Describe(s.scene.Values()).Deviation()
	moments := stats.Describe(flattened.Values())
	gain := contrast / max(moments.Deviation(), subbands.Silence)
	vector.Affine(flattened.Pix, flattened.Pix, float32(gain), float32(-gain*moments.Mean))
	whitened, err := fit(j, "whitened", flattened)
	if err != nil {
		return lesson.Scene{}, err
	}

	kurtosis := moments.Kurtosis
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
			pictures.Hatched(figure.SignedPicture("whitened", "Whitened", flattened.Plane), flattened.Kept),
			ringPlot("whitened_rings", s.ringSeries(), whitened.rings),
		),
	}, nil
}
