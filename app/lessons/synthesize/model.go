package synthesize

import (
	"math"
	"slices"

	"peel/app/lesson"
	"peel/app/lessons/internal/histograms"
	"peel/app/lessons/internal/pictures"
	"peel/models/numeric/fourier"
	"peel/models/numeric/parallel"
	"peel/models/signal/plane"
	"peel/models/signal/pyramid"
	"peel/models/signal/spectrum"
	"peel/models/statistics/stats"
	"peel/models/uses/texture"
)

// version is the photo, or a random sample that shares some of its statistics.
type version int

const (
	original version = iota
	sameHistogram
	sameSpectrum
	sameMarginals
	sameJoint
	versions
)

// names gives each version's name in values and figure IDs, and in legends.
var names = [versions]lesson.Label{
	original:      {Name: "photo", Text: "Photo"},
	sameHistogram: {Name: "histogram", Text: "Histogram"},
	sameSpectrum:  {Name: "spectrum", Text: "Spectrum"},
	sameMarginals: {Name: "marginals", Text: "Marginals"},
	sameJoint:     {Name: "joint", Text: "Joint"},
}

// snapshot is every version, after some rounds of matching the marginals.
type snapshot struct {
	photo  lesson.Image
	images [versions]described
	// history is the Heeger–Bergen sample's kurtosis after 0, 1, 2 … rounds.
	history []float64
}

func learn(j *lesson.Job, yield func(snapshot, float64)) error {
	photo, err := j.Photo()
	if err != nil {
		return err
	}
	target := reduced(j, sceneOf(j, photo))

	// These versions need no learning.
	makers := []func() plane.Plane{
		original:      func() plane.Plane { return target },
		sameHistogram: func() plane.Plane { return texture.Shuffle(j.Rand("shuffle"), target) },
		// The step between opposite borders would fill the sample with streaks that the photo lacks.
		sameSpectrum: func() plane.Plane { return spectrum.RandomPhases(j.Rand("phases"), spectrum.Periodic(target)) },
	}
	s := snapshot{photo: photo}
	parallel.Each(len(makers), func(i int) {
		made := makers[i]()
		s.images[i] = describe(made)
	})

	// Heeger and Bergen's sample starts as the shuffled photo, which also stands in for the last until its turn.
	s.images[sameJoint] = s.images[sameHistogram]
	s = s.withSample(s.images[sameHistogram])
	yield(s, 0)
	marginals, err := texture.Measure(j, target, scales.Of(j), orientations.Of(j))
	if err != nil {
		return err
	}
	total := rounds.Of(j)
	for round := 1; round <= total; round++ {
		sample, err := marginals.Impose(j, s.images[sameMarginals].Plane)
		if err != nil {
			return err
		}
		s = s.withSample(describe(sample))
		yield(s, marginalsShare*float64(round)/float64(total))
	}
	return matchJoint(j, photo.Key, target, func(frame jointFrame) {
		s.images[sameJoint] = frame.described
		yield(s, 1-(1-marginalsShare)*(1-frame.progress))
	})
}

// marginalsShare is the part of the progress that Heeger and Bergen's sample takes.
const marginalsShare = 0.4

// sceneOf returns the largest part of a photo that has no blank area.
func sceneOf(j *lesson.Job, photo lesson.Image) plane.Plane {
	box := pictures.SceneBox(j, photo, minSide)
	if box.Dx() == photo.W && box.Dy() == photo.H {
		return photo.Plane
	}
	j.Notef("A blank area is no texture, so only %d×%d pixels beside it are used.", box.Dx(), box.Dy())
	return photo.Crop(box)
}

// withSample returns the next snapshot. It copies the history, which earlier snapshots still hold.
func (s snapshot) withSample(sample described) snapshot {
	s.images[sameMarginals] = sample
	s.history = append(slices.Clip(s.history), sample.kurtosis)
	return s
}

// heavyTailed reports whether the photo has anything for the subband histograms to add.
func (s snapshot) heavyTailed() bool {
	return s.images[original].kurtosis > histograms.GaussianKurtosis
}

// minSide is the shortest side, in pixels, of a photo and of its reduced copy.
const minSide = 128

// reduced returns the photo at a size that is quick to match.
func reduced(j *lesson.Job, photo plane.Plane) plane.Plane {
	const mostPixels = 512 * 512
	scale := math.Sqrt(mostPixels / float64(len(photo.Pix)))
	if scale >= 1 {
		return photo
	}
	// Sides that transform quickly stretch the photo by a few percent at most.
	side := func(length int) int {
		scaled := max(int(scale*float64(length)), minSide)
		return min(fourier.SmoothSize(scaled), length)
	}
	small := photo.Resize(side(photo.W), side(photo.H), plane.Lanczos)
	j.Notef("The photo is reduced to %d×%d pixels first.", small.W, small.H)
	return small
}

// described is an image and its statistics.
type described struct {
	plane.Plane
	rings *spectrum.Rings
	// alpha is the exponent of the rings' power law. An image with no power has 0.
	alpha float64
	// band and kurtosis describe the vertical subband at 0.125 cycle/pixel, in its own deviations.
	band     *stats.Histogram
	kurtosis float64
}

func describe(p plane.Plane) described {
	const (
		border = 32
		bins   = 61
	)
	bank := pyramid.New(p.W, p.H, pyramid.Options{Scales: 2, Orientations: 4})
	subband := bank.Subband(spectrum.Forward(p), pyramid.Band{Scale: 1})
	responses := stats.Standardize(subband.Trim(border).Pix, 0, 1)
	d := described{
		Plane:    p,
		rings:    spectrum.Measure(p, true).Rings(),
		band:     stats.NewHistogram(responses, -histograms.TailsReach, histograms.TailsReach, bins),
		kurtosis: stats.Describe(responses).Kurtosis,
	}
	if law, err := d.rings.Fit(); err == nil {
		d.alpha = law.Alpha
	}
	return d
}
