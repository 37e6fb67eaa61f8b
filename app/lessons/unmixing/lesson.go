// Package unmixing is the lesson "Unmixing".
package unmixing

import (
	_ "embed"
	"fmt"
	"math"
	"slices"

	"peel/app/figure"
	"peel/app/input"
	"peel/app/lesson"
	"peel/models/bases/ica"
	"peel/models/bases/mixing"
	"peel/models/numeric/matrix"
	"peel/models/statistics/stats"
)

func unmixingSource(name, label string) lesson.ChoiceParam[mixing.Source] {
	return lesson.NewChoice(lesson.Param{
		Name:  name,
		Label: label,
		Help:  "The distribution of this synthetic source. Each has variance 1.",
	},
		lesson.Opt[mixing.Source]("laplace", "Laplace (sparse)", mixing.Laplace),
		lesson.Opt[mixing.Source]("uniform", "Uniform", mixing.Uniform),
		lesson.Opt[mixing.Source]("gaussian", "Gaussian", mixing.Gaussian))
}

func unmixingColumn(number int, x, y float64) lesson.PointParam {
	return lesson.NewPoint(lesson.Param{
		Name:  fmt.Sprint("column_", number),
		Label: fmt.Sprint("Mixing column ", number),
		Min:   -reach,
		Max:   reach,
		More:  true,
		Help:  "What three deviations of this source add to the two mixtures. Drag its handle on the mixtures.",
	}, x, y)
}

const (
	// reach is where the scatter plots end.
	reach = 4.5
	// arm is the length at which columns are drawn, in deviations of their source.
	arm = 3
)

var (
	unmixingSources = [2]lesson.ChoiceParam[mixing.Source]{
		unmixingSource("source_1", "Source 1"), unmixingSource("source_2", "Source 2"),
	}
	unmixingColumns = [2]lesson.PointParam{unmixingColumn(1, 3.3, 0.6), unmixingColumn(2, 1.5, 2.7)}
	unmixingSamples = lesson.NewInt(lesson.Param{
		Name:    "samples",
		Label:   "Samples",
		Min:     200,
		Max:     10000,
		Default: 5000,
		Log:     true,
		Help:    "The number of mixed pairs from which the matrix is estimated.",
	})
)

//go:embed lesson.md
var prose string

// Lesson is the declaration.
var Lesson = lesson.Define(lesson.Spec[*snapshot]{
	Info: lesson.Info{
		ID:      "unmixing",
		Title:   "Unmixing",
		Prose:   prose,
		Medium:  input.Photo,
		Count:   lesson.One,
		MinSide: 32,
	},
	Model: []lesson.Parameter{
		unmixingSources[0],
		unmixingSources[1],
		unmixingSamples,
		unmixingColumns[0],
		unmixingColumns[1],
	},
	Compute: compute,
	Measure: measure,
	Pages: []lesson.Page[*snapshot]{
		{
			Draw: drawMixture,
			PageInfo: lesson.PageInfo{
				ID:        "mixture",
				Title:     "Mixture",
				Synthetic: true,
				Question:  "Can two sources be found from their mixtures alone?",
				Equation:  "x = A s = s_{1} a_{1} + s_{2} a_{2}",
			},
		},
		{
			Draw: drawMethods,
			PageInfo: lesson.PageInfo{
				ID:        "methods",
				Title:     "Methods",
				Synthetic: true,
				Question:  "Is uncorrelated the same as independent?",
				Equation:  "y = R Λ^{−1/2} E^{T} x:   whiten, then rotate",
			},
		},
		{
			Draw: drawPursuit,
			PageInfo: lesson.PageInfo{
				ID:        "pursuit",
				Title:     "Pursuit",
				Synthetic: true,
				Params:    []lesson.Parameter{unmixingAngle},
				Question:  "Which direction looks least Gaussian?",
				Equation:  "y = z_{1} cos θ + z_{2} sin θ,   kurtosis = mean y^{4} / (mean y^{2})^{2}",
			},
		},
		{
			Draw: drawLimits,
			PageInfo: lesson.PageInfo{
				ID:        "limits",
				Title:     "Limits",
				Synthetic: true,
				Question:  "When does unmixing fail?",
				Equation:  "FOBI: the eigenvalues of mean |z|^{2} z z^{T} are kurtosis_{i} + 1",
			},
		},
		{
			Draw: drawPhotos,
			PageInfo: lesson.PageInfo{
				ID:       "photos",
				Title:    "Photos",
				Params:   []lesson.Parameter{unmixingOther, unmixingEdges},
				Question: "Can two mixed photos be pulled apart?",
				Equation: "x = A s,   so  ∂x = A ∂s",
			},
		},
	},
})

type snapshot struct {
	photo             lesson.Image
	matrix            mixing.Matrix
	sources, mixtures matrix.Matrix
	// The estimates of the matrix.
	pca, fobi, fastICA mixing.Matrix
}

func compute(j *lesson.Job) (*snapshot, error) {
	photo, err := j.Photo()
	if err != nil {
		return nil, err
	}
	var asked mixing.Matrix
	for i, column := range unmixingColumns {
		x, y := column.Of(j)
		asked[i] = mixing.Vector{X: x, Y: y}.Times(1.0 / arm)
	}
	s := &snapshot{photo: photo, matrix: asked.Separable()}
	if s.matrix != asked {
		j.Notef("The columns are kept %d° apart and away from zero, or a source would be lost.", mixing.SmallestAngle)
	}
	s.sources = mixing.Draw(
		j.Rand("sources"), unmixingSamples.Of(j), unmixingSources[0].Of(j), unmixingSources[1].Of(j),
	)
	s.mixtures = s.matrix.Mix(s.sources)
	for estimate, method := range map[*mixing.Matrix]ica.Method{
		&s.pca:     mixing.PCA,
		&s.fobi:    ica.FOBI,
		&s.fastICA: ica.FastICA,
	} {
		if *estimate, err = mixing.Separate(j, j.Rand("start"), s.mixtures, method); err != nil {
			return nil, err
		}
	}
	return s, nil
}

func (s *snapshot) whitened() matrix.Matrix { return s.pca.Inverse().Mix(s.mixtures) }

func measure(j *lesson.Job, s *snapshot) (lesson.Findings, error) {
	values := map[string]float64{
		"error_pca":     s.pca.Error(s.matrix),
		"error_fobi":    s.fobi.Error(s.matrix),
		"error_fastica": s.fastICA.Error(s.matrix),
		"kurtosis":      stats.Describe(mixing.Project(s.whitened(), unmixingAngle.Of(j))).Kurtosis,
	}
	trials, err := unmixingTrials(j)
	if err != nil {
		return lesson.Findings{}, err
	}
	for i, pair := range unmixingPairs {
		values["median_fobi_"+pair.Name], values["median_fastica_"+pair.Name] = stats.Median(trials[i].fobi), stats.Median(trials[i].fastICA)
	}
	photos, err := s.mixPhotos(j)
	values["photo_correlation"] = photos.correlation
	return lesson.Findings{Values: values}, err
}

// scatter plots pairs on square axes named by a symbol.
func scatter(id, title, symbol string, pairs matrix.Matrix) *figure.Figure {
	axis := func(number int) figure.Axis {
		return figure.Axis{Label: fmt.Sprintf("%s_{%d}", symbol, number), Min: -reach, Max: reach}
	}
	columns := pairs.Transposed()
	return &figure.Figure{
		ID:     id,
		Title:  title,
		Aspect: 1,
		X:      axis(1),
		Y:      axis(2),
		Series: []figure.Series{
			{X: stats.Float64s(columns.Row(0)), Y: stats.Float64s(columns.Row(1)), Mark: figure.Cloud, Ink: figure.Sky},
		},
	}
}

// line returns the line through the origin along v, long enough to cross any plot.
func line(name string, v mixing.Vector, mark figure.Mark, ink figure.Ink) figure.Series {
	end := v.Times(1.5 * reach / v.Length())
	return figure.Series{
		Name: name,
		X:    []float64{-end.X, end.X},
		Y:    []float64{-end.Y, end.Y},
		Mark: mark,
		Ink:  ink,
		Size: 0.8,
	}
}

// axes draws both of an estimate's axes, under one name.
func axes(name string, a mixing.Matrix, mark figure.Mark, ink figure.Ink) []figure.Series {
	return []figure.Series{line(name+" axes", a[0], mark, ink), line("", a[1], mark, ink)}
}

// unmixingArrows draws where the two sources point.
func unmixingArrows(a mixing.Matrix) (arrows []figure.Series) {
	for _, column := range a {
		tip := column.Times(arm)
		arrows = append(arrows, figure.Series{
			X:     []float64{0, tip.X},
			Y:     []float64{0, tip.Y},
			Mark:  figure.Arrow,
			Ink:   figure.Plain,
			Guide: true,
		})
	}
	return arrows
}

// handles draws the true columns, and lets the pointer move them.
func (s *snapshot) handles(j *lesson.Job, f *figure.Figure) {
	for i, column := range s.matrix {
		tip := column.Times(arm)
		f.Series = append(
			f.Series,
			figure.Series{
				X:     []float64{tip.X},
				Y:     []float64{tip.Y},
				Mark:  figure.Dots,
				Ink:   figure.Orange,
				Size:  2.6,
				Guide: true,
			},
		)
		f.Pointers = append(f.Pointers, unmixingColumns[i].Pick(j)...)
		f.Labels = append(f.Labels, figure.Label{
			X:    tip.X,
			Y:    tip.Y,
			Text: fmt.Sprintf("a_{%d}", i+1),
			Ink:  figure.Plain,
			Lift: math.Copysign(1.4, reach-1-tip.Y),
		})
	}
	f.Series = append(f.Series, unmixingArrows(s.matrix)...)
}

// mixturePlot shows the mixtures with PCA's axes, FastICA's and any others.
func (s *snapshot) mixturePlot(j *lesson.Job, others ...figure.Series) *figure.Figure {
	f := scatter("mixtures", "Mixtures", "x", s.mixtures)
	f.Hint = "Drag the arrows"
	f.Series = slices.Concat(
		f.Series,
		axes("PCA", s.pca, figure.Dashed, figure.Pink),
		others,
		axes("FastICA", s.fastICA, figure.Line, figure.Green),
	)
	s.handles(j, f)
	return f
}

func bothGaussian(j *lesson.Job) bool {
	return unmixingSources[0].Chosen(j).Name == "gaussian" && unmixingSources[1].Chosen(j).Name == "gaussian"
}

const synthetic = "The sources on this page are synthetic. An error of 45° leaves them evenly mixed."

func drawMixture(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	j.Notef(synthetic)
	sources := scatter("sources", "Independent sources", "s", s.sources)
	byICA, byPCA := s.fastICA.Error(s.matrix), s.pca.Error(s.matrix)
	answer := fmt.Sprintf(
		"Yes: FastICA follows the shape of the cloud and recovers them to within *{%.1f°}. PCA sees only its spread, and leaves them turned by *{%.0f°}.",
		byICA,
		byPCA,
	)
	switch {
	case bothGaussian(j):
		answer = fmt.Sprintf(
			"Not two Gaussians: their cloud is an ellipse, which endless pairs of axes explain equally well. FastICA's error of *{%.0f°} is a matter of luck.",
			byICA,
		)
	case byICA > 10:
		answer = fmt.Sprintf(
			"Not from these samples: FastICA leaves them turned by *{%.0f°}, and PCA by *{%.0f°}. More samples would help.",
			byICA,
			byPCA,
		)
	}
	return lesson.Scene{Answer: answer, Figures: figure.Row(sources, s.mixturePlot(j))}, nil
}

func drawMethods(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	j.Notef(synthetic)
	recovered := func(id, name string, estimate mixing.Matrix) *figure.Figure {
		unmix := estimate.Aligned(s.matrix).Inverse()
		f := scatter(id, fmt.Sprintf("%s: off by %.1f°", name, estimate.Error(s.matrix)), "y", unmix.Mix(s.mixtures))
		f.Series = append(
			f.Series, unmixingArrows(mixing.Matrix{unmix.Apply(s.matrix[0]), unmix.Apply(s.matrix[1])})...,
		)
		return f
	}
	mixtures := s.mixturePlot(j, axes("FOBI", s.fobi, figure.Dashed, figure.Red)...)
	verdict := "No: every rotation of a whitened cloud is uncorrelated"
	if bothGaussian(j) {
		verdict = "For Gaussians it is, so no rotation is better than another"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf("%s. PCA leaves the sources turned by *{%.1f°}, FOBI by *{%.1f°} and FastICA by *{%.1f°}.",
			verdict, s.pca.Error(s.matrix), s.fobi.Error(s.matrix), s.fastICA.Error(s.matrix)),
		Figures: figure.Row(mixtures, figure.Column(
			figure.Row(
				recovered("by_pca", "PCA", s.pca), recovered("by_fobi", "FOBI", s.fobi),
			), recovered("by_fastica", "FastICA", s.fastICA))),
	}, nil
}
