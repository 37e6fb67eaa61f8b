package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"peel/app/experiment"
	"peel/app/export"
	"peel/app/figure"
	"peel/app/input"
	"peel/app/lesson"
)

type sweepFlags struct {
	runFlags
	vary  []string
	seeds int
}

func (p Program) sweepCommand() *cobra.Command {
	var f sweepFlags
	command := &cobra.Command{
		Use:   "sweep LESSON [INPUT ...] --vary NAME=A,B,C",
		Short: "Run a lesson at several values of a parameter, and print CSV",
		Args:  cobra.MinimumNArgs(1),
		Example: "  peel sweep correlation holiday/ --each --vary distance=1,2,4,8,16\n" +
			"  peel sweep sparse --vary lambda=1,2,3 --seeds 5 --out lambda",
		RunE: func(command *cobra.Command, args []string) error {
			return p.sweep(command.Context(), f, args)
		},
	}
	p.declareExperiment(command, &f.runFlags)
	flags := command.Flags()
	flags.StringArrayVar(&f.vary, "vary", nil, "the parameter and its values, as `NAME=A,B,C`")
	flags.IntVar(&f.seeds, "seeds", 1, "repeat each run with `N` seeds, counting up from --seed")
	flags.BoolVar(&f.each, "each", false, "run each input on its own")
	_ = command.RegisterFlagCompletionFunc("vary", p.completeSetting) // The flag exists.
	return command
}

// varied reads all that the flags say of a sweep.
func (f sweepFlags) varied(request lesson.Request) (s experiment.Sweep, err error) {
	s = experiment.Sweep{Request: request, Seeds: f.seeds, Each: f.each}
	if len(f.vary) != 1 {
		return s, errors.New("sweep needs one --vary NAME=A,B,C")
	}
	name, text, found := strings.Cut(f.vary[0], "=")
	if !found {
		return s, fmt.Errorf("--vary takes NAME=A,B,C, not %q", f.vary[0])
	}
	if f.each && request.Lesson.Medium == input.None {
		return s, fmt.Errorf("--each needs inputs, and %s takes none", request.Lesson.ID)
	}
	s.Param, err = request.Lesson.Param(name)
	if err != nil {
		return s, err
	}
	s.Points, err = experiment.ParsePoints(s.Param, text)
	return s, err
}

func (p Program) sweep(ctx context.Context, f sweepFlags, args []string) error {
	request, folder, err := p.experimentOn(args[0], f.runFlags)
	if err != nil {
		return err
	}
	sweep, err := f.varied(request)
	if err != nil {
		return err
	}
	words, unlisted := expand(ctx, sweep.Lesson.Medium, args[1:])
	if len(words) == 0 && unlisted != nil {
		return badInput(unlisted...)
	}
	sweep.Inputs, err = lesson.ParseInputs(words)
	if err != nil {
		return err
	}
	if f.each {
		sweep.Inputs = separately(sweep.Request)
	}
	runs, err := sweep.Plan()
	if err != nil {
		return err
	}

	progress := p.progress(len(runs.All))
	runs.Measure(ctx, lesson.NewCache(cacheBytes), func(i int, run experiment.Run) {
		runs.All[i] = run
		progress()
	})
	notes, failures := runs.Remarks()
	p.printNotes(sweep.Lesson, notes)
	cells := runs.Cells(experiment.ByPath)
	failures = append(failures, ctx.Err(), export.Table(cells)(p.Stdout))
	if folder.Path != "" && len(cells) > 1 && ctx.Err() == nil {
		failures = append(failures, writeSweep(folder, runs))
	}
	return badInput(slices.Concat(unlisted, failures)...)
}

func writeSweep(folder export.Folder, runs experiment.Runs) error {
	files := runs.Files()
	for _, point := range runs.Points {
		files = append(files, point.Text) // It may name a file.
	}
	folder.Guard = export.NewGuard(files)
	sheets := map[string]figure.Sheet{}
	for i, o := range runs.Lesson.Outputs {
		if runs.Curve(i).Repeats != nil {
			sheets[o.Name] = runs.Sheet(i)
		}
	}
	return folder.WriteExperiment("sweep", runs.Cells(experiment.ByName), sheets)
}
