package colour

import (
	"fmt"

	"peel/app/lesson"
	"peel/app/lessons/internal/colours"
	"peel/models/colour/opponent"
	"peel/models/numeric/matrix"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
	"peel/models/uses/texture"
)

// The cones, as columns of the samples.
const (
	long = iota
	medium
	short
)

// snapshot is the pooled cone responses, and the first photo in colour.
type snapshot struct {
	pool
	photo lesson.ColourImage
}

type pool struct {
	cones cloud
	// control takes red, green and blue from unrelated places of each photo.
	control   cloud
	principal opponent.Principal
	// first is the first input that is in colour.
	first  lesson.Input
	photos int
}

// cloud is log cone responses.
type cloud struct {
	// shown has a few of them, one pixel to a row.
	shown matrix.Matrix
	// withLong has the correlation of each cone with L, over all of them.
	withLong [3]float64
}

func newCloud(samples matrix.Matrix) cloud {
	const mostShown = 3001
	c := cloud{shown: matrix.New(min(samples.Rows, mostShown), 3)}
	for i := range c.shown.Rows {
		copy(c.shown.Row(i), samples.Row(i*samples.Rows/c.shown.Rows))
	}
	byCone := samples.Transposed()
	for cone := range c.withLong {
		c.withLong[cone] = stats.Correlation(byCone.Row(long), byCone.Row(cone))
	}
	return c
}

func compute(j *lesson.Job) (*snapshot, error) {
	type key struct {
		photos  lesson.PhotosKey
		seed    uint64
		samples int
	}
	k := key{j.PhotosKey(), j.Seed(), j.Samples(colours.ConeSamples)}
	pooled, err := lesson.Cached(j, k, func(j *lesson.Job) (pool, error) { return poolCones(j, k.samples) })
	if err != nil {
		return nil, err
	}
	photo, err := j.Aside().ColourPhotoOf(pooled.first)
	if err != nil {
		return nil, err
	}
	return &snapshot{pool: pooled, photo: photo}, nil
}

func poolCones(j *lesson.Job, total int) (pool, error) {
	type share struct {
		input   lesson.Input
		cones   matrix.Matrix
		control matrix.Matrix
	}
	const fewest = 101
	count := max(total/len(j.Inputs()), fewest)
	shares, err := colours.MapPhotos(j, func(j *lesson.Job, index int, img lesson.ColourImage) (share, error) {
		rgb := colours.Pixels(img, count)
		return share{
			input:   img.Input(),
			cones:   colours.Cones(rgb),
			control: colours.Cones(unrelated(j, index, rgb)),
		}, nil
	})
	if err != nil {
		return pool{}, err
	}
	var cones, control []float32
	for _, s := range shares {
		cones = append(cones, s.cones.Data...)
		control = append(control, s.control.Data...)
	}
	samples := matrix.View(len(cones)/3, 3, cones)
	principal, err := opponent.Fit(j, samples)
	if err != nil {
		return pool{}, fmt.Errorf("%s: %w", j.PhotosName(), err)
	}
	return pool{
		cones:     newCloud(samples),
		control:   newCloud(matrix.View(samples.Rows, 3, control)),
		principal: principal,
		first:     shares[0].input,
		photos:    len(shares),
	}, nil
}

// unrelated shuffles each channel's pixels in its own way.
func unrelated(j *lesson.Job, index int, rgb [3]plane.Plane) [3]plane.Plane {
	rng := j.Rand(fmt.Sprint("unrelated ", index))
	for i := range rgb {
		rgb[i] = texture.Shuffle(rng, rgb[i])
	}
	return rgb
}

// parts is a photo as it is shown, and its lightness and chroma.
type parts struct {
	display   [3]plane.Plane
	lightness plane.Plane
	chroma    opponent.Chroma
}

func (s *snapshot) parts(j *lesson.Job) (parts, error) {
	if s.photos > 1 {
		j.Notef("Only %s is shown.", s.first.Name())
	}
	type key lesson.ImageKey
	return lesson.Cached(j, key(s.photo.Key), func(*lesson.Job) (parts, error) {
		p := parts{
			lightness: plane.Display.Encode(opponent.Luminance(s.photo.RGB)),
			chroma:    opponent.Split(s.photo.RGB),
		}
		p.display = opponent.JoinDisplay(p.lightness, p.chroma)
		return p, nil
	})
}
