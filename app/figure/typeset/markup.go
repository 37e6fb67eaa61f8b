package typeset

import (
	"regexp"
	"strings"
)

// wordJoiner is invisible. It takes away the next character's special meaning.
const wordJoiner = '\u2060'

// Literal protects text from being read as markup, and the sentence around it from its direction.
func Literal(text string) string {
	text = escapes.Replace(text)
	if strings.ContainsFunc(text, isRightToLeft) {
		return string(isolateStart) + text + string(isolateEnd)
	}
	return text
}

var (
	escapes = strings.NewReplacer(
		"{", "\u2060{",
		"}", "\u2060}",
		"-", "\u2060-",
		"\u2060", "\u2060\u2060",
		"\u2068", "\u2060\u2068",
		"\u2069", "\u2060\u2069",
		"\n", " ",
	)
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
	style
	// index is the letter's place in its text.
	index int
	// ems is the width of a shaped letter.
	ems float64
	r   rune
	// isolated letters have a direction of their own.
	isolated bool
	// shaped letters need the shaper, or another font.
	shaped bool
	level  level
	// A line may start at a letter that opensLine, and never at a joined one.
	opensLine bool
	joined    bool
}

func runesOf(letters []letter) []rune {
	runes := make([]rune, len(letters))
	for i, c := range letters {
		runes[i] = c.r
	}
	return runes
}

func parse(text string) []letter {
	runes := []rune(text)
	letters := make([]letter, 0, len(runes))
	current := style{scale: 1}
	var outer []style
	isolated := false
	for i := 0; i < len(runes); i++ {
		r := runes[i]
		followed := i+1 < len(runes)
		isMark := r == '^' || r == '_' || r == '*'
		switch {
		case r == wordJoiner && followed:
			i++
			letters = append(letters, letter{r: runes[i], index: i, style: current, isolated: isolated})
		case r == isolateStart || r == isolateEnd:
			isolated = r == isolateStart
		case isMark && followed && runes[i+1] == '{':
			i++
			outer = append(outer, current)
			current = current.inside(r)
		case r == '}' && len(outer) > 0:
			current = outer[len(outer)-1]
			outer = outer[:len(outer)-1]
		default:
			letters = append(letters, letter{r: r, index: i, style: current, isolated: isolated})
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
