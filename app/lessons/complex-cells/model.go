package complexcells

import (
	"peel/app/lesson"
	"peel/models/bases/probe"
	"peel/models/numeric/matrix"
	"peel/models/statistics/pca"
)

// side is that of a patch, in pixels.
const side = 12

// snapshot is a population at one step of learning.
type snapshot struct {
	white pca.Whitening
	bank  probe.Bank
	// now and untrained are both pooledCells or both slowCells.
	now       population
	untrained population
}

// population is cells that respond to whitened patches.
type population interface {
	Respond(z matrix.Matrix) matrix.Matrix
	// parts returns the patterns that a cell combines, as pictures and as filters on whitened patches.
	parts(cell int, tuning probe.Tuning, white pca.Whitening) (pictures, filters matrix.Matrix, err error)
	// tilesEach is the number of tiles of the Fields page that belong to one cell.
	tilesEach() int
}

func learn(j *lesson.Job, yield func(snapshot, float64)) error {
	chosen := principle.Chosen(j)
	if chosen.Name != "subspace" && group.Of(j) != int(group.Default) {
		j.Notef("Subspace size acts only on Subspace ICA, and the model is %s.", chosen.Text)
	}
	return principle.Of(j).learn(j, yield)
}
