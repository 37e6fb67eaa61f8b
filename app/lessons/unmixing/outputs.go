package unmixing

import (
	"peel/app/lesson"
	"peel/models/bases/mixing"
	"peel/models/statistics/stats"
)

var outputs = []lesson.Output{
	{
		Name:  "error_fastica",
		Label: "FastICA's error",
		Unit:  "degrees",
	},
	{
		Name:  "error_fobi",
		Label: "FOBI's error",
		Unit:  "degrees",
	},
	{
		Name:  "error_pca",
		Label: "PCA's error",
		Unit:  "degrees",
	},
	{
		Name:  "kurtosis",
		Label: "Kurtosis along the chosen angle",
		Scale: lesson.Log,
	},
	{
		Name:  "median_fobi_unequal",
		Label: "FOBI's median error for a Laplace and a uniform source",
		Unit:  "degrees",
	},
	{
		Name:  "median_fastica_unequal",
		Label: "FastICA's median error for a Laplace and a uniform source",
		Unit:  "degrees",
	},
	{
		Name:  "median_fobi_laplace",
		Label: "FOBI's median error for two Laplace sources",
		Unit:  "degrees",
	},
	{
		Name:  "median_fastica_laplace",
		Label: "FastICA's median error for two Laplace sources",
		Unit:  "degrees",
	},
	{
		Name:  "median_fobi_gaussian",
		Label: "FOBI's median error for two Gaussian sources",
		Unit:  "degrees",
	},
	{
		Name:  "median_fastica_gaussian",
		Label: "FastICA's median error for two Gaussian sources",
		Unit:  "degrees",
	},
	{
		Name:  "photo_correlation",
		Label: "Correlation of the worse separated photo with its original",
	},
}

func measure(j *lesson.Job, s *snapshot) (lesson.Findings, error) {
	trials, err := repeatTrials(j)
	if err != nil {
		return lesson.Findings{}, err
	}
	photos, err := s.mixPhotos(j)
	if err != nil {
		return lesson.Findings{}, err
	}
	projection := mixing.Project(s.whitened(), angle.Of(j))
	values := map[string]float64{
		"error_fastica":     s.fastICA.Error(s.truth),
		"error_fobi":        s.fobi.Error(s.truth),
		"error_pca":         s.pca.Error(s.truth),
		"kurtosis":          stats.Describe(projection).Kurtosis,
		"photo_correlation": photos.correlation,
	}
	for i, pair := range sourcePairs {
		values["median_fobi_"+pair.name] = stats.Median(trials[i].fobi)
		values["median_fastica_"+pair.name] = stats.Median(trials[i].fastICA)
	}
	return lesson.Findings{Values: values}, nil
}
