package export

import (
	"fmt"
	"regexp"
	"runtime"
	"slices"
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

// Command returns Arguments as a line for this system's shell.
func Command(r lesson.Request) string {
	args := append([]string{"peel"}, Arguments(r)...)
	if runtime.GOOS == "windows" {
		return quoteForWindows(args)
	}
	return shellescape.QuoteCommand(args)
}

var (
	bareOnWindows = regexp.MustCompile(`^[\w.:\\/-]+$`)
	// powerShellQuote is any character that ends a literal string there, unless it is doubled.
	powerShellQuote = regexp.MustCompile(`['‘’‚‛]`)
)

// quoteForWindows writes a line that cmd and PowerShell read alike, if there is one. Otherwise it
// writes one for PowerShell, with a leading & at which cmd stops before it runs anything.
func quoteForWindows(args []string) string {
	expands := func(arg string) bool { return strings.ContainsAny(arg, "$%!`\"“”„") }
	literal := slices.ContainsFunc(args, expands)
	var words []string
	if literal {
		words = append(words, "&")
	}
	for _, arg := range args {
		switch {
		case bareOnWindows.MatchString(arg):
		case literal:
			arg = "'" + powerShellQuote.ReplaceAllString(arg, "$0$0") + "'"
		default:
			arg = `"` + arg + `"`
		}
		words = append(words, arg)
	}
	return strings.Join(words, " ")
}
