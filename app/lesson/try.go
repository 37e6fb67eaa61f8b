package lesson

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// tryLink is a Markdown link in a lesson's prose that sets the lesson up:
// [Choose FOBI](try:method=fobi&page=pca). Beside parameters, it may name a
// "seed", and an "input" that is built in or a control. The word "pin" pins
// what the link has set so far. A paragraph has at most one such link.
var tryLink = regexp.MustCompile(`\[([^\]]+)\]\((try:[^)]*)\)`)

// The names in a link that are not parameters.
const (
	tryInput = "input"
	trySeed  = "seed"
	tryPin   = "pin"
)

// Tries lists the targets of the links in some prose.
func Tries(prose string) (targets []string) {
	for _, link := range tryLink.FindAllStringSubmatch(prose, -1) {
		targets = append(targets, link[2])
	}
	return targets
}

func assignments(target string) []string {
	return strings.FieldsFunc(strings.TrimPrefix(target, "try:"), func(r rune) bool { return r == '&' })
}

// Try returns the request that a link makes of r, and its pin or nil. What the prose says holds at the
// defaults, so other values go back to them. The page and the choice of pixels stay.
func (r Request) Try(target string) (tried Request, pin *Pinned, err error) {
	tried = r
	tried.Settings = Settings{}
	for _, name := range []string{PageParam, Size.Name, Region.Name, SceneOnly.Name, ArrayValues.Name} {
		if value, set := r.Settings[name]; set {
			tried.Settings[name] = value
		}
	}
	tried.Inputs = r.withoutControl()
	for _, assignment := range assignments(target) {
		name, text, _ := strings.Cut(assignment, "=")
		switch name {
		case tryInput:
			tried.Inputs, err = triedInputs(tried.Inputs, text)
			tried.Settings = tried.Settings.Without(Region.Name)
		case tryPin:
			pin = &Pinned{Request: tried}
		case trySeed:
			tried.Seed, err = strconv.ParseUint(text, 10, 64)
		default:
			tried.Settings, err = r.Lesson.Set(tried.Settings, name, text)
		}
		if err != nil {
			return r, nil, err
		}
	}
	return tried, pin, nil
}

// withoutControl returns the inputs, or photos in place of a control that an earlier link chose.
func (r Request) withoutControl() []Input {
	switch {
	case len(r.Inputs) == 0 || r.Inputs[0].Control == "":
		return r.Inputs
	case r.Inputs[0].Control == RandomPhases:
		return []Input{r.Inputs[0].Original()}
	}
	return r.Lesson.Used(nil)
}

// triedInputs returns the one input that a word names. Random phases are those of the photo in use.
func triedInputs(current []Input, word string) ([]Input, error) {
	if Control(word) == RandomPhases && len(current) > 0 && current[0].Ref != "" {
		return []Input{current[0].Scrambled()}, nil
	}
	inputs, err := AppendInput(nil, word)
	if err == nil && inputs[0].IsFile() {
		return nil, fmt.Errorf("%s is neither built in nor a control", word)
	}
	return inputs, err
}

// WithoutTries returns prose with each link as its words alone.
func WithoutTries(prose string) string { return tryLink.ReplaceAllString(prose, "$1") }

// PrintedProse returns the prose with each link as its words and its arguments for peel run.
func (l *Lesson) PrintedProse() string {
	return tryLink.ReplaceAllStringFunc(l.Prose, func(link string) string {
		parts := tryLink.FindStringSubmatch(link)
		var runs []string
		var args []string
		for _, assignment := range append(assignments(parts[2]), tryPin) {
			name, text, _ := strings.Cut(assignment, "=")
			switch name {
			case tryPin:
				runs = append(runs, spellRun(args))
				args = nil
			case tryInput:
				args = append(args, text)
			case trySeed:
				args = append(args, "--seed", text)
			default:
				args = append(args, "--set", assignment)
			}
		}
		return fmt.Sprintf("%s (%s)", parts[1], strings.Join(runs, ", then "))
	})
}

func spellRun(args []string) string {
	if args == nil {
		return "the defaults"
	}
	return "`" + strings.Join(args, " ") + "`"
}
