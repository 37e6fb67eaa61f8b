package pca

import (
	"fmt"
	"math"
	"slices"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/bases"
	"peel/models/numeric/matrix"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
	"peel/models/uses/codec"
)

func drawRebuild(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	photo, err := j.Aside().Photo()
	if err != nil {
		return lesson.Scene{}, err
	}
	type key struct{}
	blocks, err := lesson.Derived(j, key{}, func(*lesson.Job) (codec.Blocks, error) {
		return codec.Cut(photo.Plane), nil
	})
	if err != nil {
		return lesson.Scene{}, err
	}

	kept := componentsKept.Of(j)
	blocks.Matrix = s.principal.Project(blocks.Matrix, kept)
	rebuilt := blocks.Image()
	lost := rebuilt.Clone()
	vector.Sub(lost.Pix, photo.Pix, rebuilt.Pix)
	rms := stats.RMS(lost.Pix)
	missed := rms / stats.Describe(photo.Pix).Deviation()

	tiles, err := s.keptTiles(j, kept)
	original := photo.Picture("original", photo.Title(), photo.Plane)
	title := fmt.Sprintf("Rebuilt from %d of %d", kept, codec.Size)
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"With *{%d} of the %d numbers in each %d×%d block, "+
				"the rebuilt image keeps *{%.1f%%} of the original's variance.",
			kept, codec.Size, codec.Side, codec.Side, 100*(1-missed*missed),
		),
		Figures: figure.Row(
			figure.Column(original, lostPicture(photo, lost, rms)),
			photo.Picture("rebuilt", title, rebuilt).Weighted(2),
			figure.Column(tiles, s.cumulativePlot("kept_variance", kept)),
		),
	}, err
}

// lostPicture shows what the rebuilt photo lacks, amplified to suit its RMS.
func lostPicture(photo lesson.Image, lost plane.Plane, rms float64) *figure.Figure {
	// Beyond this gain, the picture would show only rounding.
	const mostGain = 50
	black, white := photo.Range()
	span := white - black
	gain := min(math.Ceil(span/(4*rms)), mostGain)
	limit := span / (2 * gain)
	title := fmt.Sprintf("What is lost, ×%.0f", gain)
	return figure.Picture("lost", title, lost, -limit, limit)
}

// keptTiles shows the components in use, and leaves the others blank.
func (s *snapshot) keptTiles(j *lesson.Job, kept int) (*figure.Figure, error) {
	grid := basisGrid("kept", "Components kept", s.principal.Axes)
	if err := bases.AddTips(j, grid); err != nil {
		return nil, err
	}
	grid.Tiles.Patches = matrix.New(codec.Size, codec.Size)
	copy(grid.Tiles.Patches.Data, s.principal.Axes.RowRange(0, kept).Data)
	grid.Tiles.Tips = slices.Concat(grid.Tiles.Tips[:kept], slices.Repeat([]string{"left out"}, codec.Size-kept))
	return grid, nil
}
