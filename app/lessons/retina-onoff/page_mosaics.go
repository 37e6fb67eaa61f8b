package retinaonoff

import (
	"fmt"
	"slices"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/recorded"
	"peel/models/retina/onoff"
)

func drawMosaics(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	c := s.census()
	plot, regular := c.regularityPlot(j)
	mosaics := figure.Column(c.mosaic("mosaics-", true), c.mosaic("mosaics-", false))
	return lesson.Scene{
		Answer:  c.mosaicsAnswer(regular),
		Figures: figure.Row(mosaics, plot.Weighted(1.3)),
	}, nil
}

// mosaicsAnswer is told whether both kinds are more regular than chance.
func (c census) mosaicsAnswer(regular bool) string {
	const widestGap = 2.5
	if !c.retinal() {
		return fmt.Sprintf(
			"There are no mosaics to speak of: *{%d of %d} filters are compact, "+
				"and their median orientation index is %.2f.",
			c.compact, len(c.fields), c.orientation,
		)
	}
	gap := max(onoff.Gap(c.fields, true), onoff.Gap(c.fields, false))
	cover := fmt.Sprintf("Yes: every pixel is within *{%.1f pixels} of a centre of each kind.", gap)
	if gap > widestGap {
		cover = fmt.Sprintf("Not quite: a pixel can be *{%.1f pixels} from the nearest centre of one kind.", gap)
	}
	groups := c.groups()
	on, hasOn := groups[0].regularity()
	off, hasOff := groups[1].regularity()
	if !hasOn || !hasOff {
		return cover + " One kind has too few cells for a regularity."
	}
	catOn := recorded.Regularity.Where("kind", "on").Number("regularity")
	catOff := recorded.Regularity.Where("kind", "off").Number("regularity")
	verdict := "Both beat chance"
	switch {
	case !regular:
		verdict = "Chance could match at least one of them"
	case on > 2*catOn && off > 2*catOff:
		verdict = "Both beat chance, and are far more even than a real retina"
	}
	return fmt.Sprintf(
		"%s The regularity is *{%.1f} for ON and *{%.1f} for OFF, against the cat's %.1f and %.1f. %s.",
		cover, on, off, catOn, catOff, verdict,
	)
}

// regularityPlot sets each group's regularity beside the cat's and chance.
// regular is true if the ON and the OFF cells both lie above the range of chance.
func (c census) regularityPlot(j *lesson.Job) (plot *figure.Figure, regular bool) {
	const aside = 0.25
	learned := figure.Series{Name: "learned", Mark: figure.Dots, Ink: figure.Green, Size: 2}
	chance := figure.Series{Name: "chance, 5 to 95%", Mark: figure.Dots, Ink: figure.Muted}
	cat := figure.Recording("cat beta cells", recorded.Regularity.Source, nil, nil)
	var labels []string
	regular = true
	for i, g := range c.groups() {
		x := float64(i)
		labels = append(labels, g.label)
		measured := recorded.Regularity.Where("kind", g.name)
		cat.X = append(cat.X, x+aside)
		cat.Y = append(cat.Y, measured.Number("regularity"))
		cat.Tips = append(cat.Tips, fmt.Sprintf("%.0f cell bodies", measured.Number("cells")))
		regularity, ok := g.regularity()
		if !ok {
			regular = false
			continue
		}
		learned.X = append(learned.X, x)
		learned.Y = append(learned.Y, regularity)
		learned.Tips = append(learned.Tips, fmt.Sprintf("%d field centres", len(g.fields)))
		low, median, high := onoff.ChanceRegularity(j.Rand("chance"), len(g.fields))
		chance.X = append(chance.X, x-aside)
		chance.Y = append(chance.Y, median)
		chance.Low = append(chance.Low, low)
		chance.High = append(chance.High, high)
		if g.name != "mixed" && regularity <= high {
			regular = false
		}
	}
	y := figure.Axis{
		Label: "Regularity",
		Unit:  "mean / s.d.",
		Log:   true,
		Min:   0.7,
		Max:   50,
		Ticks: figure.TicksAt("%g", 1, 2, 5, 10, 20, 50),
	}
	return &figure.Figure{
		ID:     "regularity",
		Title:  "How even are the distances to the nearest neighbour?",
		X:      figure.Categories("Cells", labels...),
		Y:      y.Holding(slices.Concat(learned.Y, chance.Low)),
		Series: []figure.Series{chance, learned, cat},
	}, regular
}
