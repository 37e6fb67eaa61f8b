package cli

import (
	"context"
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"peel/app/export"
	"peel/app/input"
	"peel/app/lesson"
	"peel/app/tour"
	"peel/models/numeric/parallel"
)

func (p Program) reportCommand() *cobra.Command {
	var out string
	var pages []string
	report := export.Report{Pages: export.MainPages(p.Course)}
	command := &cobra.Command{
		Use:   "report [FILE.peel] [INPUT ...] --out FILE.pdf",
		Short: "Write a PDF with a page for every lesson on photos, or for every step of a tour",
		RunE: func(command *cobra.Command, args []string) (err error) {
			// Otherwise `peel report --out *.jpg` would replace the first photo.
			if !strings.EqualFold(filepath.Ext(out), ".pdf") {
				return fmt.Errorf("report needs --out with a name that ends in .pdf, not %q", out)
			}
			// The heap is large and has few pointers, so collecting twice as often saves memory at no cost in time.
			defer debug.SetGCPercent(debug.SetGCPercent(50))
			if slices.ContainsFunc(args, tour.IsFile) {
				return p.printTour(command, args, out)
			}
			if command.Flags().Changed(notesFlag) {
				return errors.New("--notes is for a tour, and no .peel file is given")
			}
			if pages != nil {
				if report.Pages, err = export.ParseReportPages(p.Course, pages); err != nil {
					return err
				}
			}
			words, failures := expand(command.Context(), input.Photo, args)
			if words == nil && failures != nil {
				return badInput(failures...)
			}
			if report.Inputs, err = lesson.ParseInputs(words); err != nil {
				return err
			}
			bar := p.progressBar(len(report.Pages))
			report.Progress = func(done, _ int) { _ = bar.Set(done) } // A broken bar must not fail the work.
			unread, err := report.Save(command.Context(), out, export.Guard{})
			return badInput(slices.Concat(failures, unread, []error{err})...)
		},
	}
	command.Flags().StringVar(&out, "out", "", "the `FILE.pdf` to write")
	command.Flags().Uint64Var(&report.Seed, "seed", lesson.DefaultSeed, "seed of the random numbers")
	command.Flags().StringSliceVar(&pages, "pages", nil, "the pages to hold, each as `LESSON[:PAGE]` or LESSON:all")
	command.Flags().Bool(notesFlag, false, "print a tour as a handout with its notes, instead of slides")
	return command
}

const notesFlag = "notes"

// printTour takes one tour, and any photos for the steps that name none.
func (p Program) printTour(command *cobra.Command, args []string, out string) error {
	at := slices.IndexFunc(args, tour.IsFile)
	path := args[at]
	photos := slices.Delete(slices.Clone(args), at, at+1)
	if slices.ContainsFunc(photos, tour.IsFile) {
		return errors.New("report prints one tour at a time")
	}
	if command.Flags().Changed("seed") || command.Flags().Changed("pages") {
		return errors.New("--seed and --pages are not for a tour, whose steps have their own")
	}
	opened, _, err := tour.Open(path, p.Course)
	if err != nil {
		return badInput(err)
	}
	if opened.Strays(p.Course, path) {
		p.notef("peel: a student's work may use only the files in its own folder, so others count as missing")
		opened = opened.Confined(p.Course, path)
	}
	words, unread := expand(command.Context(), input.Photo, photos)
	if words == nil && unread != nil {
		return badInput(unread...)
	}
	inputs, err := lesson.ParseInputs(words)
	if err != nil {
		return err
	}
	selected := func(l *lesson.Lesson) []lesson.Input {
		if l.TakesPhotos() {
			return inputs
		}
		return nil
	}
	bar := p.progressBar(len(opened.Steps))
	printer := tour.Printer{
		Projector: tour.Projector{Course: p.Course, Cache: holding(command.Context(), inputs), Selected: selected},
		Title:     strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)),
		Progress:  func(done, _ int) { _ = bar.Set(done) },
	}
	printer.Notes, _ = command.Flags().GetBool(notesFlag) // It is declared above.
	failures, err := printer.Save(command.Context(), opened, out, export.NewGuard(words))
	for _, problem := range opened.Problems(p.Course) {
		said := func(failure error) bool { return failure.Error() == problem.Error() }
		if !slices.ContainsFunc(failures, said) {
			p.notef("peel: %v", problem) // Its step is shown all the same.
		}
	}
	return badInput(slices.Concat(unread, failures, []error{err})...)
}

// holding returns a cache that keeps a few photos decoded from one step to the next.
func holding(ctx context.Context, photos []lesson.Input) *lesson.Cache {
	decoded := lesson.NewCache(math.MaxInt)
	if len(photos) > lesson.SmallPool { // Only a lesson that takes one would look in the cache.
		photos = photos[:1]
	}
	parallel.Each(len(photos), func(i int) {
		_, _ = lesson.OpenColour(ctx, decoded, photos[i]) // A step that needs it says what is wrong.
	})
	return decoded.Holding(cacheBytes)
}
