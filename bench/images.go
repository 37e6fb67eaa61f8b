package main

import (
	"context"
	"encoding/json"
	"fmt"
	"image"
	"math"
	"runtime"
	"slices"
	"strconv"

	"peel/models/numeric/vector"
	"peel/models/signal/plane"
	"peel/models/signal/pyramid"
)

var (
	closerRebuild = standard{"largest error after rebuilding, no higher", func(ours, theirs float64) bool {
		return ours <= theirs
	}}
	sameSlope = standard{"mean α, within 0.02", func(ours, theirs float64) bool {
		return math.Abs(ours-theirs) <= 0.02
	}}
)

func (b *bench) racePyramid(ctx context.Context) error {
	sized := func(w, h string) race {
		return race{
			"pyramid, " + w + "×" + h,
			"pyrtools",
			5,
			closerRebuild,
			[]string{"pyramid", b.scratch, w, h, strconv.Itoa(repeats)},
			b.pyramid,
		}
	}
	return b.race(ctx, sized("512", "512"), sized("1024", "683"))
}

// pyramid makes the filters anew each time, as the peer does.
func (b *bench) pyramid() (outcome, error) {
	pixels, err := b.shared("data")
	if err != nil {
		return outcome{}, err
	}
	var bank *pyramid.Bank
	var subbands []plane.Plane
	seconds, err := bestSeconds(func() error {
		bank = pyramid.New(pixels.Cols, pixels.Rows, pyramid.Options{Scales: 4, Orientations: 4, Decimated: true})
		subbands = bank.Build(plane.FromMatrix(pixels))
		return nil
	})
	difference := bank.Reconstruct(subbands).Pix
	vector.Sub(difference, difference, pixels.Data)
	vector.Abs(difference, difference)
	return outcome{seconds, float64(slices.Max(difference))}, err
}

func (b *bench) raceSpectrum(ctx context.Context) error {
	paths, err := b.jpegs(8, image.Pt(4000, 3000), 2)
	if err != nil {
		return err
	}
	return b.raceSlopes(ctx, paths)
}

// raceSmall uses photos that need no reducing, which is where Peel gains on large ones.
func (b *bench) raceSmall(ctx context.Context) error {
	paths, err := b.jpegs(160, image.Pt(640, 480), 1)
	if err != nil {
		return err
	}
	return b.raceSlopes(ctx, paths)
}

func (b *bench) raceSlopes(ctx context.Context, paths []string) error {
	ours := func() (result outcome, err error) {
		printed, seconds, err := b.peel(ctx, append([]string{"run", "spectrum", "--each", "--json"}, paths...)...)
		if err != nil {
			return result, err
		}
		var runs []struct{ Values struct{ Alpha float64 } }
		result.Seconds, err = seconds, json.Unmarshal(printed, &runs)
		for _, run := range runs {
			result.Quality += run.Values.Alpha / float64(len(runs))
		}
		return result, err
	}
	on := func(threads int) race {
		work := fmt.Sprintf("spectrum of %d JPEGs", len(paths))
		peer := fmt.Sprintf("Pillow, SciPy, %d at once", threads)
		return race{work, peer, 2, sameSlope, append([]string{"spectrum", strconv.Itoa(threads)}, paths...), ours}
	}
	return b.race(ctx, on(1), on(runtime.GOMAXPROCS(0)))
}
