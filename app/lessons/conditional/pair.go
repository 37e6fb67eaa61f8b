package conditional

import (
	"fmt"
	"image"

	"peel/app/lesson"
	"peel/app/lessons/internal/subbands"
	"peel/app/lessons/internal/variance"
	"peel/models/normalization/divnorm"
	"peel/models/normalization/gsm"
	"peel/models/numeric/vector"
	"peel/models/signal/mask"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

// pair says which two responses to compare. The first is always the model neuron's.
type pair struct {
	neighbour subbands.Filter
	// distance is how many pixels to the right the neighbour lies.
	distance int
	// spacing is that of the window that divides both. Zero leaves them as they are.
	spacing int
}

var neuronFilter = subbands.Filter{Band: divnorm.Neuron.Band}

func newPair(j *lesson.Job, k kind) pair {
	p := pair{neighbour: neuronFilter}
	switch k {
	case position:
		p.distance = distance.Of(j)
	case orientation:
		p.neighbour.Orientation = angle.Of(j)
	case scale:
		// The symmetric filter is uncorrelated with L₁, although their octaves overlap.
		p.neighbour.Scale++
		p.neighbour.Even = true
	}
	return p
}

// divided returns the same pair, with each response divided by its local deviation.
func (p pair) divided(j *lesson.Job) pair {
	p.spacing = variance.WindowSpacing.Of(j)
	return p
}

func (p pair) isDivided() bool { return p.spacing > 0 }

// isLevelled reports whether the neighbour is taken less its linear dependence on L₁.
// A quarter period leaves only a little, which grows with the photo's softness.
func (p pair) isLevelled() bool { return p.distance == quarterPeriod }

// overlaps reports whether the two filters are so alike that even noise correlates them.
func (p pair) overlaps() bool {
	const farthest = 5
	return p.distance > 0 && p.distance <= farthest || p.neighbour.Orientation%2 == 1
}

// responses is L₁ and L₂, or u₁ and u₂, from the corner inside the border.
type responses struct {
	first  mask.Plane
	second mask.Plane
	// correlation is theirs before any levelling.
	correlation float64
}

func (p pair) responses(j *lesson.Job, img lesson.Image) (responses, error) {
	kept, err := subbands.Inner(j, img, divnorm.Border)
	if err != nil {
		return responses{}, err
	}
	first, err := p.response(j, img, neuronFilter, 0)
	if err != nil {
		return responses{}, err
	}
	second, err := p.response(j, img, p.neighbour, p.distance)
	if err != nil {
		return responses{}, err
	}
	kept = kept.Crop(image.Rect(0, 0, first.W, first.H))
	r := responses{first: kept.On(first), second: kept.On(second)}
	y := r.first.Values()
	if err := j.Err(); err != nil {
		return responses{}, err
	}
	x := r.second.Values()
	if err := j.Err(); err != nil {
		return responses{}, err
	}
	r.correlation = stats.Correlation(y, x)
	if p.isLevelled() {
		slope := vector.Dot(y, x) / max(vector.Dot(y, y), subbands.Silence)
		vector.AddScaled(second.Pix, first.Pix, float32(-slope))
	}
	return r, nil
}

// response returns one filter's responses, taken some pixels to the right.
func (p pair) response(j *lesson.Job, img lesson.Image, filter subbands.Filter, shift int) (plane.Plane, error) {
	subband, err := subbands.Of(j, img, filter)
	if err != nil {
		return plane.Plane{}, err
	}
	corner := image.Pt(divnorm.Border, divnorm.Border)
	if p.isDivided() {
		// A coarser filter has a wider window. The quotient comes without the border.
		octaves := filter.Scale - neuronFilter.Scale
		window := gsm.Window{Radius: 2, Spacing: p.spacing << octaves}
		deviation := window.Deviation(subband, divnorm.Border)
		subband = gsm.Divide(subband, deviation, 1)
		corner = image.Point{}
	}
	corner.X += shift

	w := img.W - 2*divnorm.Border - p.distance
	h := img.H - 2*divnorm.Border
	inner := subband.Crop(image.Rect(0, 0, w, h).Add(corner))
	rms := stats.RMS(inner.Pix)
	if rms < subbands.Silence {
		return plane.Plane{}, subbands.ErrSilent(img.Input().Name(), filter.Band)
	}
	return inner, j.Err()
}

// labels names the neighbour's axis x and the neuron's axis y.
func (p pair) labels() (x, y string) {
	symbol := "L"
	if p.isDivided() {
		symbol = "u"
	}
	return symbol + "_{2}, " + p.where(), symbol + "_{1}"
}

// where says how the neighbour differs from the neuron.
func (p pair) where() string {
	switch {
	case p.distance == 1:
		return "1 pixel right"
	case p.distance > 0:
		return fmt.Sprintf("%d pixels right", p.distance)
	case p.neighbour.Even:
		return "an octave coarser"
	}
	return fmt.Sprintf("turned %d°", subbands.Degrees(p.neighbour.Band))
}
