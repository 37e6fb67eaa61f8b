package compress

import (
	"fmt"
	"slices"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
	"peel/app/lessons/internal/wording"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
	"peel/models/uses/wavelet"
)

func drawMap(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	explanation, err := s.explain(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	original, err := pictures.Original(j, s.photo, "map-photo")
	if err != nil {
		return lesson.Scene{}, err
	}

	// Single coefficients are too speckled to read, so the map shows 4×4 pixels.
	bits := explanation.Map().AverageBlocks(2, 2)
	vector.Scale(bits.Pix, bits.Pix, 0.25)
	spent := pictures.Heat("bit_map", "Bits spent", bits, brightest(bits))
	spent.Images[0].Scale = "bits/pixel"

	scale, orientation := costliest(explanation.Bits)
	sizes := explanation.Sizes.Levels[scale][orientation]
	predicted := explanation.Predicted.Levels[scale][orientation]
	top := max(brightest(sizes), 1)
	sent := pictures.Heat("sizes", "Sizes in the costliest band", sizes, top)
	expected := pictures.Heat("predicted", "Predicted from those sent before", predicted, top)
	sent.Images[0].Scale = "steps"
	expected.Images[0].Scale = "steps"

	return lesson.Scene{
		Answer:  mapAnswer(bits, sizes, predicted),
		Figures: figure.Row(original, spent.Weighted(1.8), figure.Column(sent, expected)),
	}, nil
}

// explain reads the context coder's bytes. In a preview they are those of the photo's middle.
func (s *snapshot) explain(j *lesson.Job) (none wavelet.Explanation, err error) {
	const quickSide = 320
	if !hurried(j) {
		files, err := s.files(j)
		if err != nil {
			return none, err
		}
		return wavelet.Explain(files[byContext].data)
	}
	j.Notef("So far only the middle is coded, at about this rate.")
	coders, err := s.layers()
	if err != nil {
		return none, err
	}
	middle, err := wavelet.New(s.source.Centre(quickSide, quickSide))
	if err != nil {
		return none, err
	}
	step := coders[byContext].(waveletCoder).encoder.Guess(s.budget(j))
	return wavelet.Explain(middle.Encode(wavelet.Context, step).Bytes)
}

// brightest is the top of a map's scale, which a few values exceed.
func brightest(p plane.Plane) float64 {
	return max(stats.Quantile(stats.Thin(p.Pix, 4000), 0.99), 0.01)
}

// costliest finds the band that takes the most bits, among the scales that are fine enough to show.
func costliest(bits wavelet.Bands) (scale, orientation int) {
	const scales = 4
	var most float64
	for s, level := range bits.Levels[:scales] {
		for o, band := range level {
			total := vector.Sum(band.Pix)
			if total > most {
				most, scale, orientation = total, s, o
			}
		}
	}
	return scale, orientation
}

func mapAnswer(bits, sizes, predicted plane.Plane) string {
	// In squares of 16 pixels, chance alone makes little difference.
	squares := stats.Sorted(bits.AverageBlocks(4, 4).Pix)
	share := vector.Sum(squares[len(squares)*3/4:]) / max(vector.Sum(squares), 1e-30)
	verdict := "Where the detail is"
	if share < 0.35 {
		verdict = "Almost evenly everywhere"
	}
	answer := fmt.Sprintf("%s: the busiest quarter of the picture takes *{%.0f%%} of them.", verdict, 100*share)
	if slices.Max(sizes.Pix) == slices.Min(sizes.Pix) {
		return answer
	}
	correlation := stats.Correlation(sizes.Pix, predicted.Pix)
	foresight := "The coder sees large values coming"
	if correlation < 0.2 {
		foresight = "The coder can hardly see large values coming"
	}
	return fmt.Sprintf(
		"%s %s: its prediction correlates *{%s} with their size.",
		answer, foresight, wording.TwoDecimals(correlation),
	)
}
