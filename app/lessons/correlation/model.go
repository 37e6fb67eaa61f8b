package correlation

import (
	"fmt"
	"image"
	"math"
	"sync"

	"peel/app/lesson"
	"peel/models/numeric/matrix"
	"peel/models/statistics/pairs"
)

// snapshot pools the pairs of all the photos, and keeps the first to show.
type snapshot struct {
	photo           lesson.Image
	autocorrelation pairs.Map
	// rays has an entry for each photo.
	rays []rays
}

// rays samples one photo.
type rays struct {
	photo string
	// along gives a matrix for each direction's step. A row is a random pixel and
	// those that lie 1, 2, 3 … steps from it, or NaN where there is no scene.
	along func() map[image.Point]matrix.Matrix
}

func compute(j *lesson.Job) (*snapshot, error) {
	dots := j.Samples(3000)
	var average pairs.Average
	all, err := lesson.MapPhotos(j, func(j *lesson.Job, index int, img lesson.Image) (rays, error) {
		scene := img.Mask.On(img.Plane).Tight()
		reach := min(farthest, scene.W/2, scene.H/2)
		autocorrelation, err := pairs.KeptAutocorrelation(j, scene, reach)
		if err != nil {
			return rays{}, err
		}
		average.Add(autocorrelation)

		count := max(dots/len(j.Inputs()), 1)
		rng := j.Rand(fmt.Sprint("pairs ", index))
		along := sync.OnceValue(func() map[image.Point]matrix.Matrix {
			sampled := map[image.Point]matrix.Matrix{}
			for _, option := range direction.Options() {
				step := option.Value
				sampled[step] = matrix.New(count, reach+1)
				pairs.Rays(sampled[step], rng, scene, step)
			}
			return sampled
		})
		// Only a figure needs the rays, but a pool must let go of its pixels now.
		if len(j.Inputs()) > 1 {
			along()
		}
		return rays{photo: img.Name(), along: along}, nil
	})
	if err != nil {
		return nil, err
	}
	if len(all) > 1 {
		j.Notef("r is the mean over the photos, and the dots come from all of them; the picture shows the first.")
	}
	photo, err := j.Aside().Photo()
	if err != nil {
		return nil, err
	}
	return &snapshot{
		photo:           photo,
		autocorrelation: average.Map(),
		rays:            all,
	}, nil
}

// reach is the largest distance that all the photos allow.
func (s *snapshot) reach() int { return s.autocorrelation.Reach() }

// pair is two pixels some steps apart.
type pair struct {
	step  image.Point
	steps int
	// distance is in pixels.
	distance float64
	r        float64
}

// pairAt returns the pair nearest to a distance in pixels, within the photos' reach.
func (s *snapshot) pairAt(step image.Point, pixels int) pair {
	pixels = min(pixels, s.reach())
	stepLength := math.Hypot(float64(step.X), float64(step.Y))
	steps := int(math.Round(float64(pixels) / stepLength))
	return pair{
		step:     step,
		steps:    steps,
		distance: float64(steps) * stepLength,
		r:        s.autocorrelation.R(step.Mul(steps)),
	}
}

// chosen returns the pair that the parameters ask for.
func (s *snapshot) chosen(j *lesson.Job) pair {
	asked := distance.Of(j)
	if asked > s.reach() {
		j.Notef("distance is %d, not %d: it can be at most half of a photo's shorter side.", s.reach(), asked)
	}
	return s.pairAt(direction.Of(j), asked)
}

// apart says how far apart the pixels are.
func (p pair) apart() string {
	if p.distance == 1 {
		return "1 pixel apart"
	}
	return fmt.Sprintf("%.3g pixels apart", p.distance)
}
