package matched

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/wording"
	"peel/models/numeric/parallel"
)

// Contender is a model that is tried on a recording.
type Contender struct {
	Name  string
	Model Model
	Fit   Fit
}

// Contest is a recording with the models that were matched to it. The first is
// the lesson's, and the others are its rivals.
type Contest struct {
	Recording
	Contenders []Contender
}

// Contest matches each model.
func (r Recording) Contest(contenders ...Contender) Contest {
	parallel.Each(len(contenders), func(i int) { contenders[i].Fit = r.Match(contenders[i].Model) })
	return Contest{r, contenders}
}

// Panel plots the recording with the lesson's model, above a table of how much
// each model explains, and notes what was matched.
func (c Contest) Panel(j *lesson.Job, id string) figure.Group {
	const plotShare = 4.5
	own := c.Contenders[0]
	subject := strings.ToLower(c.Title[:1]) + c.Title[1:]
	j.Notef("Matched to %s: only %s.", subject, c.words(own.Fit))
	plot := &figure.Figure{
		ID:      id,
		Title:   c.Title + ", and the model",
		Caption: c.miss(),
		X:       c.X,
		Y:       c.Y,
		Weight:  plotShare,
	}
	xs := c.span()
	for _, points := range c.Curves {
		line := figure.Curve(points.Name, xs, func(x float64) float64 { return own.rate(x, points) })
		line.Ink = points.Ink
		points.Beside = points.Name
		points.Name = ""
		plot.Series = append(plot.Series, line, points.Series)
	}
	header := []string{"Variance"}
	shares := []string{"explained"}
	for _, contender := range c.Contenders {
		header = append(header, contender.Name)
		shares = append(shares, share(contender.Fit.Explained))
	}
	shares[1] = "*{" + shares[1] + "}"
	return figure.Column(plot, figure.TextTable(id+"_explained", "", header, [][]string{shares}))
}

func (c Contender) rate(x float64, points Curve) float64 {
	return c.Fit.Gain * c.Model(c.Fit.trial(x, points))
}

func share(explained float64) string {
	if explained <= 0 {
		return "none"
	}
	return wording.Percent(explained)
}

// span returns places along the X axis that cover the points.
func (r Recording) span() []float64 {
	const places = 60
	var xs []float64
	for _, c := range r.Curves {
		xs = append(xs, c.X...)
	}
	if r.X.Min < r.X.Max {
		xs = append(xs, r.X.Min, r.X.Max)
	}
	if !r.X.Log {
		return figure.Linspace(slices.Min(xs), slices.Max(xs), places)
	}
	xs = slices.DeleteFunc(xs, func(x float64) bool { return x <= 0 })
	if len(xs) == 0 {
		return nil
	}
	return figure.Logspace(slices.Min(xs), slices.Max(xs), places)
}

// miss says where the lesson's model fails.
func (c Contest) miss() string {
	const mostMatched, poor = 3, 0.5
	own := c.Contenders[0]
	var points int
	var worst, at float64
	for _, curve := range c.Curves {
		points += len(curve.X)
		for k, x := range curve.X {
			miss := own.rate(x, curve) - curve.Y[k]
			if math.Abs(miss) > math.Abs(worst) {
				worst = miss
				at = x
			}
		}
	}
	switch {
	case points <= mostMatched:
		return "Too few points to test the model"
	case own.Fit.Explained < poor:
		return "The model fails on this cell"
	case worst < 0:
		return fmt.Sprintf("Worst miss: %.3g too low, at %s", -worst, signed("%.3g", at))
	}
	return fmt.Sprintf("Worst miss: %.3g too high, at %s", worst, signed("%.3g", at))
}
