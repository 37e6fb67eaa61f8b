package example

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

// words returns a file's text with all white space as single blanks.
func words(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.Join(strings.Fields(string(text)), " ")
}

func TestTheArchitecturePageQuotesCodeThatIsTested(t *testing.T) {
	sources := []string{"../../models/bases/ica/example_test.go", "threshold/lesson.go"}
	quotes := regexp.MustCompile("```go (.*?) ```").FindAllStringSubmatch(words(t, "../architecture.md"), -1)
	if len(quotes) != len(sources) {
		t.Fatalf("the page has %d pieces of code, want %d", len(quotes), len(sources))
	}
	for i, source := range sources {
		if !strings.Contains(words(t, source), quotes[i][1]) {
			t.Errorf("the page's code is not that of %s", source)
		}
	}
}
