package pixels

import (
	"peel/app/lesson"
	"peel/models/retina/laughlin"
	"peel/models/signal/mask"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

// surround is the radius, in pixels, of the mean against which contrast is taken.
const surround = 15

// contrasts is the histogram of a photo's contrasts, and two curves' responses to every kept pixel.
type contrasts struct {
	// kept is clear of what the photo leaves out, which would enter the local mean.
	kept      mask.Mask
	histogram *stats.Histogram
	straight  []float32
	optimal   []float32
}

func contrastsOf(j *lesson.Job) (contrasts, error) {
	type key struct{}
	return lesson.Derived(j, key{}, func(j *lesson.Job) (contrasts, error) {
		const bins = 101
		linear, err := j.PhotoAs(plane.Linear)
		if err != nil {
			return contrasts{}, err
		}
		kept := linear.Mask.Clear(surround)
		contrast := kept.Select(laughlin.Contrast(linear.Plane, surround))
		return contrasts{
			kept:      kept,
			histogram: stats.NewHistogram(contrast, -1, 1, bins),
			straight:  laughlin.Straight(contrast),
			optimal:   laughlin.Optimal(contrast),
		}, nil
	})
}

// neuron is what one response curve makes of the photo.
type neuron struct {
	// levels is the response level at each pixel.
	levels mask.Plane
	// use is each level's share of the pixels, and bits is its entropy.
	use  []float64
	bits float64
}

// neuron rounds responses to the few levels that can be told apart.
func (s *snapshot) neuron(j *lesson.Job, kept mask.Mask, responses []float32) neuron {
	levels, use := laughlin.Quantize(responses, responseLevels.Of(j))
	return neuron{
		levels: kept.On(plane.New(s.grey.W, s.grey.H)).WithValues(levels),
		use:    use,
		bits:   stats.Entropy(use),
	}
}
