package conditional

import (
	"fmt"
	"slices"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/numeric/parallel"
)

// neighbourVerdicts is indexed by how many of the kinds make a bow-tie.
var neighbourVerdicts = []string{
	"None makes a clear bow-tie",
	"One of the three makes a bow-tie",
	"Two of the three make a bow-tie",
	"Yes",
}

func drawNeighbours(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	// Each kind is measured twice: as it is, then divided.
	kinds := neighbourKind.Options()
	var compared []pair
	for _, option := range kinds {
		p := newPair(j, option.Value)
		compared = append(compared, p, p.divided(j))
	}
	measured := make([]dependency, len(compared))
	err := parallel.Try(len(compared), func(i int) (err error) {
		measured[i], err = dependencyOf(j, s.photo, compared[i])
		return err
	})
	if err != nil {
		return lesson.Scene{}, err
	}

	var top, bottom figure.Group
	var bitsBefore, bitsAfter []float64
	bowTies := 0
	for i, option := range kinds {
		before := measured[2*i]
		after := measured[2*i+1]
		top.Items = append(top.Items, before.smallBowTie(option.Name+"_before", option.Text))
		bottom.Items = append(bottom.Items, after.smallBowTie(option.Name+"_after", "Divided"))
		bitsBefore = append(bitsBefore, before.bits)
		bitsAfter = append(bitsAfter, after.bits)
		if before.flares() {
			bowTies++
		}
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"%s: the pairs share *{%.3f to %.3f bit}, and at most *{%.3f} after division.",
			neighbourVerdicts[bowTies], slices.Min(bitsBefore), slices.Max(bitsBefore), slices.Max(bitsAfter),
		),
		Figures: figure.Column(top, bottom),
	}, nil
}

// smallBowTie has the shared information in its title, and no legend.
func (d dependency) smallBowTie(id, name string) *figure.Figure {
	f := d.bowTie(id, fmt.Sprintf("%s: %.3f bit", name, d.bits))
	f.Series[0].Name = ""
	f.Series[0].Size = 0.6
	return f
}
