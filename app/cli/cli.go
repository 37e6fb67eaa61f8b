// Package cli is the command line. It names no particular lesson, and its
// subcommands need no display.
package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"peel/app/lesson"
)

// The exit statuses.
const (
	exitOK       = 0
	exitBadInput = 1
	exitBadUsage = 2
)

// cacheBytes bounds the stages that one command keeps.
const cacheBytes = 96 << 20

// Program is what the command line runs.
type Program struct {
	Course  lesson.Course
	Version string
	// Window opens the window on some files, and on a lesson if one is named.
	Window func(files []string, first *lesson.Lesson) error
	Stdout io.Writer
	Stderr io.Writer
}

// inputError is a failure of the user's files, as opposed to their command.
type inputError struct{ error }

func badInput(errs ...error) error {
	err := errors.Join(errs...)
	if err != nil {
		return inputError{err}
	}
	return nil
}

// Run runs a command line and returns its exit status.
func (p Program) Run(ctx context.Context, args []string) int {
	cobra.MousetrapHelpText = "" // Otherwise a double click on Windows opens no window.
	root := p.rootCommand()
	root.AddCommand(p.listCommand(), p.infoCommand(), p.runCommand(), p.reportCommand())
	root.AddCommand(p.sweepCommand(), p.compareCommand())
	root.SetArgs(append([]string{}, args...))
	root.SetOut(p.Stdout)
	root.SetErr(p.Stderr)
	command, err := root.ExecuteContextC(ctx)
	if err == nil {
		return exitOK
	}
	for line := range strings.SplitSeq(err.Error(), "\n") {
		p.notef("peel: %s", line)
	}
	if errors.As(err, new(inputError)) {
		return exitBadInput
	}
	p.notef("Try '%s --help'.", command.CommandPath())
	return exitBadUsage
}

func (p Program) rootCommand() *cobra.Command {
	var first string
	root := &cobra.Command{
		Use:   "peel [PHOTO|DIR|FILE.peel ...]",
		Short: "Live experiments in image statistics and efficient coding",
		Long: "Peel runs live experiments in image statistics and efficient coding.\n" +
			"Without a command it opens the window.",
		Version:       p.Version,
		Args:          cobra.ArbitraryArgs,
		SilenceErrors: true,
		SilenceUsage:  true,
		RunE:          func(_ *cobra.Command, files []string) error { return p.openWindow(files, first) },
	}
	root.Flags().StringVar(&first, "lesson", "", "open the window on this lesson")
	return root
}

func (p Program) openWindow(files []string, lessonID string) (err error) {
	var first *lesson.Lesson
	if lessonID != "" {
		first, err = p.Course.Find(lessonID)
		if err != nil {
			return err
		}
	}
	if len(files) > 0 && looksLikeCommand(files[0]) {
		return fmt.Errorf("there is no command or file %q", files[0])
	}
	return badInput(p.Window(files, first))
}

// notef writes a line to standard error, where a failure cannot be reported.
func (p Program) notef(format string, args ...any) {
	_, _ = fmt.Fprintf(p.Stderr, format+"\n", args...)
}

func (p Program) print(text string) error {
	_, err := io.WriteString(p.Stdout, text)
	return badInput(err)
}

func printJSON[T any](p Program, value T) error {
	encoder := json.NewEncoder(p.Stdout)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return badInput(encoder.Encode(value))
}
