package pixels

import (
	"fmt"
	"image"
	"slices"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
	"peel/models/statistics/pairs"
	"peel/models/statistics/stats"
	"peel/models/uses/texture"
)

func pixelsRemapped(j *lesson.Job, s *pixelsPhoto) (plane.Plane, error) {
	type key struct {
		curve pixelsCurve
		other lesson.ImageKey
	}
	var other lesson.Image
	var err error
	curve := remap.Of(j)
	if curve == matched {
		if other, err = pixelsOther.Load(j); err != nil {
			return plane.Plane{}, err
		}
	}
	fractions, err := lesson.Derived(j, key{curve, other.Key}, func(j *lesson.Job) ([]float32, error) {
		if curve == pixelsEqualised {
			return stats.Equalize(s.grey.Pix), nil
		}
		values := slices.Clone(s.grey.Pix)
		if curve == matched {
			stats.Match(values, values, stats.Sorted(pictures.InGreyLevels(j, other).Pix))
		}
		vector.Scale(values, values, 1.0/pictures.GreyLevels)
		return values, nil
	})
	if err != nil {
		return plane.Plane{}, err
	}
	const nearlyBlack = 1e-20
	remapped := plane.New(s.grey.W, s.grey.H)
	values := remapped.Pix
	vector.Clamp(values, fractions, nearlyBlack, 1)
	vector.Log(values, values)
	vector.Scale(values, values, float32(gamma.Of(j)))
	vector.Exp(values, values)
	vector.Scale(values, values, pictures.GreyLevels)
	return remapped, nil
}

// compared shows the photo and a changed copy, each over its histogram.
func (s *pixelsPhoto) compared(id, title string, changed plane.Plane, histogram *stats.Histogram) figure.Layout {
	const group = 4
	before, after := pixelsBars("histogram_before", s.histogram, group, figure.Blue), pixelsBars("histogram_"+id, histogram, group, figure.Orange)
	before.Y.Max *= 1.3
	after.Y.Max = max(after.Y.Max, before.Y.Max)
	return figure.Column(
		figure.Row(pictures.Grey("original", s.photo.Name(), s.grey), pictures.Grey(id, title, changed)).Weighted(2.3),
		figure.Row(before, after))
}

func drawRemap(j *lesson.Job, s *pixelsPhoto) (lesson.Scene, error) {
	remapped, err := pixelsRemapped(j, s)
	if err != nil {
		return lesson.Scene{}, err
	}
	histogram, shared := pixelsHistogram(remapped), 0.0
	for level, count := range histogram.Counts {
		shared += min(count, s.histogram.Counts[level]) / histogram.Total
	}
	r, verdict := stats.Correlation(s.grey.Pix, remapped.Pix), "Yes"
	if r < 0.7 {
		verdict = "Barely, under so steep a curve"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"%s: the two histograms overlap by *{%.0f%%}, and the two pictures correlate *{%.2f}. No pixel has overtaken another.",
			verdict,
			100*shared,
			r,
		),
		Figures: s.compared("remapped", "Remapped", remapped, histogram),
	}, nil
}

func drawShuffle(j *lesson.Job, s *pixelsPhoto) (lesson.Scene, error) {
	type key struct{}
	order, err := lesson.Derived(j, key{}, func(j *lesson.Job) ([]int, error) {
		return j.Rand("shuffle").Perm(len(s.grey.Pix)), nil
	})
	if err != nil {
		return lesson.Scene{}, err
	}
	shuffled := texture.ShuffleSome(s.grey, order[:int(pixelsShuffled.Of(j)*float64(len(order)))])
	histogram, next := pixelsHistogram(shuffled), image.Pt(1, 0)
	before, after, verdict := pairs.Correlation(s.grey, next), pairs.Correlation(shuffled, next), "No"
	switch {
	case before*before < 0.01:
		verdict = "Here it may be"
	case after/before > 0.9:
		verdict = "Too few pixels have moved to tell"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf("%s: shuffling leaves the same histogram of %.2f bits, and takes the correlation between neighbours from *{%.3f} to *{%.3f}.",
			verdict, stats.Entropy(histogram.Counts), before, after),
		Figures: s.compared("shuffled", "Shuffled", shuffled, histogram),
	}, nil
}
