package bases

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/statistics/stats"
)

// The orientations are counted in bins of binDegrees, centred on 0°, 15° and so on.
const (
	orientationBins = 12
	binDegrees      = 180 / orientationBins
)

// census is the stripes of the tiles that a Gabor function fits well.
type census struct {
	orientations []float64
	frequencies  []float32
}

func (v View) census() census {
	c := census{orientations: make([]float64, orientationBins)}
	for _, fit := range v.Fits {
		if fit.R2 > wellFitted {
			bin := int(math.Round(fit.Orientation()/binDegrees)) % orientationBins
			c.orientations[bin]++
			c.frequencies = append(c.frequencies, float32(fit.Frequency))
		}
	}
	return c
}

func drawCensus[S Learned](j *lesson.Job, s S) (lesson.Scene, error) {
	view, err := s.View(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	c := view.census()
	histograms := figure.Row(c.orientationPlot(), c.frequencyPlot())
	j.Notef("The histograms count fits with R² > 0.7. The table's CSV has every tile.")
	return lesson.Scene{
		Answer: cmp.Or(view.Arbitrary, c.answer(view)),
		Figures: figure.Row(
			view.Grid("census-tiles"),
			figure.Column(histograms.Weighted(1.3), view.fitTable()).Weighted(1.7),
		),
	}, nil
}

func (c census) answer(v View) string {
	count := len(c.frequencies)
	if 4*count < len(v.Fits) {
		return fmt.Sprintf(
			"Too few have either: *{%d of the %d} %s are close to a Gabor function.", count, len(v.Fits), v.Title,
		)
	}
	cardinal := c.orientations[0] + c.orientations[orientationBins/2]
	return fmt.Sprintf(
		"Of the %d good fits, *{%.0f%%} are vertical or horizontal, where an even spread gives %.0f%%. "+
			"Their median frequency is *{%.2f cycles/pixel}.",
		count, 100*cardinal/float64(count), 200.0/orientationBins, stats.Median(c.frequencies),
	)
}

func (c census) orientationPlot() *figure.Figure {
	centres := figure.Linspace(0, 180-binDegrees, orientationBins)
	return countPlot("orientations", centres, c.orientations, figure.Axis{
		Label: "From vertical",
		Unit:  "degrees",
		Min:   -binDegrees,
		Max:   180,
		Ticks: figure.TicksAt("%g", 0, 90, 180),
	})
}

func (c census) frequencyPlot() *figure.Figure {
	const (
		bins = 15
		top  = 0.75 // A chequerboard has the highest frequency, √½.
	)
	counts := make([]float64, bins)
	for _, f := range c.frequencies {
		counts[int(f/top*bins)]++
	}
	half := top / bins / 2
	return countPlot("frequencies", figure.Linspace(half, top-half, bins), counts, figure.Axis{
		Label: "Frequency",
		Unit:  "cycles/pixel",
		Max:   top,
		Ticks: figure.TicksAt("%g", 0, 0.2, 0.4, 0.6),
	})
}

func countPlot(id string, centres, counts []float64, across figure.Axis) *figure.Figure {
	return &figure.Figure{
		ID:     id,
		X:      across,
		Y:      figure.Axis{Label: "Tiles", Max: max(1.1*slices.Max(counts), 5)},
		Series: []figure.Series{{X: centres, Y: counts, Mark: figure.Bars, Ink: figure.Blue}},
	}
}

// fitTable lists every tile's Gabor fit.
func (v View) fitTable() *figure.Figure {
	header := []string{"Tile", "R²", "Degrees", "Cycles/px", "σ_{x} (px)", "σ_{y} (px)", "Column", "Row"}
	rows := make([][]string, len(v.Fits))
	for i, fit := range v.Fits {
		rows[i] = []string{
			fmt.Sprint(i),
			fmt.Sprintf("%.2f", fit.R2),
			fmt.Sprintf("%.0f", fit.Orientation()),
			fmt.Sprintf("%.3f", fit.Frequency),
			fmt.Sprintf("%.2f", fit.Width),
			fmt.Sprintf("%.2f", fit.Length),
			fmt.Sprintf("%.1f", fit.X),
			fmt.Sprintf("%.1f", fit.Y),
		}
	}
	table := figure.TextTable("fits", "Gabor fits", header, rows)
	table.Table.Outlined = []int{v.Chosen}
	table.Table.Window = 5
	return table
}
