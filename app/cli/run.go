package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"gonum.org/v1/plot/vg"

	"peel/app/export"
	"peel/app/figure/render"
	"peel/app/input"
	"peel/app/lesson"
)

type runJSON struct {
	Lesson string                     `json:"lesson"`
	Inputs []string                   `json:"inputs"`
	Seed   uint64                     `json:"seed"`
	Params map[string]json.RawMessage `json:"params"`
	Values map[string]float64         `json:"values"`
	Notes  []string                   `json:"notes"`

	skipped []error
}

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
	flags := command.Flags()
	flags.StringArrayVar(&f.set, "set", nil, "set a parameter, as `NAME=VALUE`; see 'peel list'")
	flags.Uint64Var(&f.seed, "seed", lesson.DefaultSeed, "seed of the random numbers")
	flags.BoolVar(&f.each, "each", false, "give one result for each input")
	flags.BoolVar(&f.json, "json", false, "print JSON")
	flags.StringVar(&f.out, "out", "", "write figures and data to `DIR`")
	flags.StringSliceVar(&f.formats, "format", nil, "what --out writes: png, svg, pdf, csv, npy, wav (default png)")
	flags.StringVar(
		&f.pageSize,
		"page-size",
		fmt.Sprintf("%vx%v", export.PageSize.X, export.PageSize.Y),
		"size of whole pages, as `WxH` points",
	)
	flags.BoolVar(&f.dark, "dark", false, "draw whole pages in the dark theme")
	_ = command.RegisterFlagCompletionFunc("set", p.completeSetting) // The flag exists.
	return command
}

func (p Program) completeLesson(_ *cobra.Command, args []string, _ string) (ids []string, _ cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveDefault
	}
	for _, l := range p.Course.Lessons() {
		ids = append(ids, l.ID+"\t"+l.Title)
	}
	return ids, cobra.ShellCompDirectiveNoFileComp
}

func (p Program) completeSetting(
	_ *cobra.Command, args []string, _ string,
) (names []string, _ cobra.ShellCompDirective) {
	l, err := p.Course.Find(append(args, "")[0])
	if err == nil {
		for _, param := range l.Params {
			names = append(names, param.Name+"=\t"+param.Domain())
		}
	}
	return names, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveNoSpace
}

func (f runFlags) settings(l *lesson.Lesson) (settings lesson.Settings, err error) {
	for _, assignment := range f.set {
		name, text, found := strings.Cut(assignment, "=")
		if !found {
			return nil, fmt.Errorf("--set takes NAME=VALUE, not %q", assignment)
		}
		if settings, err = l.Set(settings, name, text); err != nil {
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
	var w, h int
	_, err := fmt.Sscanf(f.pageSize, "%dx%d", &w, &h)
	if err != nil || min(w, h) < 300 || max(w, h) > 4000 {
		return folder, fmt.Errorf("--page-size takes WxH, each from 300 to 4000, not %q", f.pageSize)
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

func (p Program) run(ctx context.Context, f runFlags, args []string) (err error) {
	request := lesson.Request{Seed: f.seed}
	if request.Lesson, err = p.Course.Find(args[0]); err != nil {
		return err
	}
	if request.Settings, err = f.settings(request.Lesson); err != nil {
		return err
	}
	folder, err := f.folder()
	if err != nil {
		return err
	}
	words := args[1:]
	failures := []error(nil)
	if request.Lesson.Medium != input.None {
		words, failures = expand(ctx, request.Lesson.Medium, words)
		if words == nil && failures != nil {
			return badInput(failures...)
		}
	}
	if request.Inputs, err = lesson.ParseInputs(words); err != nil {
		return err
	}
	folder.Guard = request.Files()

	if !f.each {
		result, err := runOnce(ctx, request, lesson.NewCache(cacheBytes), folder)
		if err == nil {
			err = printResults(p, f, result, []runJSON{result})
		}
		return badInput(slices.Concat(failures, result.skipped, []error{err})...)
	}
	if request.Lesson.Medium == input.None {
		return fmt.Errorf("--each needs inputs, and %s takes none", request.Lesson.ID)
	}
	inputs := separately(request)
	names := outputNames(inputs)
	results, failed := each(p, len(inputs), func(i int) (runJSON, error) {
		one, own := request, folder
		one.Inputs = inputs[i : i+1]
		if own.Path != "" {
			own.Path = filepath.Join(folder.Path, names[i])
		}
		return runOnce(ctx, one, lesson.NewCache(cacheBytes), own)
	})
	return badInput(slices.Concat(failures, failed, []error{printResults(p, f, results, results)})...)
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

func runOnce(ctx context.Context, request lesson.Request, cache *lesson.Cache, folder export.Folder) (runJSON, error) {
	snapshot, result, err := request.Measure(ctx, cache)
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

// printResults prints document as JSON, or else the results as text.
func printResults[T runJSON | []runJSON](p Program, f runFlags, document T, results []runJSON) error {
	if f.json {
		return printJSON(p, document)
	}
	var text strings.Builder
	said := map[string]bool{}
	for _, result := range results {
		indent := ""
		if f.each {
			indent = "  "
			fmt.Fprintln(&text, strings.Join(result.Inputs, " "))
		}
		for _, name := range slices.Sorted(maps.Keys(result.Values)) {
			fmt.Fprintf(&text, "%s%-24s %.5g\n", indent, name, result.Values[name])
		}
		for _, note := range result.Notes {
			if !said[note] {
				said[note] = true
				p.notef("%s", note)
			}
		}
	}
	return p.print(text.String())
}
