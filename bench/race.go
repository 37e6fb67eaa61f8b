package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"codeberg.org/sbinet/npyio"
	"gonum.org/v1/gonum/mat"

	"peel/models/numeric/matrix"
)

// outcome is one side's time, and a measure of what it produced.
type outcome struct{ Seconds, Quality float64 }

// standard says whether Peel's result is as good as the peer's.
type standard struct {
	name string
	met  func(ours, theirs float64) bool
}

// race is one piece of work, done by both sides.
type race struct {
	work, peer string
	// target is the least ratio of the peer's time to Peel's.
	target float64
	standard
	// task runs the peer. It goes first, and may leave arrays for ours.
	task []string
	ours func() (outcome, error)
}

// race alternates the sides, so that a busy spell slows both, and keeps each one's best time.
func (b *bench) race(ctx context.Context, races ...race) error {
	fmt.Printf("\n%-24s %-24s %9s %9s %7s %7s\n", "work", "peer", "Peel, ms", "peer, ms", "ratio", "target")
	for _, r := range races {
		ours, theirs := outcome{Seconds: math.Inf(1)}, outcome{Seconds: math.Inf(1)}
		for range b.rounds {
			peer, err := python(ctx, r.task...)
			if err != nil {
				return err
			}
			peel, err := r.ours()
			if err != nil {
				return err
			}
			ours, theirs = faster(ours, peel), faster(theirs, peer)
		}
		ratio := theirs.Seconds / ours.Seconds
		fmt.Printf(
			"%-24s %-24s %9.1f %9.1f %6.1f× %6.1f×%s\n",
			r.work,
			r.peer,
			1000*ours.Seconds,
			1000*theirs.Seconds,
			ratio,
			r.target,
			b.verdict(ratio >= r.target),
		)
		fmt.Printf(
			"  %-47s %9.4g %9.4g%s\n",
			r.name,
			ours.Quality,
			theirs.Quality,
			b.verdict(r.met(ours.Quality, theirs.Quality)),
		)
	}
	return nil
}

func faster(a, b outcome) outcome {
	if b.Seconds < a.Seconds {
		return b
	}
	return a
}

// repeats is how often each side does short work in one round.
const repeats = 5

func bestSeconds(work func() error) (float64, error) {
	best := math.Inf(1)
	for range repeats {
		start := time.Now()
		if err := work(); err != nil {
			return 0, err
		}
		best = min(best, time.Since(start).Seconds())
	}
	return best, nil
}

// python runs one task of the package in bench/peers.
func python(ctx context.Context, task ...string) (result outcome, err error) {
	interpreter := filepath.Join(os.Getenv("PEEL_PEERS"), "bin", "python")
	command := exec.CommandContext(ctx, interpreter, append([]string{"-m", "peers"}, task...)...)
	// OpenBLAS chooses its own kernels, unless Peel too is held to AVX2.
	command.Env = slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "OPENBLAS_") })
	command.Env = append(command.Env, "PYTHONPATH=bench")
	if os.Getenv("PEEL_KERNEL") == "avx2" {
		command.Env = append(
			command.Env, "OPENBLAS_CORETYPE=Haswell", "NPY_DISABLE_CPU_FEATURES=X86_V4 AVX512_ICL AVX512_SPR",
		)
	}
	printed, err := output(command)
	if err != nil {
		return result, fmt.Errorf("%w\nbench/run installs the peers", err)
	}
	return result, json.Unmarshal(printed, &result)
}

// shared reads an array that the peer's task left.
func (b *bench) shared(name string) (matrix.Matrix, error) {
	data, err := os.ReadFile(filepath.Join(b.scratch, name+".npy"))
	if err != nil {
		return matrix.Matrix{}, err
	}
	var m mat.Dense
	err = npyio.Read(bytes.NewReader(data), &m)
	return matrix.FromDense(&m), err
}

// peel runs the program, which it builds on first use, and times the whole process.
func (b *bench) peel(ctx context.Context, args ...string) (printed []byte, seconds float64, err error) {
	if b.program == "" {
		b.program = filepath.Join(b.scratch, "peel")
		build := exec.CommandContext(ctx, "go", "build", "-tags", "nodynamic", "-o", b.program, ".")
		if _, err := output(build); err != nil {
			return nil, 0, err
		}
	}
	start := time.Now()
	printed, err = output(exec.CommandContext(ctx, b.program, args...))
	return printed, time.Since(start).Seconds(), err
}

// output runs a command, and shows its complaints only if it fails.
func output(command *exec.Cmd) ([]byte, error) {
	var complaints strings.Builder
	command.Stderr = &complaints
	printed, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w\n%s", command, err, complaints.String())
	}
	return printed, nil
}
