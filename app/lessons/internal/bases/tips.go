package bases

import (
	"fmt"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/signal/gabor"
)

// Stripes words an orientation, in degrees from vertical, and a frequency.
func Stripes(degrees, frequency float64) string {
	return fmt.Sprintf("%.0f°, %.2f cycles/pixel", degrees, frequency)
}

func tips(fits []gabor.Fit) []string {
	texts := make([]string, len(fits))
	for i, fit := range fits {
		texts[i] = fmt.Sprintf("%s, Gabor R² %.2f", Stripes(fit.Orientation(), fit.Frequency), fit.R2)
	}
	return texts
}

// Tips returns each tile's hover text.
func (v View) Tips() []string { return tips(v.Fits) }

// AddTips gives hover text to grids of square tiles. Within one snapshot, a
// grid's ID and title must decide its tiles.
func AddTips(j *lesson.Job, grids ...*figure.Figure) error {
	type key struct {
		id    string
		title string
	}
	for _, grid := range grids {
		if err := addTips(j, key{id: grid.ID, title: grid.Title}, grid.Tiles); err != nil {
			return err
		}
	}
	return nil
}

func addTips[K comparable](j *lesson.Job, key K, tiles *figure.Tiles) (err error) {
	tiles.Tips, err = lesson.Derived(j, key, func(j *lesson.Job) ([]string, error) {
		fits, err := gabor.FitAll(j, tiles.Patches, tiles.W)
		return tips(fits), err
	})
	return err
}
