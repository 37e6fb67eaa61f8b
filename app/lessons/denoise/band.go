package denoise

import (
	"image"
	"math"

	"peel/app/lesson"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
	"peel/models/signal/pyramid"
	"peel/models/statistics/stats"
	"peel/models/uses/denoise"
)

// band is one vertical band, noisy and as two priors estimate it. Its planes and
// histogram are in noise deviations.
type band struct {
	denoise.Subband
	frequency float64
	histogram *stats.Histogram
}

// histogramReach is how far a band's histogram goes each way.
const histogramReach = 10

// band returns the band at the chosen scale.
func (r *result) band(j *lesson.Job) (band, error) {
	type key struct {
		band pyramid.Band
		part image.Rectangle
	}
	chosen := pyramid.Band{Scale: scaleShown.Of(j)}
	return lesson.Derived(j, key{chosen, r.part}, func(j *lesson.Job) (band, error) {
		const bins = 61
		subband, err := r.bands.Subband(j, chosen)
		if err != nil {
			return band{}, err
		}
		b := band{Subband: subband, frequency: chosen.Frequency()}
		gain := float32(1 / b.noiseDeviation())
		for _, p := range []plane.Plane{b.Noisy, b.Marginal, b.Mixture} {
			vector.Scale(p.Pix, p.Pix, gain)
		}
		b.histogram = stats.NewHistogram(b.Noisy.Pix, -histogramReach, histogramReach, bins)
		return b, nil
	})
}

func (b band) noiseDeviation() float64 { return math.Sqrt(b.Shrinkage.Noise) }

// shrink returns the marginal estimate for y, both in noise deviations.
func (b band) shrink(y float64) float64 {
	deviation := b.noiseDeviation()
	value := []float32{float32(y * deviation)}
	b.Shrinkage.Apply(value, value)
	return float64(value[0]) / deviation
}
