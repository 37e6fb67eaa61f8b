package pairs

import (
	"context"
	"image"

	"peel/models/numeric/vector"
	"peel/models/signal/mask"
	"peel/models/statistics/stats"
)

// KeptCorrelation returns Pearson's r between each pixel and the one at an offset,
// which must be smaller than the image, over pairs whose two pixels are both kept.
func KeptCorrelation(p mask.Plane, offset image.Point) float64 {
	first := overlap(p.Plane, offset)
	second := first.Add(offset)
	kept := mask.New(first.Dx(), first.Dy(), func(col, row int) bool {
		cell := image.Rect(0, 0, mask.Cell, mask.Cell).Add(image.Pt(col, row).Mul(mask.Cell))
		return !p.Kept.Holds(cell.Add(first.Min)) || !p.Kept.Holds(cell.Add(second.Min))
	})
	return stats.Correlation(kept.Select(p.Plane.Crop(first)), kept.Select(p.Plane.Crop(second)))
}

// KeptAutocorrelation is Autocorrelation over the pairs whose two pixels are
// both kept. Their number and moments come from correlating with the mask
// (Padfield 2012). An offset with next to no pairs has r = 0.
func KeptAutocorrelation(ctx context.Context, p mask.Plane, reach int) (Map, error) {
	if p.Kept.Whole() {
		return Autocorrelation(p.Plane, reach), ctx.Err()
	}
	keeps := p.Kept.LeftOut()
	vector.Affine(keeps.Pix, keeps.Pix, -1, 1)
	scene := p.WithValues(stats.Standardize(p.Values(), 0, 1)).Plane
	vector.MulElem(scene.Pix, scene.Pix, keeps.Pix)
	if err := ctx.Err(); err != nil {
		return Map{}, err
	}

	ones := paddedTransform(keeps, reach)
	if err := ctx.Err(); err != nil {
		return Map{}, err
	}
	values := paddedTransform(scene, reach)
	if err := ctx.Err(); err != nil {
		return Map{}, err
	}
	vector.MulElem(scene.Pix, scene.Pix, scene.Pix)
	squares := crossSums(paddedTransform(scene, reach), ones)
	if err := ctx.Err(); err != nil {
		return Map{}, err
	}
	sums := crossSums(values, ones)
	if err := ctx.Err(); err != nil {
		return Map{}, err
	}
	counts := ownSums(ones)
	if err := ctx.Err(); err != nil {
		return Map{}, err
	}
	products := ownSums(values)

	enough := counts.at(image.Point{}) / 1000
	return fillMap(reach, func(offset image.Point) (a, b moments, meanProduct float64) {
		count := counts.at(offset)
		if count < enough {
			return a, b, 0
		}
		towards := func(partner image.Point) moments {
			mean := sums.at(partner) / count
			return moments{mean, squares.at(partner)/count - mean*mean}
		}
		return towards(offset), towards(offset.Mul(-1)), products.at(offset) / count
	}), ctx.Err()
}
