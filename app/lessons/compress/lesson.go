// Package compress is the lesson "Compress".
package compress

import (
	_ "embed"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"peel/app/figure"
	"peel/app/input"
	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
	"peel/models/numeric/matrix"
	"peel/models/numeric/parallel"
	"peel/models/statistics/pca"
	"peel/models/statistics/stats"
	"peel/models/uses/codec"
)

// The bases.
const (
	pixels = iota
	compressDCT
	compressPCA
	bases
)

var (
	compressRate = lesson.NewNumber(lesson.Param{
		Name:    "rate",
		Label:   "Rate",
		Unit:    "bits/pixel",
		Min:     0.05,
		Max:     4,
		Default: 1,
		Log:     true,
		Help:    "The bits to spend. Each basis gets the quantiser step that comes closest.",
	})
	compressBasis = lesson.NewChoice(lesson.Param{
		Name:    "basis",
		Label:   "Basis",
		Default: compressDCT,
		Help:    "The basis whose result is shown.",
	},
		lesson.Opt("pixels", "Pixels", pixels), lesson.Opt("dct", "DCT", compressDCT), lesson.Opt("pca", "PCA", compressPCA))
)

//go:embed lesson.md
var prose string

// Lesson is the declaration.
var Lesson = lesson.Define(lesson.Spec[*snapshot]{
	Info: lesson.Info{
		ID:            "compress",
		Title:         "Compress",
		Prose:         prose,
		Medium:        input.Photo,
		Count:         lesson.One,
		FixedEncoding: true,
		MinSide:       64,
		Caveats: []string{
			"Rate is each coefficient's entropy; the code tables and the PCA basis are not counted.",
		},
	},
	Compute: compute,
	Measure: func(j *lesson.Job, s *snapshot) (lesson.Findings, error) {
		values := map[string]float64{}
		for basis, cost := range s.costs(j) {
			name := compressBasis.Options()[basis].Name
			values["psnr_"+name], values["rate_"+name] = stats.PSNR(cost.Error), cost.Rate()
		}
		return lesson.Findings{
			Values: values,
			Arrays: map[string]matrix.Matrix{"basis": s.coders[compressPCA].Basis},
		}, nil
	},
	Pages: []lesson.Page[*snapshot]{
		{
			Draw: drawPictures,
			PageInfo: lesson.PageInfo{
				ID:       "pictures",
				Title:    "Same bits",
				Params:   append([]lesson.Parameter{compressRate}, pictures.MagnifierParams...),
				Question: "Which basis makes the best picture from the same bits?",
				Equation: "c = B x,   q = round(c / Δ),   decoded = B^{T} q Δ",
			},
		},
		{
			Draw: drawCurves,
			PageInfo: lesson.PageInfo{
				ID:       "curves",
				Title:    "Trade-off",
				Params:   append([]lesson.Parameter{compressRate, compressBasis}, pictures.MagnifierParams...),
				Question: "How many bits does a good basis save?",
				Equation: "rate = mean of H(q_{k}),   PSNR = −10 log_{10} mean (x − decoded)^{2}",
			},
		},
		{
			Draw: drawBits,
			PageInfo: lesson.PageInfo{
				ID:       "bits",
				Title:    "Bases",
				Params:   []lesson.Parameter{compressRate},
				Question: "Where do the bits go?",
				Equation: "H(q_{k}) = −Σ p(q_{k}) log_{2} p(q_{k})",
			},
		},
	},
})

type snapshot struct {
	photo  lesson.Image
	coders [bases]*codec.Coder
}

func compute(j *lesson.Job) (*snapshot, error) {
	photo, err := j.Photo()
	if err != nil {
		return nil, err
	}
	blocks := codec.Cut(photo.Plane)
	const fewBlocks = 1000
	if blocks.Rows < fewBlocks {
		j.Notef("With only %d blocks, the entropies are too low and PCA is flattered.", blocks.Rows)
	}
	components, err := pca.Fit(j, blocks.Matrix)
	if err != nil {
		return nil, fmt.Errorf("the 8×8 blocks of %s: %w", photo.Input().Name(), err)
	}
	s := &snapshot{photo: photo}
	for i, basis := range [bases]matrix.Matrix{matrix.Identity(codec.Size), codec.DCT(), components.Axes} {
		if s.coders[i], err = codec.New(j, blocks, basis); err != nil {
			return nil, err
		}
	}
	return s, nil
}

// costs returns what each basis achieves at the chosen rate.
func (s *snapshot) costs(j *lesson.Job) (costs [bases]codec.Cost) {
	rate, tries := compressRate.Of(j), 8
	if j.Preview() {
		tries = 1
	}
	parallel.Each(bases, func(basis int) { costs[basis] = s.coders[basis].AtRate(rate, tries) })
	for basis, cost := range costs {
		if math.Abs(cost.Rate()/rate-1) > 0.05 && !j.Preview() {
			j.Notef("%s can come no closer than %.2f bits/pixel.", compressBasis.Options()[basis].Text, cost.Rate())
		}
	}
	return costs
}

func (s *snapshot) picture(basis int, cost codec.Cost) *figure.Figure {
	option := compressBasis.Options()[basis]
	return s.photo.Picture(
		option.Name, fmt.Sprintf("%s, %.1f dB", option.Text, stats.PSNR(cost.Error)), s.coders[basis].Decode(cost.Step),
	)
}

func drawPictures(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	costs, decoded := s.costs(j), []*figure.Figure{s.photo.Picture("photo", "Original", s.photo.Plane)}
	var psnr [bases]float64
	for basis, cost := range costs {
		decoded, psnr[basis] = append(decoded, s.picture(basis, cost)), stats.PSNR(cost.Error)
	}
	verdict := "One that decorrelates"
	switch lead := max(psnr[compressDCT], psnr[compressPCA]) - psnr[pixels]; {
	case lead < -0.5:
		verdict = "Here, the pixels themselves"
	case lead < 0.5:
		verdict = "Here it hardly matters"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf("%s: at %.2f bits/pixel, rounding the pixels gives a PSNR of *{%.1f dB}, the 8×8 DCT *{%.1f dB}, and the image's own principal components *{%.1f dB}.",
			verdict, compressRate.Of(j), psnr[pixels], psnr[compressDCT], psnr[compressPCA]),
		Figures: pictures.MagnifyAll(j, decoded...),
	}, nil
}

// styled tells the bases apart where their curves coincide.
func styled(basis int, s figure.Series) figure.Series {
	s.Name = compressBasis.Options()[basis].Text
	return s.Styled([bases]figure.Mark{compressPCA: figure.Dashed}[basis], figure.Hue(basis))
}

func drawCurves(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	costs, shown := s.costs(j), compressBasis.Of(j)
	plot := &figure.Figure{
		ID:       "rate_distortion",
		Title:    "Rate and distortion",
		Pointers: compressRate.PickX(),
		X:        figure.Axis{Label: "Rate", Unit: "bits/pixel", Max: compressRate.Max},
		Y:        figure.Axis{Label: "PSNR", Unit: "dB", Min: 10, Max: 60},
	}
	for basis, coder := range s.coders {
		var curve figure.Series
		for _, cost := range coder.Curve {
			curve.X, curve.Y = append(curve.X, cost.Rate()), append(curve.Y, stats.PSNR(cost.Error))
		}
		plot.Y.Min = min(plot.Y.Min, math.Floor(curve.Y[0]))
		plot.Series = append(plot.Series, styled(basis, curve))
	}
	dct := costs[compressDCT]
	pixelRate, quality := s.coders[pixels].RateFor(dct.Error), stats.PSNR(dct.Error)
	plot.Series = append(plot.Series,
		figure.Series{
			X:     []float64{dct.Rate(), pixelRate},
			Y:     []float64{quality, quality},
			Mark:  figure.Dashed,
			Ink:   figure.Muted,
			Size:  0.6,
			Guide: true,
		},
		figure.Marker(costs[shown].Rate(), stats.PSNR(costs[shown].Error)))

	answer := fmt.Sprintf(
		"To reach %.1f dB, the DCT needs *{%.2f bits/pixel} and the pixels need *{%.2f}: ",
		quality,
		dct.Rate(),
		pixelRate,
	)
	if pixelRate > 1.1*dct.Rate() {
		answer += "the difference pays for saying again what the neighbours have already said."
	} else {
		answer += "the DCT finds little or nothing to save in this image."
	}
	return lesson.Scene{
		Answer:  answer,
		Figures: figure.Row(pictures.Magnified(j, s.picture(shown, costs[shown])), plot.Weighted(2.2)),
	}, nil
}

func drawBits(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	const few = codec.Size / 4
	plot := &figure.Figure{
		ID:    "allocation",
		Title: "Bits for each coefficient",
		X: figure.Axis{
			Label: "Coefficient, most costly first",
			Min:   1,
			Max:   codec.Size,
			Ticks: figure.TicksAt("%g", 1, 16, 32, 48, 64),
		},
		Y:     figure.Axis{Label: "Entropy", Unit: "bits", Max: 10},
		Spans: []figure.Span{{Name: "first quarter", Lo: 1, Hi: few}},
	}
	var share [bases]float64
	for basis, cost := range s.costs(j) {
		bits := cost.Bits[:]
		slices.Sort(bits)
		slices.Reverse(bits)
		share[basis] = floats.Sum(bits[:few]) / max(floats.Sum(bits), math.SmallestNonzeroFloat64)
		plot.Series = append(
			plot.Series, styled(basis, figure.Series{X: figure.Linspace(1, codec.Size, codec.Size), Y: bits}),
		)
	}
	verdict := "To a few coefficients"
	if share[compressDCT] < 0.3 {
		verdict = "Almost evenly everywhere"
	}
	dct := figure.TileGrid("dct_basis", "DCT basis", s.coders[compressDCT].Basis, codec.Side)
	own := figure.TileGrid("pca_basis", "This image's PCA basis", s.coders[compressPCA].Basis, codec.Side)
	dct.Tiles.Columns, own.Tiles.Columns = codec.Side, codec.Side
	return lesson.Scene{
		Answer: fmt.Sprintf("%s: a quarter of the DCT's coefficients take *{%.0f%%} of its bits, and a quarter of PCA's take *{%.0f%%}. A quarter of the pixels take %.0f%%.",
			verdict, 100*share[compressDCT], 100*share[compressPCA], 100*share[pixels]),
		Figures: figure.Row(figure.Column(dct, own), plot.Weighted(2.2)),
	}, nil
}
