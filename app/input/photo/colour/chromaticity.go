package colour

import "gonum.org/v1/gonum/spatial/r3"

// Chromaticity is a CIE xy colour.
type Chromaticity struct {
	X float64
	Y float64
}

// Gamut is the chromaticities of red, green and blue.
type Gamut [3]Chromaticity

var srgbGamut = Gamut{{0.64, 0.33}, {0.30, 0.60}, {0.15, 0.06}}

// Primaries returns the primaries that add up to white, if there are such. Their white becomes sRGB's.
func (g Gamut) Primaries(white Chromaticity) (p Primaries, ok bool) {
	own := g.mixture(white)
	p[Luminance] = own
	ofWhite := srgbGamut.mixture(white)
	for primary, chromaticity := range g {
		for channel, amount := range srgbGamut.mixture(chromaticity) {
			p[Red+Component(channel)][primary] = own[primary] * amount / ofWhite[channel]
		}
	}
	return p, own[0] > 0 && own[1] > 0 && own[2] > 0
}

// mixture returns the luminances of red, green and blue that match a colour of luminance 1.
func (g Gamut) mixture(target Chromaticity) (amounts [3]float64) {
	xyz := func(c Chromaticity) r3.Vec { return r3.Vec{X: c.X / c.Y, Y: 1, Z: (1 - c.X - c.Y) / c.Y} }
	volume := func(g Gamut) float64 { return r3.Dot(xyz(g[0]), r3.Cross(xyz(g[1]), xyz(g[2]))) }
	for i := range g { // Cramer's rule.
		replaced := g
		replaced[i] = target
		amounts[i] = volume(replaced) / volume(g)
	}
	return amounts
}
