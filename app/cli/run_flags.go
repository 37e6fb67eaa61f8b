package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"gonum.org/v1/plot/vg"

	"peel/app/export"
	"peel/app/figure/render"
	"peel/app/lesson"
)

type runFlags struct {
	set      []string
	formats  []string
	seed     uint64
	each     bool
	json     bool
	dark     bool
	out      string
	pageSize string
}

func (f *runFlags) declare(command *cobra.Command) {
	f.declareShared(command)
	flags := command.Flags()
	flags.BoolVar(&f.each, "each", false, "give one result for each input")
	flags.BoolVar(&f.json, "json", false, "print JSON")
	flags.StringVar(&f.out, "out", "", "write figures and data to `DIR`")
	flags.StringSliceVar(&f.formats, "format", nil, "what --out writes: png, svg, pdf, csv, npy, wav (default png)")
}

// declareShared adds the flags that mean the same to run, sweep and compare.
func (f *runFlags) declareShared(command *cobra.Command) {
	flags := command.Flags()
	flags.StringArrayVar(&f.set, "set", nil, "set a parameter, as `NAME=VALUE`; see 'peel list'")
	flags.Uint64Var(&f.seed, "seed", lesson.DefaultSeed, "seed of the random numbers")
	flags.StringVar(
		&f.pageSize,
		"page-size",
		fmt.Sprintf("%vx%v", export.PageSize.X, export.PageSize.Y),
		"size of whole pages, as `WxH` points",
	)
	flags.BoolVar(&f.dark, "dark", false, "draw whole pages in the dark theme")
}

func (f runFlags) settings(l *lesson.Lesson) (settings lesson.Settings, err error) {
	for _, assignment := range f.set {
		name, text, found := strings.Cut(assignment, "=")
		if !found {
			return nil, fmt.Errorf("--set takes NAME=VALUE, not %q", assignment)
		}
		settings, err = l.Set(settings, name, text)
		if err != nil {
			return nil, err
		}
	}
	return settings, nil
}

func (f runFlags) folder() (export.Folder, error) {
	folder := export.Folder{Path: f.out, Theme: render.Light}
	if f.dark {
		folder.Theme = render.Dark
	}
	const leastSide, mostSide = 300, 4000
	var w, h int
	_, err := fmt.Sscanf(f.pageSize, "%dx%d", &w, &h)
	if err != nil || min(w, h) < leastSide || max(w, h) > mostSide {
		return folder, fmt.Errorf("--page-size takes WxH, each from %d to %d, not %q", leastSide, mostSide, f.pageSize)
	}
	folder.PageSize = vg.Point{X: vg.Length(w), Y: vg.Length(h)}
	for _, name := range f.formats {
		if !slices.Contains(export.Formats, export.Format(name)) {
			return folder, fmt.Errorf("there is no format %q; the formats are %v", name, export.Formats)
		}
		folder.Formats = append(folder.Formats, export.Format(name))
	}
	if f.out == "" && f.formats != nil {
		return folder, errors.New("--format needs --out")
	}
	if folder.Formats == nil {
		folder.Formats = []export.Format{export.PNG}
	}
	return folder, nil
}
