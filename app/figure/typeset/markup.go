package typeset

import (
	"regexp"
	"strings"
)

// wordJoiner is invisible. It takes away the next character's special meaning.
const wordJoiner = '\u2060'

// Literal protects text from being read as markup.
func Literal(text string) string {
	return escapes.Replace(text)
}

var (
	escapes      = strings.NewReplacer("{", "\u2060{", "}", "\u2060}", "-", "\u2060-", "\n", " ")
	negativeZero = regexp.MustCompile(`(^|[ ({=])-(0(?:\.0+)?)($|[^.\d]|\.$|\. )`)
	negative     = regexp.MustCompile(`(^|[ ({=])-(\d)`)
)

// withMinus gives negative numbers a true minus sign, and takes it from those that round to zero.
func withMinus(text string) string {
	if !strings.Contains(text, "-") {
		return text
	}
	text = negativeZero.ReplaceAllString(text, "$1$2$3")
	return negative.ReplaceAllString(text, "$1−$2")
}

// style is the effect of the markup around a letter. Lengths are in ems.
type style struct {
	scale    float64
	rise     float64
	emphasis bool
}

type letter struct {
	r rune
	style
}

func parse(text string) []letter {
	runes := []rune(text)
	letters := make([]letter, 0, len(runes))
	current := style{scale: 1}
	var outer []style
	for i := 0; i < len(runes); i++ {
		r := runes[i]
		followed := i+1 < len(runes)
		isMark := r == '^' || r == '_' || r == '*'
		switch {
		case r == wordJoiner && followed:
			i++
			letters = append(letters, letter{runes[i], current})
		case isMark && followed && runes[i+1] == '{':
			i++
			outer = append(outer, current)
			current = current.inside(r)
		case r == '}' && len(outer) > 0:
			current = outer[len(outer)-1]
			outer = outer[:len(outer)-1]
		default:
			letters = append(letters, letter{r, current})
		}
	}
	return letters
}

func (s style) inside(mark rune) style {
	const script = 0.74
	switch mark {
	case '^':
		s.rise += 0.38 * s.scale
		s.scale *= script
	case '_':
		s.rise -= 0.2 * s.scale
		s.scale *= script
	default:
		s.emphasis = true
	}
	return s
}

// Plain removes the markup, leaving ^ and _ before superscripts and subscripts.
func Plain(text string) string {
	var plain strings.Builder
	previous := style{scale: 1}
	for _, l := range parse(text) {
		switch {
		case l.scale < previous.scale && l.rise > previous.rise:
			plain.WriteByte('^')
		case l.scale < previous.scale:
			plain.WriteByte('_')
		}
		plain.WriteRune(l.r)
		previous = l.style
	}
	return plain.String()
}
