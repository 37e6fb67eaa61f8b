// Package correlation is the lesson "Correlation".
package correlation

import (
	_ "embed"
	"fmt"
	"image"
	"math"

	"peel/app/figure"
	"peel/app/input"
	"peel/app/lesson"
	"peel/app/lessons/internal/wording"
	"peel/models/numeric/matrix"
	"peel/models/signal/contour"
	"peel/models/statistics/pairs"
)

// correlationReach is the largest distance, in pixels.
const correlationReach = 128

var (
	correlationDistance = lesson.NewInt(lesson.Param{
		Name:    "distance",
		Label:   "Distance",
		Unit:    "pixels",
		Min:     1,
		Max:     correlationReach,
		Default: 1,
		Log:     true,
		Help:    "How far apart the two pixels are. On a diagonal, the nearest whole step is used.",
	})
	correlationDirection = lesson.NewChoice(lesson.Param{
		Name:  "direction",
		Label: "Direction",
		Help:  "Which way the second pixel lies from the first.",
	},
		lesson.Opt("horizontal", "Horizontal", image.Pt(1, 0)), lesson.Opt("vertical", "Vertical", image.Pt(0, 1)),
		lesson.Opt("rising", "Rising diagonal", image.Pt(1, -1)), lesson.Opt("falling", "Falling diagonal", image.Pt(1, 1)))
	controls = []lesson.Parameter{correlationDistance, correlationDirection}
)

//go:embed lesson.md
var prose string

// Lesson is the declaration.
var Lesson = lesson.Define(lesson.Spec[*correlationPairs]{
	Info: lesson.Info{
		ID:      "correlation",
		Title:   "Correlation",
		Prose:   prose,
		Medium:  input.Photo,
		Count:   lesson.Several,
		MinSide: 16,
	},
	Compute: compute,
	Measure: func(j *lesson.Job, s *correlationPairs) (lesson.Findings, error) {
		pair := s.chosen(j)
		return lesson.Findings{
			Values: map[string]float64{"r": pair.r, "separation": pair.distance},
			Arrays: map[string]matrix.Matrix{"autocorrelation": s.all.Matrix()},
		}, nil
	},
	Pages: []lesson.Page[*correlationPairs]{
		{
			Draw: drawPairs,
			PageInfo: lesson.PageInfo{
				ID:       "pairs",
				Title:    "Pairs",
				Params:   controls,
				Question: "Does one pixel tell you about another?",
				Equation: "r(d) = cov[ I(x), I(x + d) ] / ( σ_{I(x)} σ_{I(x + d)} )",
			},
		},
		{
			Draw: drawFall,
			PageInfo: lesson.PageInfo{
				ID:       "distance",
				Title:    "Distance",
				Params:   []lesson.Parameter{correlationDirection},
				Question: "How far does the likeness reach?",
				Equation: "variance explained by a pixel d away = r(d)^{2}",
			},
		},
		{
			Draw: drawMap,
			PageInfo: lesson.PageInfo{
				ID:       "map",
				Title:    "Autocorrelation",
				Params:   controls,
				Question: "Is it the same in every direction?",
				Equation: "r(Δx, Δy) ∝ inverse Fourier transform of the power spectrum",
			},
		},
	},
})

// correlationPairs pools the pairs of all the photos, and keeps the first to show.
type correlationPairs struct {
	photo lesson.Image
	all   pairs.Map
	// rays holds a matrix of pairs.Rays for each photo and step.
	rays []map[image.Point]matrix.Matrix
}

func compute(j *lesson.Job) (*correlationPairs, error) {
	const dots = 3000
	var average pairs.Average
	rays, err := lesson.MapPhotos(j, func(j *lesson.Job, index int, img lesson.Image) (map[image.Point]matrix.Matrix, error) {
		reach := min(correlationReach, img.W/2, img.H/2)
		average.Add(pairs.Autocorrelation(img.Plane, reach))
		rays, rng := map[image.Point]matrix.Matrix{}, j.Rand(fmt.Sprint("pairs ", index))
		for _, direction := range correlationDirection.Options() {
			rays[direction.Value] = matrix.New(max(dots/len(j.Inputs()), 1), reach+1)
			pairs.Rays(rays[direction.Value], rng, img.Plane, direction.Value)
		}
		return rays, nil
	})
	if err != nil {
		return nil, err
	}
	if len(rays) > 1 {
		j.Notef("r is the mean over the photos, and the dots come from all of them; the picture shows the first.")
	}
	photo, err := j.Photo()
	return &correlationPairs{photo, average.Map(), rays}, err
}

// correlationPair is two pixels some steps apart.
type correlationPair struct {
	step        image.Point
	steps       int
	distance, r float64
}

// pair returns the pair nearest to a distance, within the photos' reach.
func (s *correlationPairs) pair(step image.Point, distance int) correlationPair {
	length := math.Hypot(float64(step.X), float64(step.Y))
	steps := int(math.Round(float64(min(distance, s.all.Reach())) / length))
	return correlationPair{step, steps, float64(steps) * length, s.all.R(step.Mul(steps))}
}

func (s *correlationPairs) chosen(j *lesson.Job) correlationPair {
	distance := correlationDistance.Of(j)
	if distance > s.all.Reach() {
		j.Notef("distance is %d, not %d: it can be at most half of a photo's shorter side.", s.all.Reach(), distance)
	}
	return s.pair(correlationDirection.Of(j), distance)
}

// apart says how far apart the pixels are.
func (p correlationPair) apart() string {
	if p.distance == 1 {
		return "1 pixel apart"
	}
	return fmt.Sprintf("%.3g pixels apart", p.distance)
}

func (s *correlationPairs) scatter(id string, pair correlationPair) *figure.Figure {
	cloud := figure.Series{Mark: figure.Cloud, Ink: figure.Blue}
	for _, photo := range s.rays {
		rays := photo[pair.step]
		for i := range rays.Rows {
			second := float64(rays.At(i, pair.steps))
			if !math.IsNaN(second) {
				cloud.X, cloud.Y = append(cloud.X, float64(rays.At(i, 0))), append(cloud.Y, second)
			}
		}
	}
	black, white := s.photo.Range()
	return &figure.Figure{
		ID:     id,
		Title:  fmt.Sprintf("%s, r = %.3f", pair.apart(), pair.r),
		Aspect: 1,
		Series: []figure.Series{cloud},
		X:      figure.Axis{Label: "First pixel", Min: black, Max: white},
		Y:      figure.Axis{Label: "Second pixel", Min: black, Max: white},
	}
}

// curve returns r against distance along one direction.
func (s *correlationPairs) curve(step image.Point) figure.Series {
	var curve figure.Series
	last := s.pair(step, s.all.Reach())
	for k := range last.steps + 1 {
		curve.X, curve.Y = append(curve.X, last.distance*float64(k)/float64(last.steps)), append(curve.Y, s.all.R(step.Mul(k)))
	}
	return curve
}

func (s *correlationPairs) plot(id string, series ...figure.Series) *figure.Figure {
	lowest := 0.0
	for _, r := range s.all.Pix {
		lowest = min(lowest, float64(r))
	}
	return &figure.Figure{
		ID:     id,
		Series: series,
		X:      figure.Axis{Label: "Distance", Unit: "pixels", Min: -1, Max: float64(s.all.Reach() + 1)},
		Y:      figure.Axis{Label: "Correlation r", Min: lowest - 0.03, Max: 1.03},
	}
}

func drawPairs(j *lesson.Job, s *correlationPairs) (lesson.Scene, error) {
	photo, err := j.RegionPicture("photo", s.photo)
	if err != nil {
		return lesson.Scene{}, err
	}
	pair := s.chosen(j)
	plot := s.plot("falloff", s.curve(pair.step), figure.Marker(pair.distance, pair.r))
	plot.Pointers = correlationDistance.PickX()
	verdict := "Yes"
	switch strength := math.Abs(pair.r); {
	case strength < 0.1:
		verdict = "Not linearly"
	case strength < 0.5:
		verdict = "A little"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf("%s: values %s have *{r = %.3f}, so one predicts *{%.1f%%} of the other's variance.",
			verdict, pair.apart(), pair.r, 100*pair.r*pair.r),
		Figures: figure.Row(figure.Column(photo.Weighted(1.5), plot), s.scatter("scatter", pair).Weighted(1.4)),
	}, nil
}

func drawFall(j *lesson.Job, s *correlationPairs) (lesson.Scene, error) {
	step, reach := correlationDirection.Of(j), s.all.Reach()
	var scatters figure.Group
	for i, distance := range []int{1, max(reach/16, 3), reach / 2} {
		scatters.Items = append(scatters.Items, s.scatter(fmt.Sprint("scatter_", i+1), s.pair(step, distance)))
	}
	plot := s.plot("directions")
	for _, direction := range correlationDirection.Options() {
		curve := s.curve(direction.Value)
		curve.Name, curve.Size = direction.Name, 0.6
		if direction.Value == step {
			curve.Size = 1.5
		}
		plot.Series = append(plot.Series, curve)
	}
	pair := s.pair(step, 1)
	for distance := 2; distance <= reach && pair.r >= 0.5; distance++ {
		pair = s.pair(step, distance)
	}
	answer := fmt.Sprintf("r falls below one half when the two are *{%s}.", pair.apart())
	if pair.r >= 0.5 {
		answer = fmt.Sprintf("Far: r is still *{%.2f} when the two are %s.", pair.r, pair.apart())
	} else if pair.steps == 1 {
		answer = fmt.Sprintf("Not even to the next pixel, where r is only *{%s}.", wording.TwoDecimals(pair.r))
	}
	return lesson.Scene{Answer: answer, Figures: figure.Column(scatters.Weighted(1.15), plot)}, nil
}

// contours outlines the offsets at which r is above ¼, ½ and ¾.
func (s *correlationPairs) contours() (lines []figure.Series) {
	reach := float64(s.all.Reach())
	for _, level := range []float32{0.25, 0.5, 0.75} {
		for _, loop := range contour.Trace(s.all.Plane, level) {
			for i := range loop.X {
				loop.X[i], loop.Y[i] = loop.X[i]-reach, reach-loop.Y[i]
			}
			lines = append(lines, figure.Series{X: loop.X, Y: loop.Y, Ink: figure.Plain, Size: 0.4, Guide: true})
		}
	}
	return lines
}

func drawMap(j *lesson.Job, s *correlationPairs) (lesson.Scene, error) {
	photo, err := j.RegionPicture("photo", s.photo)
	if err != nil {
		return lesson.Scene{}, err
	}
	pair, edge := s.chosen(j), float64(s.all.Reach())+0.5
	offset := pair.step.Mul(pair.steps)
	picture := &figure.Figure{
		ID:      "autocorrelation",
		Title:   "Autocorrelation",
		Aspect:  1,
		Caption: fmt.Sprintf("Lines at r = ¼, ½ and ¾; at the dot, r = %.3f", pair.r),
		X:       figure.Axis{Label: "Δx, to the right", Unit: "pixels", Min: -edge, Max: edge},
		Y:       figure.Axis{Label: "Δy, upwards", Unit: "pixels", Min: -edge, Max: edge},
		Images: []figure.Image{
			{
				Plane:   s.all.Plane,
				Box:     figure.Box{Left: -edge, Right: edge, Top: edge, Bottom: -edge},
				Lo:      -1,
				Hi:      1,
				Palette: figure.Diverging,
				Scale:   "r",
			},
		},
		Series: append(s.contours(), figure.Marker(float64(offset.X), -float64(offset.Y))),
	}
	// Neighbours are alike in every direction, so the comparison is made farther out.
	distance := max(s.all.Reach()/4, 7)
	r := func(o lesson.Option[image.Point]) float64 { return s.pair(o.Value, distance).r }
	most, least := correlationDirection.Options()[0], correlationDirection.Options()[0]
	for _, direction := range correlationDirection.Options() {
		if r(direction) > r(most) {
			most = direction
		} else if r(direction) < r(least) {
			least = direction
		}
	}
	answer := fmt.Sprintf(
		"No: at %d pixels, r is *{%.2f} in the %s direction and *{%.2f} in the %s one.",
		distance,
		r(most),
		most.Name,
		r(least),
		least.Name,
	)
	if r(most)-r(least) < 0.05 {
		answer = fmt.Sprintf(
			"Nearly: at %d pixels, r stays between *{%s} and *{%s} in all four directions.",
			distance,
			wording.TwoDecimals(r(least)),
			wording.TwoDecimals(r(most)),
		)
	}
	return lesson.Scene{Answer: answer, Figures: figure.Row(photo, picture.Weighted(1.25))}, nil
}
