package bases

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat/distuv"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
	"peel/models/numeric/matrix"
	"peel/models/numeric/vector"
	"peel/models/signal/gabor"
	"peel/models/signal/mask"
	"peel/models/signal/patches"
)

// markedShare is the share of the places that are marked.
const markedShare = 0.01

// activity is every tile's coefficient at places all over a photo.
type activity struct {
	patches.Lattice
	// coefficients has a row for each tile.
	coefficients matrix.Matrix
}

func (c Coder) activity(j *lesson.Job, photo lesson.Image) (activity, error) {
	type key int
	places := 10_000
	if !c.Finished && j.Preview() {
		places = 1000
	}
	return lesson.Derived(j, key(places), func(j *lesson.Job) (activity, error) {
		seen := c.Recipe.Filtered(photo)
		area := float64(seen.W*seen.H) * seen.Mask.Share()
		stride := int(math.Ceil(math.Sqrt(area / float64(places))))
		lattice := patches.NewLattice(seen.Plane, seen.Mask, c.Recipe.W, stride)
		if lattice.Corners == nil { // As in learning, a scene too narrow for a patch is no limit.
			lattice = patches.NewLattice(seen.Plane, mask.Mask{}, c.Recipe.W, stride)
		}
		coefficients, _, err := c.code(j, lattice.Cut(seen.Plane))
		if err != nil {
			return activity{}, err
		}
		return activity{Lattice: lattice, coefficients: coefficients.Transposed()}, nil
	})
}

// Strongest lists the coefficients that are not zero, from the largest down.
func Strongest(c []float32) (order []int) {
	for k, v := range c {
		if v != 0 {
			order = append(order, k)
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(c[b]*c[b], c[a]*c[a]) })
	return order
}

func drawFiring[S Learned](j *lesson.Job, s S) (lesson.Scene, error) {
	view, err := s.View(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	coder, err := s.Coder()
	if err != nil {
		return lesson.Scene{}, err
	}
	photo, err := firstPhoto(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	all, err := coder.activity(j, photo)
	if err != nil {
		return lesson.Scene{}, err
	}
	responses := all.coefficients.Row(view.Chosen)
	active := Strongest(responses)
	count := int(math.Ceil(markedShare * float64(len(responses))))
	marked := active[:min(count, len(active))]

	picture := pictures.Hatched(photo.Picture("firing", photo.Title(), photo.Plane), photo.Mask)
	picture.Caption = "Each stroke lies along the tile's stripes"
	reach := float64(max(photo.W, photo.H)) / 70
	picture.Series = []figure.Series{all.strokes(marked, view.Fits[view.Chosen].Gabor, reach)}
	return lesson.Scene{
		Answer:  firingAnswer(view.Chosen, responses, marked, len(active), coder.Linear),
		Figures: figure.Row(view.Grid("firing-tiles"), picture.Weighted(1.6)),
	}, nil
}

// strokes draws a line along a Gabor function's stripes, at some of the places.
func (a activity) strokes(places []int, g gabor.Gabor, reach float64) figure.Series {
	sin, cos := math.Sincos(g.Angle)
	lines := figure.Series{Ink: figure.Orange}
	for _, place := range places {
		x := float64(a.Corners[place].X) + g.X + 0.5
		y := float64(a.Corners[place].Y) + g.Y + 0.5
		lines.X = append(lines.X, x+reach*sin, x-reach*sin, math.NaN())
		lines.Y = append(lines.Y, y-reach*cos, y+reach*cos, math.NaN())
	}
	return lines
}

func firingAnswer(tile int, responses []float32, marked []int, active int, linear bool) string {
	if active == 0 {
		return fmt.Sprintf("Nowhere: tile %d is silent at all *{%d} places tried.", tile, len(responses))
	}
	var energy float64
	for _, place := range marked {
		energy += float64(responses[place] * responses[place])
	}
	places := float64(len(responses))
	share := float64(len(marked)) / places
	answer := fmt.Sprintf(
		"Tile %d fires hardest at the strokes: this %.2g%% of the places holds *{%.0f%%} of its energy",
		tile, 100*share, 100*energy/vector.Dot(responses, responses),
	)
	switch {
	case linear:
		// For a unit Gaussian, ⟨y²; |y| > t⟩ = 2tφ(t) + P(|y| > t).
		t := distuv.UnitNormal.Quantile(1 - share/2)
		gaussian := 2*t*distuv.UnitNormal.Prob(t) + share
		return answer + fmt.Sprintf(", where Gaussian noise gives %.0f%%.", 100*gaussian)
	case active < len(responses):
		return answer + fmt.Sprintf(". The penalty silences it at %.0f%% of them.", 100*(1-float64(active)/places))
	}
	return answer + "."
}
