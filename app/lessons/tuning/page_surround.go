package tuning

import (
	"fmt"
	"math"

	"peel/app/figure"
	"peel/app/lessons/internal/wording"
	"peel/models/normalization/tuning"
)

// prefersParallel asks for more than chance gives: one sample of noise can make
// either surround take nearly twice as much as the other.
func prefersParallel(parallel, orthogonal float64) bool { return 1-parallel > 3*(1-orthogonal) }

func drawSurround(r rig) (result, error) {
	degrees := surroundOrientation.Of(r)
	contrast := surroundContrast.Of(r)
	displays := r.withCentre(r.surround(0), r.surround(90), r.surround(degrees))
	family := func(cell tuning.Cell) []figure.Series {
		curves := []figure.Series{
			byContrast(displays[0].to(cell), 0),
			byContrast(displays[1].to(cell), contrast),
			byContrast(displays[0].to(cell), contrast),
		}
		for i, name := range []string{"none", "orthogonal", "parallel"} {
			curves[i].Name = name
			curves[i].Ink = figure.Ramp(i, len(curves))
			curves[i].Size = 1.3
		}
		curves[0].Size = 2.8 // The next may lie on top of it.
		if math.Mod(degrees, 90) != 0 {
			chosen := byContrast(displays[2].to(cell), contrast).Styled(figure.Dashed, figure.Plain)
			chosen.Size = 0.7
			curves = append(curves, chosen)
		}
		return curves
	}
	shown := displays[2].to(r.neuron)(gratingContrast.Of(r), contrast)
	found := result{
		stimulus: r.stimulus(centre, r.surround(degrees), contrast),
		plot:     r.plot("The neuron, by surround", gratingContrast, shown, family(r.neuron)),
		cell:     surroundRecording.Of(r),
	}
	found.small = controlPlot(found.plot, family(r.control))

	kept := func(cell tuning.Cell) (parallel, orthogonal float64) {
		return r.kept(displays[0].to(cell), contrast), r.kept(displays[1].to(cell), contrast)
	}
	parallel, orthogonal := kept(r.neuron)
	verdict := "Hardly"
	switch {
	case min(parallel, orthogonal) < suppressed:
		verdict = "Yes"
		noiseParallel, noiseOrthogonal := kept(r.control)
		ending := "so no clear preference for parallel stripes was learned."
		if prefersParallel(parallel, orthogonal) && !prefersParallel(noiseParallel, noiseOrthogonal) {
			ending = credit(true, "the preference for parallel stripes")
		}
		found.control = fmt.Sprintf("Trained on white noise, they leave %s and %s, %s",
			wording.Percent(noiseParallel), wording.Percent(noiseOrthogonal), ending)
	case max(parallel, orthogonal) > 1/suppressed:
		verdict = "Here they reach the field's fringe and add to it"
	}
	found.answer = fmt.Sprintf("%s: a parallel surround leaves *{%s} of the response, and an orthogonal one *{%s}.",
		verdict, wording.Percent(parallel), wording.Percent(orthogonal))
	return found, nil
}
