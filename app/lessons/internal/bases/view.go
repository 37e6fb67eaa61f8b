package bases

import (
	"fmt"
	"math"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/numeric/matrix"
	"peel/models/signal/gabor"
	"peel/models/statistics/stats"
)

const (
	// GaborLike is the median R² above which tiles look like Gabor functions.
	GaborLike = 0.75
	// wellFitted is the R² above which one tile does.
	wellFitted = 0.7
	// GaborPhysiology is the finding to set beside a page of tiles.
	GaborPhysiology = "Simple cells in cat visual cortex are well fitted by Gabor functions (Jones and Palmer 1987)."
)

// View is a set of square tiles, with their Gabor fits and one of them chosen.
type View struct {
	// Title names the tiles, and tells apart the views of one snapshot.
	Title string
	// Tiles has a row of Side×Side pixels for each tile.
	Tiles matrix.Matrix
	Side  int
	Fits  []gabor.Fit
	// Chosen is the row of the tile to enlarge.
	Chosen int
	// Arbitrary, unless empty, says why the tiles' shapes mean nothing.
	Arbitrary string
	picker    lesson.IntParam
}

// NewView fits a Gabor function to each tile. picker, made by TileParam, chooses one.
func NewView(j *lesson.Job, title string, tiles matrix.Matrix, picker lesson.IntParam) (View, error) {
	type key string
	side := PatchSide.Of(j)
	fits, err := lesson.Derived(j, key(title), func(j *lesson.Job) ([]gabor.Fit, error) {
		return gabor.FitAll(j, tiles, side)
	})
	if err != nil {
		return View{}, err
	}
	v := View{
		Title:  title,
		Tiles:  tiles,
		Side:   side,
		Fits:   fits,
		Chosen: min(picker.Of(j), tiles.Rows-1),
		picker: picker,
	}
	if v.Chosen < 0 {
		v.Chosen = v.clearest()
	}
	return v, nil
}

// clearest returns the best-fitted tile, preferring those with more than one
// stripe, and among them those that the patch's border does not cut off.
func (v View) clearest() (best int) {
	middle := float64(v.Side-1) / 2
	merit := func(fit gabor.Fit) float64 {
		nx, _ := fit.Shape()
		switch {
		case !fit.Reliable(v.Side) || nx <= 0.3:
			return fit.R2
		case math.Hypot(fit.X-middle, fit.Y-middle) > middle/2 || fit.Length > float64(v.Side)/3:
			return 1 + fit.R2
		}
		return 2 + fit.R2
	}
	for i, fit := range v.Fits {
		if merit(fit) > merit(v.Fits[best]) {
			best = i
		}
	}
	return best
}

// MedianR2 returns how well a Gabor function fits the typical tile.
func (v View) MedianR2() float64 {
	r2 := make([]float64, len(v.Fits))
	for i, fit := range v.Fits {
		r2[i] = fit.R2
	}
	return stats.Median(r2)
}

// Edges counts the tiles that are close to a Gabor function with stripes, or to a long
// thin one. Smooth shading is close to a Gabor function too.
func (v View) Edges() (count int) {
	const lowestFrequency = 0.05
	for _, fit := range v.Fits {
		oriented := fit.Frequency > lowestFrequency || fit.Length > 2*fit.Width
		if fit.R2 > wellFitted && oriented {
			count++
		}
	}
	return count
}

// Grid shows all the tiles, with the chosen one outlined. Each page gives it an ID of its own.
func (v View) Grid(id string) *figure.Figure {
	title := fmt.Sprintf("%d %s", v.Tiles.Rows, v.Title)
	grid := figure.TileGrid(id, title, v.Tiles, v.Side)
	grid.Tiles.Tips = v.Tips()
	grid.Tiles.Outlined = []int{v.Chosen}
	grid.Pointers = v.picker.PickIndex()
	grid.Hint = "Click a tile"
	return grid
}
