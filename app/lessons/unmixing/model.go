package unmixing

import (
	"peel/app/lesson"
	"peel/models/bases/ica"
	"peel/models/bases/mixing"
	"peel/models/numeric/matrix"
)

// snapshot is two synthetic sources, mixed, and three estimates of how.
type snapshot struct {
	photo lesson.Image
	// truth is the mixing matrix.
	truth mixing.Matrix
	// sources and mixtures have a pair in each row.
	sources  matrix.Matrix
	mixtures matrix.Matrix
	// The estimates of the truth.
	pca     mixing.Matrix
	fobi    mixing.Matrix
	fastICA mixing.Matrix
}

func compute(j *lesson.Job) (*snapshot, error) {
	photo, err := j.Photo()
	if err != nil {
		return nil, err
	}
	s := &snapshot{photo: photo, truth: chosenMatrix(j)}
	s.sources = mixing.Draw(j.Rand("sources"), sampleCount.Of(j), sourceKinds[0].Of(j), sourceKinds[1].Of(j))
	s.mixtures = s.truth.Mix(s.sources)

	if s.pca, err = separate(j, s.mixtures, mixing.PCA); err != nil {
		return nil, err
	}
	if s.fobi, err = separate(j, s.mixtures, ica.FOBI); err != nil {
		return nil, err
	}
	if s.fastICA, err = separate(j, s.mixtures, ica.FastICA); err != nil {
		return nil, err
	}
	return s, nil
}

// chosenMatrix returns the user's columns, moved if they would lose a source.
func chosenMatrix(j *lesson.Job) mixing.Matrix {
	var asked mixing.Matrix
	for i, column := range columns {
		x, y := column.Of(j)
		asked[i] = mixing.Vector{X: x, Y: y}.Times(1.0 / arm)
	}
	separable := asked.Separable()
	if separable != asked {
		j.Notef("The columns are kept %d° apart and away from zero, or a source would be lost.", mixing.SmallestAngle)
	}
	return separable
}

// separate estimates the mixing matrix. Every method has the same random start.
func separate(j *lesson.Job, mixtures matrix.Matrix, method ica.Method) (mixing.Matrix, error) {
	return mixing.Separate(j, j.Rand("start"), mixtures, method, ica.Options{})
}

func (s *snapshot) whitened() matrix.Matrix { return s.pca.Inverse().Mix(s.mixtures) }
