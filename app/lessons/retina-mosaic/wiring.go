package retinamosaic

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"peel/app/lesson"
	"peel/models/numeric/matrix"
	"peel/models/retina/mosaic"
)

const (
	wiringSteps = 30
	// The first steps are damped, or the fields would form in three, too fast to watch.
	dampedSteps = 15
	mostDamping = 3
	// roughSteps, undamped, come close enough while a slider moves.
	roughSteps = 4
	// bitsEvery is how many steps lie between measurements of the information.
	bitsEvery = 5
)

// snapshot is the codes, and the wired optimum at one step.
type snapshot struct {
	*codes
	wiring *mosaic.Wiring
	wired  matrix.Matrix
	// radii has an element for each step so far, and bits one for every bitsEvery steps.
	radii []float64
	bits  []float64
}

func learn(j *lesson.Job, yield func(*snapshot, float64)) error {
	c, err := codesOf(j)
	if err != nil {
		return err
	}
	start := snapshot{codes: c, wiring: mosaic.NewWiring(j.Rand("wiring"), c.Patch, c.Optimum(c.best))}
	s := start.then(start.wiring.Start)
	if c.settings.rough {
		for range roughSteps {
			s = s.then(s.wiring.Shorten(s.wired, 0))
		}
		yield(s, 1)
		return nil
	}
	yield(s, 0)
	for step := 1; step <= wiringSteps && j.Err() == nil; step++ {
		damping := mostDamping * max(1-float64(step)/dampedSteps, 0)
		s = s.then(s.wiring.Shorten(s.wired, damping))
		yield(s, float64(step)/wiringSteps)
	}
	return j.Err()
}

// then returns the snapshot that follows s.
func (s snapshot) then(wired matrix.Matrix) *snapshot {
	if len(s.radii)%bitsEvery == 0 {
		s.bits = append(slices.Clip(s.bits), s.Respond(wired).Bits())
	}
	s.wired = wired
	s.radii = append(slices.Clip(s.radii), s.wiring.Radius(wired))
	return &s
}

func (s *snapshot) radius() float64 { return s.radii[len(s.radii)-1] }

// surrounded counts the cells that have an opposing surround.
func surrounded(surrounds []float64) int {
	return floats.Count(func(share float64) bool { return share > 0 }, surrounds)
}
