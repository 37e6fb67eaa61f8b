// Package experiment runs lessons many times: on each photo of some groups, or at each value of
// a parameter. It gives the numbers, their intervals, a sentence and a figure, for any shell.
package experiment

import (
	"context"
	"fmt"
	"math"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"peel/app/lesson"
	"peel/models/numeric/parallel"
)

// Progress is called for each finished piece of work, from any goroutine. It may be nil.
type Progress func()

// Each does n pieces of work on all cores, in rising order, and starts no more once ctx ends.
func Each(ctx context.Context, n int, progress Progress, work func(i int)) {
	// Each photo leaves megabytes of garbage and little that lives, so the collector would run
	// after every one. This block is never touched, and so takes no memory, but it counts as live.
	// A higher debug.SetGCPercent would do the same for small photos, and multiply the memory of large ones.
	ballast := make([]byte, 10<<20)
	defer runtime.KeepAlive(ballast)
	parallel.Each(n, func(i int) {
		if ctx.Err() != nil {
			return
		}
		work(i)
		if progress != nil {
			progress()
		}
	})
}

// Outcome is what one run, or one photo, gave.
type Outcome struct {
	// Values has NaN for each value that was not given.
	Values []float64
	Notes  []string
	// Failures say why values are missing, or inputs were left out.
	Failures []error
}

// valueOf is NaN if a result lacks the value, as a failed one does.
func valueOf(result lesson.Result, name string) float64 {
	v, given := result.Values[name]
	if !given {
		return math.NaN()
	}
	return v
}

func isGiven(v float64) bool { return !math.IsNaN(v) }

func given(values []float64) []float64 { return slices.DeleteFunc(slices.Clone(values), math.IsNaN) }

// remarks lists the notes and the failures of some outcomes, each once.
type remarks struct {
	said     map[string]bool
	notes    []string
	failures []error
}

func (r *remarks) add(o Outcome) {
	for _, note := range o.Notes {
		if r.isNew(note) {
			r.notes = append(r.notes, note)
		}
	}
	for _, failure := range o.Failures {
		if r.isNew(failure.Error()) {
			r.failures = append(r.failures, failure)
		}
	}
}

func (r *remarks) isNew(text string) bool {
	if r.said == nil {
		r.said = map[string]bool{}
	}
	said := r.said[text]
	r.said[text] = true
	return !said
}

// DistinctNames returns the last part of each path, with as many of its folders as tell it from
// the others. Paths that are the same get a number.
func DistinctNames(paths []string) []string {
	parts := make([][]string, len(paths))
	namesakes := map[string][]int{}
	for i, path := range paths {
		parts[i] = strings.Split(strings.TrimRight(filepath.ToSlash(path), "/"), "/")
		name := ending(parts[i], 1)
		namesakes[name] = append(namesakes[name], i)
	}
	names := make([]string, len(paths))
	for _, same := range namesakes {
		distinct := func(depth int) int {
			seen := map[string]bool{}
			for _, i := range same {
				seen[ending(parts[i], depth)] = true
			}
			return len(seen)
		}
		most := distinct(math.MaxInt)
		depth := 1
		for distinct(depth) < most {
			depth++
		}
		counts := map[string]int{}
		for _, i := range same {
			name := ending(parts[i], depth)
			counts[name]++
			names[i] = name
			if counts[name] > 1 {
				names[i] = fmt.Sprintf("%s (%d)", name, counts[name])
			}
		}
	}
	return names
}

func ending(parts []string, depth int) string {
	return strings.Join(parts[max(len(parts)-depth, 0):], "/")
}

// counted writes a number with its noun.
func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Word spells an input as the command line does.
func Word(in lesson.Input) string { return strings.Join(lesson.Words([]lesson.Input{in}), " ") }

// shortNames names inputs without their folders, unless they share a name.
func shortNames(inputs []lesson.Input) []string {
	paths := make([]string, len(inputs))
	for i, in := range inputs {
		paths[i] = filepath.Join(filepath.Dir(string(in.Ref)), in.Name())
	}
	return DistinctNames(paths)
}
