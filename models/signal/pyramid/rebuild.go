package pyramid

import (
	"context"
	"slices"

	"peel/models/numeric/fourier"
	"peel/models/numeric/parallel"
	"peel/models/signal/plane"
)

// Reconstruct undoes Build.
func (b *Bank) Reconstruct(subbands []plane.Plane) plane.Plane {
	bands := b.Bands()
	images, _ := b.Rebuild(context.Background(), 1, func(_ *Space, band Band) ([]plane.Plane, error) {
		return subbands[slices.Index(bands, band):][:1], nil // Nothing can fail.
	})
	return images[0]
}

// Source gives one band's subband for each image that is being rebuilt. They may lie in the space.
type Source func(space *Space, band Band) ([]plane.Plane, error)

// Rebuild is Reconstruct for some images at once, from subbands that are made
// as they are needed. It calls the source on all cores.
func (b *Bank) Rebuild(ctx context.Context, count int, source Source) ([]plane.Plane, error) {
	sums := make([]fourier.Complex, count)
	for i := range sums {
		sums[i] = fourier.NewComplex(b.H, b.W/2+1)
	}
	for scale := HighPass; scale <= b.Scales; scale++ {
		if err := b.addScale(ctx, sums, scale, source); err != nil {
			return nil, err
		}
	}
	images := make([]plane.Plane, count)
	for i, sum := range sums {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		images[i] = plane.FromMatrix(fourier.InverseRealFFT(sum, b.W))
	}
	return images, nil
}

// addScale works on a scale's bands side by side. They are added in turn, so that the sums
// do not depend on the number of cores.
func (b *Bank) addScale(ctx context.Context, sums []fourier.Complex, scale int, source Source) error {
	added := make([]chan struct{}, b.count(scale))
	for k := range added {
		added[k] = make(chan struct{})
	}
	return parallel.Try(len(added), func(k int) error {
		defer close(added[k])
		space := spaces.Get().(*Space)
		defer spaces.Put(space)
		space.used = 0

		band := Band{scale, k}
		halves, err := b.transforms(ctx, space, band, source)
		if k > 0 {
			<-added[k-1]
		}
		if err == nil {
			b.addBand(sums, halves, band)
		}
		return err
	})
}

// transforms returns those of a band's subbands, as far as its filter reaches.
func (b *Bank) transforms(ctx context.Context, space *Space, band Band, source Source) ([]fourier.Complex, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	subbands, err := source(space, band)
	if err != nil {
		return nil, err
	}
	halves := make([]fourier.Complex, len(subbands))
	for i, subband := range subbands {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		halves[i] = space.complex(subband.H, reach(b.W, band.Scale))
		fourier.RealFFTInto(halves[i], subband.Matrix())
	}
	return halves, ctx.Err()
}

func (b *Bank) addBand(sums, halves []fourier.Complex, band Band) {
	gain := frameGain(b.count(band.Scale)) / b.share(b.Size(band))
	odd := b.odd(band)
	if odd {
		gain = -gain // The conjugate filter.
	}
	b.eachRow(band, gain, func(ky int, gains, spare []float32) {
		for i, sum := range sums {
			addFiltered(sum, halves[i], ky, gains, spare, odd)
		}
	})
}
