package colours

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/bases"
	"peel/models/bases/ica"
	"peel/models/colour/opponent"
	"peel/models/numeric/matrix"
	"peel/models/numeric/vector"
	"peel/models/signal/patches"
	"peel/models/statistics/orthogonal"
	"peel/models/statistics/pca"
	"peel/models/statistics/stats"
)

// DrawPatches fills each row of dst with a square patch of log cone responses,
// less the photo's mean, after averaging them in blocks of block×block pixels.
func DrawPatches(rng *rand.Rand, dst matrix.Matrix, img lesson.ColourImage, side, block int) {
	places := rng.Uint64()
	kept := img.Mask.Resize(img.W/block, img.H/block)
	for i, cone := range opponent.LogCones(img.RGB) {
		small := cone.AverageBlocks(block, block)
		vector.Affine(small.Pix, small.Pix, 1, float32(-stats.Mean(kept.Select(small))))
		samePlaces := rand.New(rand.NewPCG(places, 0))
		patches.Draw(samePlaces, dst.Block(0, i*side*side, dst.Rows, side*side), small, kept, side)
	}
}

// Whitened is colour patches, ready for ICA.
type Whitened struct {
	side  int
	frame opponent.Frame
	white pca.Whitening
	z     matrix.Matrix
}

// Whiten keeps at most the given number of components of x, which it overwrites.
func Whiten(j *lesson.Job, x matrix.Matrix, side, components int, balanced bool) (*Whitened, error) {
	frame, err := opponent.Prepare(j, x, balanced)
	if err != nil {
		return nil, err
	}
	principal, err := pca.Fit(j, x)
	if err != nil {
		return nil, err
	}
	white := principal.Whitening(components)
	return &Whitened{side: side, frame: frame, white: white, z: white.Apply(x)}, nil
}

// Learn runs ICA, and yields the basis from its random start to the end.
func (d *Whitened) Learn(j *lesson.Job, yield func(basis *Basis, progress float64)) error {
	var failure error
	keep := func(w matrix.Matrix, progress float64) {
		functions, err := ica.Basis(w, d.white)
		if err != nil {
			failure = err
			return
		}
		yield(newBasis(d.frame.RGB(functions), d.side), progress)
	}
	watch := func(w matrix.Matrix, step, steps int) {
		if bases.SnapshotDue(step, steps) {
			keep(w, float64(step)/float64(steps))
		}
	}
	start := orthogonal.Random(j.Rand("start"), d.z.Cols, d.z.Cols)
	keep(start, 0)
	_, err := ica.Rotate(j, d.z, start, ica.Options{Watch: watch})
	return cmp.Or(err, failure)
}

// Basis is colour basis functions: the light–dark ones, then the blue–yellow, then the red–green.
type Basis struct {
	// Tiles has each one's differences of red, green and blue in a row.
	Tiles matrix.Matrix
	Kinds []opponent.Kind
	// Counts has how many belong to each channel, and Mixed how many mix lightness with colour.
	Counts [3]int
	Mixed  int
	side   int
}

func newBasis(rgb matrix.Matrix, side int) *Basis {
	kinds := make([]opponent.Kind, rgb.Rows)
	order := make([]int, rgb.Rows)
	for i := range kinds {
		kinds[i] = opponent.KindOf(rgb.Row(i))
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(kinds[a].Channel, kinds[b].Channel) })
	b := &Basis{Tiles: matrix.New(rgb.Rows, rgb.Cols), side: side}
	for place, i := range order {
		copy(b.Tiles.Row(place), rgb.Row(i))
		b.Kinds = append(b.Kinds, kinds[i])
		b.Counts[kinds[i].Channel]++
		if kinds[i].Mixed() {
			b.Mixed++
		}
	}
	return b
}

// Grid shows all the tiles.
func (b *Basis) Grid(id, title string) *figure.Figure {
	grid := figure.ColourTileGrid(id, title, b.Tiles, b.side)
	for _, kind := range b.Kinds {
		tip := fmt.Sprintf("%s: %.0f%% of its energy is in lightness", kind.Channel, 100*kind.Lightness)
		grid.Tiles.Tips = append(grid.Tiles.Tips, tip)
	}
	return grid
}

// Census words the counts.
func (b *Basis) Census() string {
	return fmt.Sprintf(
		"%d light–dark, %d blue–yellow and %d red–green",
		b.Counts[opponent.LightDark], b.Counts[opponent.BlueYellow], b.Counts[opponent.RedGreen],
	)
}
