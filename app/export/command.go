package export

import (
	"fmt"
	"regexp"
	"runtime"
	"strings"

	"al.essio.dev/pkg/shellescape"

	"peel/app/lesson"
)

// Arguments returns the arguments of the peel command that reproduces a view.
func Arguments(r lesson.Request) []string {
	args := append([]string{"run", r.Lesson.ID}, lesson.Words(r.Inputs)...)
	for _, p := range r.Lesson.Params {
		_, set := r.Settings[p.Name]
		if set || p.Name == lesson.PageParam {
			value := p.Format(r.Settings.Get(p))
			args = append(args, "--set", p.Name+"="+value)
		}
	}
	return append(args, "--seed", fmt.Sprint(r.Seed), "--out", "peel-"+r.Lesson.ID)
}

var bareOnWindows = regexp.MustCompile(`^[\w.:\\/-]+$`)

// Command returns Arguments as a line for this system's shell.
func Command(r lesson.Request) string {
	args := append([]string{"peel"}, Arguments(r)...)
	if runtime.GOOS != "windows" {
		return shellescape.QuoteCommand(args)
	}
	for i, arg := range args {
		if !bareOnWindows.MatchString(arg) {
			args[i] = `"` + arg + `"` // No Windows file name holds a quotation mark.
		}
	}
	return strings.Join(args, " ")
}
