package bases

import (
	"fmt"
	"image"
	"math"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
	"peel/models/numeric/matrix"
	"peel/models/numeric/vector"
	"peel/models/signal/mask"
	"peel/models/signal/patches"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

// codedPhoto is a photo cut into blocks, and each block written in a basis.
type codedPhoto struct {
	patches.Lattice
	// padded is the photo, mirrored out to a whole number of blocks.
	padded plane.Plane
	// filtered is true if the blocks were cut after patches.Filter.
	filtered bool
	// basis has rows of unit length, so that a coefficient is the size of its term.
	basis        matrix.Matrix
	coefficients matrix.Matrix
	// sizes holds every |coefficient|, rising.
	sizes []float32
}

func (c Coder) codePhoto(j *lesson.Job, photo lesson.Image) (*codedPhoto, error) {
	type key struct{}
	return lesson.Derived(j, key{}, func(j *lesson.Job) (*codedPhoto, error) {
		side := c.Recipe.W
		whole := func(n int) int { return (n + side - 1) / side * side }
		p := &codedPhoto{
			padded:   photo.Pad(0, 0, whole(photo.W), whole(photo.H)),
			filtered: c.Recipe.Cutoff > 0 && !photo.Whitened,
			basis:    c.Basis.Clone(),
		}
		patches.Normalize(p.basis)
		p.Lattice = patches.NewLattice(p.padded, mask.Mask{}, side, side)
		seen := p.padded
		if p.filtered {
			seen = patches.Filter(seen, c.Recipe.Cutoff)
		}
		coefficients, gains, err := c.code(j, p.Cut(seen))
		if err != nil {
			return nil, err
		}
		lengths := make([]float32, c.Basis.Rows)
		for k := range lengths {
			lengths[k] = float32(vector.Dot(c.Basis.Row(k), p.basis.Row(k)))
		}
		for i, gain := range gains {
			row := coefficients.Row(i)
			vector.MulElem(row, row, lengths)
			vector.Scale(row, row, gain)
		}
		p.coefficients = coefficients
		sizes := make([]float32, len(coefficients.Data))
		vector.Abs(sizes, coefficients.Data)
		p.sizes = stats.Sorted(sizes)
		return p, nil
	})
}

// rebuild adds up the count strongest terms, and gives every block its mean.
// used is lower than count if the rest are zero.
func (p *codedPhoto) rebuild(count int) (rebuilt plane.Plane, used int) {
	var threshold float32
	if count < len(p.sizes) {
		threshold = p.sizes[len(p.sizes)-1-count]
	}
	kept := matrix.New(p.coefficients.Rows, p.coefficients.Cols)
	for i, c := range p.coefficients.Data {
		if math.Abs(float64(c)) > float64(threshold) {
			kept.Data[i] = c
			used++
		}
	}
	rebuilt = plane.New(p.padded.W, p.padded.H)
	p.Paste(rebuilt, matrix.Product(kept, p.basis))

	// Undoing the filter smooths over the blocks' borders, so their means must too.
	spread := plane.Filter{Radius: 0.5, At: func(float64) float64 { return 1 }}
	if p.filtered {
		rebuilt = patches.Unfilter(rebuilt)
		spread = plane.Lanczos
	}
	missing := plane.New(rebuilt.W, rebuilt.H)
	vector.Sub(missing.Pix, p.padded.Pix, rebuilt.Pix)
	means := missing.AverageBlocks(p.Side, p.Side).Resize(rebuilt.W, rebuilt.H, spread)
	vector.Add(rebuilt.Pix, rebuilt.Pix, means.Pix)
	return rebuilt, used
}

func drawPhoto[S Learned](j *lesson.Job, s S) (lesson.Scene, error) {
	type key struct{}
	coder, err := s.Coder()
	if err != nil {
		return lesson.Scene{}, err
	}
	photo, err := firstPhoto(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	coded, err := coder.codePhoto(j, photo)
	if err != nil {
		return lesson.Scene{}, err
	}
	bounds := image.Rect(0, 0, photo.W, photo.H)
	scene := photo.Mask.Select(photo.Plane)
	miss := func(p plane.Plane) float64 { return stats.MeanSquaredError(scene, photo.Mask.Select(p)) }
	detail, err := lesson.Derived(j, key{}, func(*lesson.Job) (float64, error) {
		means, _ := coded.rebuild(0)
		return miss(means.Crop(bounds)), nil
	})
	if err != nil {
		return lesson.Scene{}, err
	}

	blocks := float64(len(coded.Corners))
	rebuilt, used := coded.rebuild(int(keptCount.Of(j) * blocks))
	rebuilt = rebuilt.Crop(bounds)
	original := pictures.Hatched(photo.Picture("original", photo.Title(), photo.Plane), photo.Mask)
	copied := photo.Picture("rebuilt_photo", fmt.Sprintf("Rebuilt from %d coefficients", used), rebuilt)
	still := func() (figure.Image, error) { return copied.Images[0], nil }
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"An average of *{%.1f} for each block of %d pixels restores *{%.0f%%} of the variance "+
				"that the blocks' means leave out.",
			float64(used)/blocks, coded.Side*coded.Side, 100*(1-miss(rebuilt)/max(detail, 1e-30)),
		),
		Figures: figure.Row(original, copied),
		Stills:  []lesson.Still{{Name: "rebuilt_photo", Image: still}},
	}, nil
}
