package main

import (
	"context"
	"fmt"
	"math"
	"strconv"

	"peel/models/signal/plane"
	"peel/models/statistics/stats"
	"peel/models/uses/wavelet"
)

var betterPicture = standard{"mean PSNR in dB, at least 0.35 higher", func(ours, theirs float64) bool {
	return ours >= theirs+0.35
}}

func (b *bench) raceCodec(ctx context.Context) (err error) {
	var paths []string // With none, the peer takes the built-in photos.
	if b.photos != "" {
		paths, err = jpegsIn(b.photos)
		if err != nil {
			return err
		}
	}
	var races []race
	for _, rate := range []string{"0.25", "0.5", "1"} {
		races = append(races, race{
			work:     "encode at " + rate + " bit/pixel",
			peer:     "OpenJPEG",
			target:   1,
			standard: betterPicture,
			task:     append([]string{"jpeg2000", b.scratch, rate, strconv.Itoa(repeats)}, paths...),
			ours:     func() (outcome, error) { return b.encodeAll(ctx) },
		})
	}
	return b.race(ctx, races...)
}

// encodeAll gives each of the peer's photos the bytes that the peer spent on it.
func (b *bench) encodeAll(ctx context.Context) (mean outcome, err error) {
	lengths, err := b.shared("lengths")
	if err != nil {
		return mean, err
	}
	for i, length := range lengths.Data {
		pixels, err := b.shared(fmt.Sprint("photo", i))
		if err != nil {
			return mean, err
		}
		one, err := encode(ctx, plane.FromMatrix(pixels), int(length))
		if err != nil {
			return mean, err
		}
		mean.Seconds += one.Seconds / float64(len(lengths.Data))
		mean.Quality += one.Quality / float64(len(lengths.Data))
	}
	return mean, nil
}

// encode times the transform and the whole search for the step. It rounds the result to 8 bits, as the peer does.
func encode(ctx context.Context, photo plane.Plane, budget int) (outcome, error) {
	var code wavelet.Code
	seconds, err := bestSeconds(func() error {
		encoder, err := wavelet.New(photo)
		if err == nil {
			code, err = encoder.Within(ctx, wavelet.Context, budget)
		}
		return err
	})
	if err != nil {
		return outcome{}, err
	}
	decoded, err := wavelet.Decode(code.Bytes)
	if err != nil {
		return outcome{}, err
	}
	for i, v := range decoded.Pix {
		decoded.Pix[i] = float32(math.Round(255*float64(min(max(v, 0), 1))) / 255)
	}
	return outcome{seconds, stats.PSNR(stats.MeanSquaredError(decoded.Pix, photo.Pix))}, nil
}
