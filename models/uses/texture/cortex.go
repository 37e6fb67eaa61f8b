package texture

import (
	"math"

	"peel/models/numeric/fourier"
	"peel/models/numeric/parallel"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
	"peel/models/signal/pyramid"
)

// Modulation is (texture − noise)/(texture + noise), averaged over the model units
// of each area, as Freeman, Ziemba, Heeger, Simoncelli and Movshon (2013) define it for neurons.
type Modulation struct {
	// A V1 unit is √mean|b|², for one band b at one of three scales.
	V1 float64
	// A V2 unit is √mean(|b₁|²·|b₂|²), for a band and its orthogonal twin or its parent.
	V2 float64
}

// unitScales are the scales that have a parent.
const unitScales = pyramid.Scales - 1

// units are the responses at one scale.
type units struct {
	v1 []float64
	v2 []float64
}

// Modulate compares the responses to two images of one size, whose sides pyramid.Unit divides.
func Modulate(texture, noise plane.Plane) Modulation {
	spectra := [2]fourier.Complex{pyramid.Spectrum(texture), pyramid.Spectrum(noise)}
	var responses [unitScales][2]units
	parallel.Each(unitScales, func(scale int) {
		level := pyramid.NewLevel(texture.W, texture.H, scale)
		for i, spectrum := range spectra {
			level.Analyse(spectrum)
			responses[scale][i] = respond(level)
		}
	})
	var m Modulation
	for _, pair := range responses {
		m.V1 += meanContrast(pair[0].v1, pair[1].v1) / unitScales
		m.V2 += meanContrast(pair[0].v2, pair[1].v2) / unitScales
	}
	return m
}

// respond overwrites the level's responses.
func respond(level *pyramid.Level) (u units) {
	energies := func(bands []fourier.Complex) (all [][]float32) {
		for _, z := range bands {
			vector.MulElem(z.Re.Data, z.Re.Data, z.Re.Data)
			vector.MulAdd(z.Re.Data, z.Im.Data, z.Im.Data)
			all = append(all, z.Re.Data)
		}
		return all
	}
	bands := energies(level.Bands)
	parents := energies(level.Parents)
	// A band that holds only rounding errors gives both images the same small response.
	const faintest = 1e-10
	n := float64(level.W * level.H)
	for k, band := range bands {
		u.v1 = append(u.v1, math.Sqrt(vector.Sum(band)/n+faintest))
		twin := bands[(k+len(bands)/2)%len(bands)]
		for _, partner := range [][]float32{twin, parents[k]} {
			u.v2 = append(u.v2, math.Sqrt(vector.Dot(band, partner)/n)+faintest)
		}
	}
	return u
}

func meanContrast(a, b []float64) (mean float64) {
	for i := range a {
		mean += (a[i] - b[i]) / (a[i] + b[i]) / float64(len(a))
	}
	return mean
}
