package ica_test

import (
	"context"
	"fmt"
	"log"
	"math/rand/v2"

	"peel/models/bases/ica"
	"peel/models/numeric/matrix"
	"peel/models/numeric/random"
	"peel/models/signal/mask"
	"peel/models/signal/patches"
	"peel/models/signal/plane"
	"peel/models/statistics/orthogonal"
	"peel/models/statistics/pca"
)

// From an image to patches, to whitened patches, to a learned basis.
func Example() {
	const side, components = 8, 40
	ctx := context.Background()
	rng := random.New(1, "example")
	img := overlappingSquares(rng) // Any plane.Plane will do.

	x := matrix.New(20_000, side*side) // A patch in each row.
	patches.Draw(rng, x, img, mask.Mask{}, side)
	patches.RemoveMeans(x)

	principal, err := pca.Fit(ctx, x)
	check(err)
	white := principal.Whitening(components)
	z := white.Apply(x)

	start := orthogonal.Random(rng, components, components)
	w, err := ica.Rotate(ctx, z, start, ica.Options{Steps: 100})
	check(err)
	basis, err := ica.Basis(w, white)
	check(err)

	fmt.Println(basis.Rows, "basis functions of", basis.Cols, "pixels")
	fmt.Println("sparser than at the start:", ica.Objective(z, w) < ica.Objective(z, start))
	// Output:
	// 40 basis functions of 64 pixels
	// sparser than at the start: true
}

// overlappingSquares stands in for a photo: like one, it has flat regions and sharp edges.
func overlappingSquares(rng *rand.Rand) plane.Plane {
	const size, side = 256, 20
	img := plane.New(size, size)
	for range 600 {
		left := rng.IntN(size - side)
		top := rng.IntN(size - side)
		grey := rng.Float32()
		for i := range side * side {
			img.Set(left+i%side, top+i/side, grey)
		}
	}
	return img
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
