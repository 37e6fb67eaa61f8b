package texture

import (
	"fmt"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/uses/texture"
)

func drawTile(j *lesson.Job, s snapshot) (lesson.Scene, error) {
	tile := s.picture(j, "tiled_sample", "The sample, repeated")
	img := tile.Images[0]
	w, h := img.Plane.W, img.Plane.H
	wall := repeated(tile, 2*w, 2*h)
	source := repeated(s.source.picture("tiled_source", "The source, repeated"), 2*w, 2*h)
	advice := "Save it as a picture."
	if tileSize.Of(j) == 1 {
		advice = "Raise Tile size to make it larger than its source."
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"The %d×%d sample wraps round: its squared steps where copies meet are *{%.1f} times those elsewhere, "+
				"and the source's are *{%.1f} times. %s",
			w, h, texture.Seam(s.Sample), texture.Seam(s.source.lightness), advice,
		),
		Figures: figure.Row(source, wall),
		Stills:  []lesson.Still{{Name: "tile", Image: func() (figure.Image, error) { return img, nil }}},
	}, nil
}
