package cli

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"peel/app/export"
	"peel/app/input"
	"peel/app/lesson"
)

func (p Program) reportCommand() *cobra.Command {
	var out string
	report := export.Report{Course: p.Course}
	command := &cobra.Command{
		Use:   "report [INPUT ...] --out FILE.pdf",
		Short: "Write a PDF with a page for every lesson on photos",
		RunE: func(command *cobra.Command, args []string) (err error) {
			// Otherwise `peel report --out *.jpg` would replace the first photo.
			if !strings.EqualFold(filepath.Ext(out), ".pdf") {
				return fmt.Errorf("report needs --out with a name that ends in .pdf, not %q", out)
			}
			words, failures := expand(command.Context(), input.Photo, args)
			if words == nil && failures != nil {
				return badInput(failures...)
			}
			if report.Inputs, err = lesson.ParseInputs(words); err != nil {
				return err
			}
			bar := p.progressBar(len(report.Lessons()))
			report.Progress = func(done, _ int) { _ = bar.Set(done) } // A broken bar must not fail the work.
			unread, err := report.Save(command.Context(), out, export.Guard{})
			return badInput(slices.Concat(failures, unread, []error{err})...)
		},
	}
	command.Flags().StringVar(&out, "out", "", "the `FILE.pdf` to write")
	command.Flags().Uint64Var(&report.Seed, "seed", lesson.DefaultSeed, "seed of the random numbers")
	return command
}
