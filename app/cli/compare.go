package cli

import (
	"context"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"peel/app/experiment"
	"peel/app/export"
	"peel/app/figure"
	"peel/app/figure/typeset"
	"peel/app/input"
	"peel/app/lesson"
)

type comparisonJSON struct {
	Lesson string      `json:"lesson"`
	Groups []groupJSON `json:"groups"`
	// P is for two groups, and PAnova for more.
	P      map[string]float64 `json:"p"`
	PAnova map[string]float64 `json:"p_anova,omitempty"`
}

type groupJSON struct {
	Name   string                  `json:"name"`
	N      int                     `json:"n"`
	Values map[string]estimateJSON `json:"values"`
}

// estimateJSON has no interval for one photo.
type estimateJSON struct {
	Mean float64  `json:"mean"`
	Low  *float64 `json:"low"`
	High *float64 `json:"high"`
}

func (p Program) compareCommand() *cobra.Command {
	var f runFlags
	command := &cobra.Command{
		Use:   "compare LESSON GROUP GROUP ...",
		Short: "Say whether folders of photos differ in a lesson's values",
		Args:  cobra.MinimumNArgs(3),
		Long: "Run a lesson on each photo of two or more folders. Print each folder's mean of each\n" +
			"value, with its 95% interval, and say whether they differ.",
		Example: "  peel compare marginals forest/ city/\n" +
			"  peel compare spectrum forest/ city/ --json --out figures",
		RunE: func(command *cobra.Command, args []string) error {
			return p.compare(command.Context(), f, args)
		},
	}
	p.declareExperiment(command, &f)
	command.Flags().BoolVar(&f.json, "json", false, "print JSON")
	return command
}

func (p Program) compare(ctx context.Context, f runFlags, args []string) error {
	request, folder, err := p.experimentOn(args[0], f)
	if err != nil {
		return err
	}
	l := request.Lesson
	if l.Medium == input.None {
		return fmt.Errorf("compare needs inputs, and %s takes none", l.ID)
	}
	c := experiment.Comparison{Columns: experiment.Columns(l, request.Settings), Plotted: folder.Path != ""}
	var unlisted []error
	for i, name := range groupNames(args[1:]) {
		words, failures := expand(ctx, l.Medium, args[1+i:][:1])
		inputs, err := lesson.ParseInputs(words)
		if err != nil {
			return err
		}
		unlisted = append(unlisted, failures...)
		request.Inputs = append(request.Inputs, inputs...)
		c.Groups = append(c.Groups, experiment.NewGroup(name, inputs))
	}
	if err := c.Measure(ctx, request.Seed, p.progress(len(request.Inputs))); err != nil {
		return badInput(err)
	}

	notes, failures := c.Remarks()
	p.printNotes(l, notes)
	if f.json {
		failures = append(failures, printJSON(p, describeComparison(c)))
	} else {
		failures = append(failures, p.print(comparisonText(c)))
	}
	if folder.Path != "" && measuredColumns(c) != nil {
		folder.Guard = export.NewGuard(request.Files())
		failures = append(failures, writeComparison(folder, c))
	}
	return badInput(slices.Concat(unlisted, failures)...)
}

// groupNames gives "." the name of its folder.
func groupNames(args []string) []string {
	paths := slices.Clone(args)
	for i, arg := range args {
		if absolute, err := filepath.Abs(arg); err == nil {
			paths[i] = absolute
		}
	}
	return experiment.DistinctNames(paths)
}

// measuredColumns lists those in which any photo gave a value.
func measuredColumns(c experiment.Comparison) (columns []int) {
	for i := range c.Columns {
		if slices.ContainsFunc(c.Groups, func(g experiment.Group) bool { return g.Sample(i).N > 0 }) {
			columns = append(columns, i)
		}
	}
	return columns
}

func describeComparison(c experiment.Comparison) comparisonJSON {
	document := comparisonJSON{Lesson: c.Columns[0].Lesson.ID, P: map[string]float64{}, PAnova: map[string]float64{}}
	for _, g := range c.Groups {
		group := groupJSON{Name: g.Name, N: g.Measured(), Values: map[string]estimateJSON{}}
		for i, column := range c.Columns {
			sample := g.Sample(i)
			low, high := sample.Interval()
			switch {
			case sample.N == 1:
				group.Values[column.Value] = estimateJSON{Mean: sample.Mean}
			case sample.N > 1:
				group.Values[column.Value] = estimateJSON{Mean: sample.Mean, Low: &low, High: &high}
			}
		}
		document.Groups = append(document.Groups, group)
	}
	tests := document.P
	if len(c.Groups) > 2 {
		tests = document.PAnova
	}
	for i, column := range c.Columns {
		p := c.P(i)
		if !math.IsNaN(p) {
			tests[column.Value] = p
		}
	}
	return document
}

func comparisonText(c experiment.Comparison) string {
	var text strings.Builder
	for _, i := range measuredColumns(c) {
		fmt.Fprintf(&text, "%s: %s\n", c.Columns[i].Value, typeset.Plain(c.Verdict(i)))
		for _, g := range c.Groups {
			sample := g.Sample(i)
			fmt.Fprintf(&text, "  %-22s n %-5d", g.Name, sample.N)
			if sample.N > 0 {
				fmt.Fprintf(&text, " mean %-11.5g", sample.Mean)
			}
			if sample.N > 1 {
				low, high := sample.Interval()
				fmt.Fprintf(&text, " 95%% interval %.5g to %.5g", low, high)
			}
			text.WriteString("\n")
		}
	}
	if odd, found := c.OddOneOut(); found {
		fmt.Fprintln(&text, odd.Sentence)
	}
	return text.String()
}

func writeComparison(folder export.Folder, c experiment.Comparison) error {
	sheets := map[string]figure.Sheet{}
	for _, i := range measuredColumns(c) {
		sheets[c.Columns[i].Value] = c.Sheet(experiment.Plot{Across: experiment.ByGroup, Up: i})
	}
	return folder.WriteExperiment("compare", c.Cells(), sheets)
}
