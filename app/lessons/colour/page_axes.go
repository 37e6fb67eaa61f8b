package colour

import (
	"fmt"
	"math"

	"gonum.org/v1/gonum/mat"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/colours"
	"peel/app/lessons/internal/wording"
	"peel/models/colour/opponent"
	"peel/models/numeric/matrix"
	"peel/models/numeric/vector"
	"peel/models/statistics/orthogonal"
	"peel/models/statistics/stats"
)

// turnsInto has the principal axis onto which each cone's own is turned.
var turnsInto = [3]opponent.Channel{long: opponent.LightDark, medium: opponent.RedGreen, short: opponent.BlueYellow}

func drawAxes(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	part := turn.Of(j)
	turned := matrix.Product(s.cones.shown, s.rotation(part).T())
	name := func(cone int) string {
		switch part {
		case 0:
			return coneNames[cone]
		case 1:
			return fmt.Sprintf("Axis %d", turnsInto[cone]+1)
		}
		return fmt.Sprintf("%s → axis %d", coneNames[cone][:1], turnsInto[cone]+1)
	}
	plot := func(id string, cone int) *figure.Figure {
		const aspect = 1.5
		return &figure.Figure{
			ID:     id,
			Aspect: aspect,
			X:      s.logAxis(name(long), aspect),
			Y:      s.logAxis(name(cone), 1),
			Series: []figure.Series{scatter(turned, long, cone, colours.Inks[turnsInto[cone]])},
		}
	}
	answer := s.axesAnswer()
	table := s.axesTable()
	var equation string
	if part < 1 {
		table.Table = table.Table.Unanswered()
		equation = "y = R (l, m, s),   with the rotation R that leaves no correlation"
		columns := turned.Transposed()
		answer = fmt.Sprintf(
			"With the cloud turned %s of the way, the first axis correlates with the other two at *{%s} and *{%s}.",
			wording.Percent(part),
			wording.TwoDecimals(stats.Correlation(columns.Row(long), columns.Row(short))),
			wording.TwoDecimals(stats.Correlation(columns.Row(long), columns.Row(medium))),
		)
	}
	clouds := figure.Row(plot("second", short), plot("third", medium))
	return lesson.Scene{
		Answer:   answer,
		Equation: equation,
		Figures:  figure.Column(clouds.Weighted(2.2), table),
	}, nil
}

// rotation goes a part of the way from the cones' axes to the principal ones.
func (s *snapshot) rotation(part float64) matrix.Matrix {
	axes := s.axes()
	whole := matrix.New(3, 3)
	for cone, channel := range turnsInto {
		// An axis may point either way, and this way is the shorter turn.
		sign := math.Copysign(1, opponent.Axes[channel][cone])
		vector.Scale(whole.Row(cone), axes.Row(int(channel)), float32(sign))
	}
	if mat.Det(whole.Dense()) < 0 {
		vector.Scale(whole.Row(medium), whole.Row(medium), -1)
	}
	between := matrix.Identity(3)
	vector.Scale(between.Data, between.Data, float32(1-part))
	vector.AddScaled(between.Data, whole.Data, float32(part))
	return orthogonal.Nearest(between)
}

func (s *snapshot) axesAnswer() string {
	const near = 20
	share := colours.Percent(s.principal.Share(opponent.LightDark))
	if s.largestAngle() > near {
		return fmt.Sprintf(
			"Here the principal axes lie up to *{%.0f°} from light–dark, blue–yellow and red–green. "+
				"The one nearest to light–dark holds *{%s} of the variance.",
			s.largestAngle(), share,
		)
	}
	return fmt.Sprintf(
		"Within *{%.0f°} of light–dark, blue–yellow and red–green. "+
			"Light–dark holds *{%s} of the variance.",
		math.Ceil(s.largestAngle()), share,
	)
}

func (s *snapshot) axesTable() *figure.Figure {
	var rows [][]string
	for i, axis := range s.principal.Axes {
		channel := opponent.Channel(i)
		rows = append(rows, []string{
			fmt.Sprint("Axis ", i+1),
			wording.TwoDecimals(axis[long]),
			wording.TwoDecimals(axis[medium]),
			wording.TwoDecimals(axis[short]),
			colours.Percent(s.principal.Share(channel)),
			fmt.Sprintf("%.0f° from %s", s.principal.Degrees(channel), channel),
		})
	}
	return figure.TextTable("axes", "", []string{"Principal axis", "L", "M", "S", "Variance", "Direction"}, rows)
}
