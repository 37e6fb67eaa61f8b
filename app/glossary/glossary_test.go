package glossary

import (
	"strings"
	"testing"
)

func TestTermsAreFoundAsWholeWordsInAnyForm(t *testing.T) {
	var names []string
	for _, term := range In("Whitened subbands of a typical, atomic photo; α, Kurtosis and kurtoses.") {
		names = append(names, term.Name)
	}
	if strings.Join(names, " ") != "Kurtosis Subband Whitening" {
		t.Errorf("found %q", names)
	}
	term, _ := At("a conditional histogram", 16)
	_, onSpace := At("a histogram", 1)
	if term.Name != "Conditional histogram" || onSpace {
		t.Errorf("found %+v; on a space, %t", term, onSpace)
	}
}

func TestEverySpellingLeadsToItsTerm(t *testing.T) {
	for _, s := range spellings {
		term, _ := At(s.letters, 0)
		if term != s.term || !strings.HasSuffix(term.Meaning, ".") {
			t.Errorf("%q gives %+v", s.letters, term)
		}
	}
}
