package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"peel/app/export"
	"peel/app/input"
	"peel/app/lesson"
)

func (p Program) runCommand() *cobra.Command {
	var f runFlags
	command := &cobra.Command{
		Use:   "run LESSON [INPUT ...]",
		Short: "Run a lesson and print its numbers",
		Args:  cobra.MinimumNArgs(1),
		Long: "Run a lesson and print its numbers. An input is a file, a folder, builtin:NAME,\n" +
			"control:white, control:pink, or control:phases after the photo to scramble.",
		Example: "  peel run spectrum holiday.jpg\n" +
			"  peel run sparse --set lambda=3 --out figures --format png,npy",
		ValidArgsFunction: p.completeLesson,
		RunE: func(command *cobra.Command, args []string) error {
			return p.run(command.Context(), f, args)
		},
	}
	f.declare(command)
	_ = command.RegisterFlagCompletionFunc("set", p.completeSetting) // The flag exists.
	return command
}

func (p Program) run(ctx context.Context, f runFlags, args []string) error {
	l, err := p.Course.Find(args[0])
	if err != nil {
		return err
	}
	settings, err := f.settings(l)
	if err != nil {
		return err
	}
	folder, err := f.folder()
	if err != nil {
		return err
	}
	if f.each && l.Medium == input.None {
		return fmt.Errorf("--each needs inputs, and %s takes none", l.ID)
	}
	words, unlisted := expand(ctx, l.Medium, args[1:])
	if len(words) == 0 && unlisted != nil {
		return badInput(unlisted...)
	}
	inputs, err := lesson.ParseInputs(words)
	if err != nil {
		return err
	}
	request := lesson.Request{Lesson: l, Inputs: inputs, Seed: f.seed, Settings: settings}
	folder.Guard = export.NewGuard(request.Files())
	run := p.runTogether
	if f.each {
		run = p.runEach
	}
	failures := run(ctx, f, request, folder)
	return badInput(slices.Concat(unlisted, failures)...)
}

// runTogether prints one result for all the inputs.
func (p Program) runTogether(ctx context.Context, f runFlags, request lesson.Request, folder export.Folder) []error {
	result, err := runOnce(ctx, request, folder)
	if err == nil {
		err = printResults(p, f, result, []runJSON{result})
	}
	return append(result.skipped, err)
}

// runEach prints a result for each input, and gives each a folder of its own.
func (p Program) runEach(ctx context.Context, f runFlags, request lesson.Request, folder export.Folder) []error {
	inputs := separately(request)
	names := outputNames(inputs)
	results, failures := each(ctx, p, len(inputs), func(i int) (runJSON, error) {
		one := request
		one.Inputs = inputs[i : i+1]
		own := folder
		if own.Path != "" {
			own.Path = filepath.Join(folder.Path, names[i])
		}
		return runOnce(ctx, one, own)
	})
	return append(failures, printResults(p, f, results, results))
}

// separately lists the inputs of --each. A photo keeps its own result beside
// that of its scrambled copy, so that the two can be compared.
func separately(request lesson.Request) (inputs []lesson.Input) {
	if len(request.Inputs) == 0 {
		return request.Used()
	}
	for _, in := range request.Inputs {
		if in.Control == lesson.RandomPhases && !slices.Contains(inputs, in.Original()) {
			inputs = append(inputs, in.Original())
		}
		inputs = append(inputs, in)
	}
	return inputs
}

func runOnce(ctx context.Context, request lesson.Request, folder export.Folder) (runJSON, error) {
	snapshot, result, err := request.Measure(ctx, lesson.NewCache(cacheBytes))
	if snapshot == nil {
		return runJSON{}, err
	}
	if err == nil && folder.Path != "" {
		err = folder.Write(ctx, request, snapshot, result)
	}
	params := map[string]json.RawMessage{}
	for _, p := range request.Lesson.Params {
		params[p.Name] = valueJSON(p, request.Settings)
	}
	return runJSON{
		Lesson:  request.Lesson.ID,
		Inputs:  lesson.Words(request.Used()),
		Seed:    request.Seed,
		Params:  params,
		Values:  result.Values,
		Notes:   append([]string{}, result.Notes...),
		skipped: snapshot.Skipped,
	}, err
}
