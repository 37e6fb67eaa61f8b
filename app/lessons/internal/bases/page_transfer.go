package bases

import (
	"fmt"
	"strings"

	"peel/app/figure"
	"peel/app/lesson"
)

// Judge is a snapshot that can score another's basis on its own fresh patches.
type Judge[S any] interface {
	Learned
	// Cost is lower for a basis that codes the patches better.
	Cost(j *lesson.Job, other S) (float64, error)
	// Noise returns a random basis that has the patches' spectrum, and nothing else of theirs.
	Noise(j *lesson.Job) S
	// Mismatch says, with a number, why Cost cannot score a basis of the same patch size. It is empty if Cost can.
	Mismatch(other S) string
}

// TransferPage declares the page that tries a pinned basis on the selected photos. cost names what Cost measures.
func TransferPage[S Judge[S]](cost, equation string) lesson.Page[S] {
	return lesson.Page[S]{
		PageInfo: lesson.PageInfo{
			ID:       "transfer",
			Title:    "Transfer",
			UsesPin:  true,
			Question: "Does a basis learned from other photos code these as well?",
			Equation: equation,
		},
		Draw: func(j *lesson.Job, s S) (lesson.Scene, error) { return drawTransfer(j, s, cost) },
	}
}

// contest is the cost of coding the same patches in each basis.
type contest struct {
	name   string
	noise  float64
	own    float64
	pinned float64
}

func drawTransfer[S Judge[S]](j *lesson.Job, s S, name string) (lesson.Scene, error) {
	type ownKey struct{}
	type pinnedKey uint64
	c, err := lesson.Derived(j, ownKey{}, func(j *lesson.Job) (c contest, err error) {
		c.name = name
		c.noise, err = s.Cost(j, s.Noise(j))
		if err != nil {
			return c, err
		}
		c.own, err = s.Cost(j, s)
		return c, err
	})
	if err != nil {
		return lesson.Scene{}, err
	}
	own, err := basisGrid(j, "own_tiles", "Their own basis", s, 0)
	if err != nil {
		return lesson.Scene{}, err
	}
	alone := func(why string) lesson.Scene {
		answer := fmt.Sprintf(
			"%s Here %s is *{%s} in their own basis, and %s in a random one.",
			why, name, threeDigits(c.own), threeDigits(c.noise),
		)
		return lesson.Scene{Answer: answer, Figures: figure.Row(own, c.plot(c.own))}
	}
	pin, id := lesson.PinnedState[S](j)
	if id == 0 {
		return alone("Pin this result, then select other photos."), nil
	}
	pinned, err := basisGrid(j, "other_tiles", "The pinned basis", pin, id)
	if err != nil {
		return lesson.Scene{}, err
	}
	if pinned.Tiles.W != own.Tiles.W {
		return alone(fmt.Sprintf("Set Patch side to the pin's *{%d pixels} to compare.", pinned.Tiles.W)), nil
	}
	mismatch := s.Mismatch(pin)
	if mismatch != "" {
		return alone(mismatch), nil
	}
	c.pinned, err = lesson.Derived(j, pinnedKey(id), func(j *lesson.Job) (float64, error) { return s.Cost(j, pin) })
	return lesson.Scene{Answer: c.answer(), Figures: figure.Row(own, pinned, c.plot(c.own, c.pinned))}, err
}

// basisGrid shows the basis of the snapshot on view, or that of the pin with a given number.
func basisGrid(j *lesson.Job, id, title string, s Learned, pin uint64) (*figure.Figure, error) {
	type key uint64
	coder, err := s.Coder()
	if err != nil {
		return nil, err
	}
	grid := figure.TileGrid(id, title, coder.Basis, coder.Recipe.W)
	return grid, addTips(j, key(pin), grid.Tiles)
}

// plot has a bar for the gain of the photos' own basis, and one for the pin's if that is given.
func (c contest) plot(costs ...float64) *figure.Figure {
	names := []string{"own", "pinned"}[:len(costs)]
	plot := &figure.Figure{
		ID:      "transfer",
		Title:   "Gain over a random basis",
		Caption: "On fresh patches",
		X:       figure.Categories("Basis", names...),
		Y:       figure.Axis{Label: "Fall in " + c.name, Max: 0.05 * c.noise},
	}
	for i, cost := range costs {
		bar := figure.Series{X: []float64{float64(i)}, Y: []float64{c.noise - cost}, Size: 0.7}
		plot.Series = append(plot.Series, bar.Styled(figure.Bars, figure.Hue(i)))
		plot.Y = plot.Y.Holding([]float64{1.1 * bar.Y[0]})
	}
	return plot
}

// threeDigits keeps trailing zeros, but no bare point.
func threeDigits(cost float64) string { return strings.TrimSuffix(fmt.Sprintf("%#.3g", cost), ".") }

func (c contest) answer() string {
	// slight is the share of the cost under which a gain may be chance.
	const slight = 0.012
	costs := fmt.Sprintf(
		"%s is *{%s} in the pinned basis, %s in their own and %s in a random one",
		c.name, threeDigits(c.pinned), threeDigits(c.own), threeDigits(c.noise),
	)
	gain := c.noise - c.own
	share := (c.noise - c.pinned) / gain
	verdict := "Partly"
	switch {
	case gain < slight*c.noise:
		return "Their own basis gains next to nothing: " + costs + "."
	case share < 0.1:
		return "No: " + costs + "."
	case share > 0.97:
		verdict = "Yes"
	case share > 0.75:
		verdict = "Nearly"
	}
	return fmt.Sprintf("%s: it gains *{%.0f%%} as much. Here %s.", verdict, 100*share, costs)
}
