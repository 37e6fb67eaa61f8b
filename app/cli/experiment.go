package cli

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"peel/app/experiment"
	"peel/app/export"
	"peel/app/lesson"
)

// declareExperiment adds the flags that sweep and compare share with run.
func (p Program) declareExperiment(command *cobra.Command, f *runFlags) {
	f.declareShared(command)
	flags := command.Flags()
	flags.StringVar(&f.out, "out", "", "write a figure for each value, and one CSV, to `DIR`")
	flags.StringSliceVar(&f.formats, "format", nil, "the figures' formats: png, svg, pdf (default png)")
	command.ValidArgsFunction = p.completeLesson
	_ = command.RegisterFlagCompletionFunc("set", p.completeSetting) // The flag exists.
}

// experimentOn returns a request without inputs, and where to write.
func (p Program) experimentOn(lessonID string, f runFlags) (r lesson.Request, folder export.Folder, err error) {
	r.Seed = f.seed
	r.Lesson, err = p.Course.Find(lessonID)
	if err != nil {
		return r, folder, err
	}
	r.Settings, err = f.settings(r.Lesson)
	if err != nil {
		return r, folder, err
	}
	folder, err = f.folder()
	for _, format := range folder.Formats {
		if !format.IsPicture() && format != export.CSV {
			return r, folder, fmt.Errorf("an experiment has no %s; its formats are png, svg, pdf and csv", format)
		}
	}
	return r, folder, err
}

// progress shows a bar on a terminal.
func (p Program) progress(total int) experiment.Progress {
	bar := p.progressBar(total)
	return func() { _ = bar.Add(1) } // A broken bar must not fail the work.
}

func (p Program) printNotes(l *lesson.Lesson, notes []string) {
	for _, note := range slices.Concat(l.Caveats, notes) {
		p.notef("%s", note)
	}
}
