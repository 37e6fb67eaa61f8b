// Package glossary explains the course's terms, each in one plain sentence.
package glossary

import (
	_ "embed"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// table has a line for each term: its name, its spellings and its meaning, between bars.
// A spelling that ends in * matches any word that starts so.
//
//go:embed terms.txt
var table string

// Term is a word and its meaning.
type Term struct {
	Name    string
	Meaning string
}

type spelling struct {
	letters string
	isStem  bool
	term    Term
}

// spellings has the longest first, so that "complex cell" wins over a shorter term.
var spellings = readSpellings()

func readSpellings() (all []spelling) {
	for line := range strings.Lines(table) {
		cells := strings.Split(strings.TrimSpace(line), " | ")
		term := Term{Name: cells[0], Meaning: cells[2]}
		for word := range strings.SplitSeq(cells[1], ", ") {
			letters, isStem := strings.CutSuffix(word, "*")
			all = append(all, spelling{letters: letters, isStem: isStem, term: term})
		}
	}
	slices.SortStableFunc(all, func(a, b spelling) int { return len(b.letters) - len(a.letters) })
	return all
}

func inWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// match returns the length of the spelling at the start of text, or 0.
func (s spelling) match(text string) int {
	n := len(s.letters)
	if len(text) < n || !strings.EqualFold(text[:n], s.letters) {
		return 0
	}
	end := len(text) - len(strings.TrimLeftFunc(text[n:], inWord))
	if end > n && !s.isStem {
		return 0
	}
	return end
}

// use is a term at a place in a text.
type use struct {
	term  Term
	start int
	end   int
}

func uses(text string) (found []use) {
	end := 0
	for start := range text {
		before, _ := utf8.DecodeLastRuneInString(text[:start])
		if start < end || inWord(before) {
			continue
		}
		for _, s := range spellings {
			length := s.match(text[start:])
			if length > 0 {
				end = start + length
				found = append(found, use{term: s.term, start: start, end: end})
				break
			}
		}
	}
	return found
}

// In returns the terms that a text uses, in alphabetical order.
func In(text string) (terms []Term) {
	for _, u := range uses(text) {
		terms = append(terms, u.term)
	}
	slices.SortFunc(terms, func(a, b Term) int { return strings.Compare(a.Name, b.Name) })
	return slices.Compact(terms)
}

// At returns the term that covers a byte of a text.
func At(text string, offset int) (Term, bool) {
	for _, u := range uses(text) {
		if offset >= u.start && offset < u.end {
			return u.term, true
		}
	}
	return Term{}, false
}
