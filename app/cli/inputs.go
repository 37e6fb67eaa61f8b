package cli

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"peel/app/experiment"
	"peel/app/input"
	"peel/app/input/photo"
	"peel/app/input/sound"
	"peel/app/lesson"
)

// looksLikeCommand tells a mistyped subcommand from a file to open.
func looksLikeCommand(word string) bool {
	_, err := input.Files.Stat(word)
	return err != nil && !strings.ContainsAny(word, `./\:`)
}

// expand replaces folders and stacks by their photos or sounds. Those that fail do not stop the rest.
func expand(ctx context.Context, medium input.Medium, args []string) (words []string, failures []error) {
	if medium == input.None {
		return args, nil
	}
	expandOne := photo.Expand
	if medium == input.Sound {
		expandOne = sound.Expand
	}
	for _, arg := range args {
		refs, err := expandOne(ctx, arg)
		if err != nil {
			failures = append(failures, err)
		}
		for _, ref := range refs {
			words = append(words, string(ref))
		}
	}
	return input.WithoutTwins(words), failures
}

// outputNames gives each input a distinct file name without extension.
func outputNames(inputs []lesson.Input) []string {
	names := make([]string, len(inputs))
	taken := map[string]bool{}
	for i, in := range inputs {
		stem := outputStem(in)
		names[i] = stem
		for n := 2; taken[strings.ToLower(names[i])]; n++ {
			names[i] = fmt.Sprintf("%s-%d", stem, n)
		}
		taken[strings.ToLower(names[i])] = true
	}
	return names
}

func outputStem(in lesson.Input) string {
	var parts []string
	if in.Ref != "" {
		file, number := in.Ref.Split()
		name := file.Name()
		stem := strings.TrimSuffix(name, filepath.Ext(name))
		if strings.Trim(stem, ".") != "" {
			name = stem
		}
		parts = append(parts, name)
		if number > 0 {
			parts = append(parts, strconv.Itoa(number))
		}
	}
	if in.Control != "" {
		parts = append(parts, in.Control.Short())
	}
	return strings.Join(parts, "-")
}

// each runs work on n inputs on all cores, with a progress bar on a terminal.
// It returns the good results in order, and the failures.
func each[T any](ctx context.Context, p Program, n int, work func(i int) (T, error)) (good []T, failures []error) {
	results, errs := make([]T, n), make([]error, n)
	experiment.Each(ctx, n, p.progress(n), func(i int) { results[i], errs[i] = work(i) })
	if ctx.Err() != nil {
		return []T{}, []error{ctx.Err()}
	}
	good = []T{}
	for i, err := range errs {
		if err != nil {
			failures = append(failures, err)
		} else {
			good = append(good, results[i])
		}
	}
	return good, failures
}

// progressBar counts to n, and shows only on a terminal.
func (p Program) progressBar(n int) *progressbar.ProgressBar {
	file, isFile := p.Stderr.(*os.File)
	onTerminal := isFile && term.IsTerminal(int(file.Fd()))
	return progressbar.NewOptions(
		n,
		progressbar.OptionSetWriter(p.Stderr),
		progressbar.OptionShowCount(),
		progressbar.OptionClearOnFinish(),
		progressbar.OptionSetVisibility(n > 1 && onTerminal),
	)
}
