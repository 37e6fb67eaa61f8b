package texture

import (
	"fmt"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/wording"
)

func drawMix(j *lesson.Job, s snapshot) (lesson.Scene, error) {
	second, err := secondSource(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	share := mix.Of(j)
	verdict := "No pixels are averaged, so this is a new texture, and no double exposure."
	if share == 0 || share == 1 {
		verdict = "Move Mix to go between them."
	}
	sources := figure.Column(
		s.source.picture("first", s.source.photo.Name()),
		second.picture("second", second.photo.Name()),
	)
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"The statistics are *{%s} those of %s and *{%s} those of %s. %s",
			wording.Percent(1-share), s.source.photo.Name(), wording.Percent(share), second.photo.Name(), verdict,
		),
		Figures: figure.Row(sources, s.picture(j, "mixed", "Sample").Weighted(1.6)),
	}, nil
}
