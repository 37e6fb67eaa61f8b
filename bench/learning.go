package main

import (
	"context"
	"fmt"
	"path/filepath"
	"strconv"

	"peel/app/export"
	"peel/models/bases/ica"
	"peel/models/bases/sparse"
	"peel/models/numeric/matrix"
)

// Python judges both sides' results, on patches drawn afresh from the same photos.
var (
	sameObjective = standard{"objective, at most 0.001 higher", func(ours, theirs float64) bool {
		return ours <= theirs+0.001
	}}
	lowerEnergy = standard{"energy, at least 4% lower", func(ours, theirs float64) bool {
		return ours <= 0.96*theirs
	}}
	sameEnergy = standard{"energy, at most 0.5% higher", func(ours, theirs float64) bool {
		return ours <= 1.005*theirs
	}}
)

func (b *bench) raceICA(ctx context.Context) error {
	command := func(side, components string) race {
		work := fmt.Sprintf("peel run ica, %s×%[1]s", side)
		flags := []string{"--set=patch=" + side, "--set=components=" + components, "--set=patches=50000"}
		ours := b.command(ctx, "ica", "filters", flags...)
		return race{work, "scikit-learn FastICA", 6, sameObjective, []string{"ica", side, components}, ours}
	}
	return b.race(ctx, command("12", "100"), command("16", "144"),
		b.loop(ctx, "ica", sameObjective, func(z, start matrix.Matrix) (matrix.Matrix, error) {
			return ica.Rotate(ctx, z, start, ica.Options{})
		},
			func(w matrix.Matrix) (matrix.Matrix, error) {
				whitening, err := b.shared("whitening")
				if err != nil {
					return w, err
				}
				return matrix.Product(w, whitening), nil
			}))
}

func (b *bench) raceSparse(ctx context.Context) error {
	ours := b.command(ctx, "sparse", "basis")
	return b.race(ctx,
		race{"peel run sparse", "scikit-learn dictionary", 20, lowerEnergy, []string{"sparse"}, ours},
		b.loop(ctx, "sparse", sameEnergy, func(x, start matrix.Matrix) (matrix.Matrix, error) {
			return sparse.Learn(ctx, x, start, sparse.Penalty{Lambda: 1.5, P: 1}, sparse.Options{})
		}, func(atoms matrix.Matrix) (matrix.Matrix, error) { return atoms, nil }))
}

// command times the whole process of a lesson, and judges the array that the same run exports.
func (b *bench) command(ctx context.Context, lesson, array string, flags ...string) func() (outcome, error) {
	return func() (outcome, error) {
		args, out := append([]string{"run", lesson}, flags...), filepath.Join(b.scratch, lesson)
		if _, _, err := b.peel(ctx, append(args, "--out", out, "--format", "npy")...); err != nil {
			return outcome{}, err
		}
		result, err := python(ctx, lesson+"-judge", filepath.Join(out, array+".npy"))
		if err == nil {
			_, result.Seconds, err = b.peel(ctx, args...)
		}
		return result, err
	}
}

// loop races a learning loop alone, from the peer's own data and start.
// judged turns what it learns into what the judge takes.
func (b *bench) loop(
	ctx context.Context, lesson string, s standard,
	learn func(data, start matrix.Matrix) (matrix.Matrix, error), judged func(matrix.Matrix) (matrix.Matrix, error),
) race {
	return race{lesson + " learning loop", "the same in NumPy", 1.5, s, []string{
		lesson + "-loop", b.scratch, strconv.Itoa(repeats),
	}, func() (outcome, error) {
		data, err := b.shared("data")
		if err != nil {
			return outcome{}, err
		}
		start, err := b.shared("start")
		if err != nil {
			return outcome{}, err
		}
		var learned matrix.Matrix
		seconds, err := bestSeconds(func() (err error) {
			learned, err = learn(data, start)
			return err
		})
		if err == nil {
			learned, err = judged(learned)
		}
		path := filepath.Join(b.scratch, "learned.npy")
		if err == nil {
			err = export.Guard{}.Save(path, export.Array(learned))
		}
		if err != nil {
			return outcome{}, err
		}
		verdict, err := python(ctx, lesson+"-judge", path)
		return outcome{seconds, verdict.Quality}, err
	}}
}
