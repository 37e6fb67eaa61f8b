package bases

import (
	"math"

	"peel/app/lesson"
	"peel/models/numeric/matrix"
	"peel/models/numeric/vector"
	"peel/models/signal/patches"
)

// Learned is a snapshot of a basis, which can be put to use on a photo.
type Learned interface {
	View(j *lesson.Job) (View, error)
	Coder() (Coder, error)
}

// Coder writes patches in a basis: x ≈ coefficients·Basis.
type Coder struct {
	// Recipe made the patches that it learned from. It removes means and controls gain.
	Recipe PatchRecipe
	Basis  matrix.Matrix
	// Encode returns a row of coefficients for each patch.
	Encode func(j *lesson.Job, x matrix.Matrix) (matrix.Matrix, error)
	// Linear is true if a coefficient is a filter's response, and so Gaussian in Gaussian noise.
	Linear bool
	// Finished is true once learning has ended.
	Finished bool
}

// SharedPages declares the pages that describe a basis and put it to use. tiles is the
// lesson's word for its tiles, and tileParams are the parameters that S.View reads.
func SharedPages[S Learned](tiles string, transfer lesson.Page[S], tileParams ...lesson.Parameter) []lesson.Page[S] {
	return []lesson.Page[S]{
		{
			PageInfo: lesson.PageInfo{
				ID:       "shapes",
				Title:    "Shapes",
				Params:   tileParams,
				Overlay:  "shapes",
				Question: "Do the " + tiles + " have the shapes of real simple cells?",
				Equation: "n = σ·f;   distance = 2⟨|tile − cell|⟩ − ⟨|tile − tile′|⟩ − ⟨|cell − cell′|⟩",
				Physiology: "Macaque simple cells run from round blobs to long fields with several stripes " +
					"(Ringach 2002; 93 cells, read from a replot).",
			},
			Draw: drawShapes[S],
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "census",
				Title:    "Census",
				Params:   tileParams,
				Question: "Which orientations and frequencies were learned?",
				Equation: "g = exp(−u^{2}/2σ_{x}^{2} − v^{2}/2σ_{y}^{2}) cos(2πfu + φ)",
			},
			Draw: drawCensus[S],
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "firing",
				Title:    "Firing",
				Params:   tileParams,
				Question: "Where in the photo does a tile fire?",
				Equation: "x ≈ Σ c_{i} b_{i} at each place;  marked where |c_{i}| is largest",
			},
			Draw: drawFiring[S],
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "photo",
				Title:    "Whole photo",
				Params:   []lesson.Parameter{keptCount},
				Question: "How few coefficients does the whole photo need?",
				Equation: "block ≈ its mean + Σ c_{i} b_{i},  over the photo's strongest terms",
			},
			Draw: drawPhoto[S],
		},
		transfer,
	}
}

// code prepares patches in place as the recipe does, and encodes them. gains has
// the factor that takes each back to its own contrast.
func (c Coder) code(j *lesson.Job, x matrix.Matrix) (coefficients matrix.Matrix, gains []float32, err error) {
	length := func(i int) float32 { return float32(math.Sqrt(vector.Dot(x.Row(i), x.Row(i)))) }
	patches.RemoveMeans(x)
	gains = make([]float32, x.Rows)
	for i := range gains {
		gains[i] = length(i)
	}
	c.Recipe.controlGain(x)
	for i := range gains {
		gains[i] /= max(length(i), 1e-30)
	}
	coefficients, err = c.Encode(j, x)
	return coefficients, gains, err
}

// firstPhoto returns the photo on which the basis is used.
func firstPhoto(j *lesson.Job) (lesson.Image, error) {
	if len(j.Inputs()) > 1 {
		j.Notef("The basis comes from all the photos; the first is shown.")
	}
	return j.Photo()
}
