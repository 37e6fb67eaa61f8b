package sound

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"peel/models/numeric/vector"
	"peel/models/signal/wave"
	"peel/models/statistics/stats"
)

func (t track) sample(seconds float64) (s Sound, err error) {
	budget := int(seconds * float64(t.rate))
	if t.length <= budget {
		if t.length > 0 {
			budget = t.length
		}
		s.Samples, err = t.excerpt(0, budget)
		return s, err
	}
	pieces := max(int(seconds/excerptSeconds), 1)
	each := budget / pieces
	for i := range pieces {
		piece, err := t.audibleExcerpt(i, pieces, each)
		if err != nil {
			return Sound{}, err
		}
		wave.Fade(piece, Rate/100)
		s.Samples = append(s.Samples, piece...)
	}
	whole := "its"
	if t.partial {
		whole = "its first"
	}
	s.Note = fmt.Sprintf("Sampled %.2g s of %s %v.", seconds, whole, time.Duration(t.length/t.rate)*time.Second)
	return s, nil
}

// audibleExcerpt returns n samples from the middle of one share of the track. If
// those are mostly silence, it returns the fullest of others spread over the share.
func (t track) audibleExcerpt(share, shares, n int) ([]float32, error) {
	const mostTries, enough = 32, 0.5
	best, err := t.excerpt(((2*share+1)*t.length/shares-n)/2, n)
	spare := t.length/shares - n
	tries := min(spare/max(n, 1)+2, mostTries)
	for try := 0; try < tries && err == nil && audible(best) < enough; try++ {
		var other []float32
		other, err = t.excerpt(share*t.length/shares+try*spare/(tries-1), n)
		if audible(other) > audible(best) {
			best = other
		}
	}
	return best, err
}

// audible returns the fraction of a sound, in steps of 10 ms, that is not silent.
func audible(samples []float32) float64 {
	heard := 0
	for step := range slices.Chunk(samples, Rate/100) {
		if slices.Max(step)-slices.Min(step) > 2*silence {
			heard += len(step)
		}
	}
	return float64(heard) / float64(max(len(samples), 1))
}

// excerpt returns n samples from start on, without any constant offset, at Rate.
func (t track) excerpt(start, n int) ([]float32, error) {
	samples := make([]float32, n)
	got, err := t.read(start, samples)
	samples = samples[:got]
	switch {
	case err != nil:
		return nil, err
	case got < n && t.length > 0:
		return nil, errCorrupt
	case got == 0:
		return nil, nil
	case !(stats.RMS(samples) < loudest):
		return nil, errors.New("some of its samples are not numbers, or are far out of range")
	}
	vector.Affine(samples, samples, 1, -float32(stats.Mean(samples)))
	return wave.Resample(samples, t.rate), nil
}
