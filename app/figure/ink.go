package figure

// Ink is a colour by role; the theme gives its value. The hues are Okabe and
// Ito's, which colour-blind viewers can tell apart.
type Ink int

// The inks. Auto takes the next hue.
const (
	Auto Ink = iota
	Blue
	Orange
	Green
	Pink
	Sky
	Red
	Plain // the colour of text
	Muted
	Ghost // a pinned result that has no hue of its own
	rampStart
)

const rampSteps = 100

// Hue returns the i-th of the distinct hues.
func Hue(i int) Ink { return Blue + Ink(i)%(Plain-Blue) }

// WithHues returns the series with the next hue for each model whose ink is Auto.
// Data, and series that are Beside another, stay Auto.
func WithHues(series []Series) []Series {
	inked := make([]Series, len(series))
	hues := 0
	for i, s := range series {
		if s.Ink == Auto && s.Beside == "" && !s.IsData() && !s.Pinned {
			s.Ink = Hue(hues)
			hues++
		}
		inked[i] = s
	}
	return inked
}

// Ramp returns the ink of the i-th of n ordered series, such as rising contrasts.
func Ramp(i, n int) Ink { return rampStart + Ink(rampSteps*i/max(n-1, 1)) }

// RampPosition returns where in 0..1 a Ramp ink lies.
func (i Ink) RampPosition() (position float64, isRamp bool) {
	return float64(i-rampStart) / rampSteps, i >= rampStart
}

// Palette maps an image's values to colours.
type Palette int

// The palettes.
const (
	Grey      Palette = iota
	Heat              // black through purple and orange to pale yellow
	Diverging         // blue through the background to red
)
