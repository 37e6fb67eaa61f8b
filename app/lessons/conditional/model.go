package conditional

import "peel/app/lesson"

// snapshot is a pair of filters on a photo, and their dependency before division.
type snapshot struct {
	photo  lesson.Image
	pair   pair
	before dependency
}

func compute(j *lesson.Job) (*snapshot, error) {
	photo, err := j.Photo()
	if err != nil {
		return nil, err
	}
	chosen := newPair(j, neighbourKind.Of(j))
	before, err := dependencyOf(j, photo, chosen)
	if err != nil {
		return nil, err
	}
	return &snapshot{photo: photo, pair: chosen, before: before}, nil
}

// after returns the pair's dependency once each response is divided by its local deviation.
func (s *snapshot) after(j *lesson.Job) (dependency, error) {
	return dependencyOf(j, s.photo, s.pair.divided(j))
}
