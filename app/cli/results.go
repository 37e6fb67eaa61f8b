package cli

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
)

type runJSON struct {
	Lesson string                     `json:"lesson"`
	Inputs []string                   `json:"inputs"`
	Seed   uint64                     `json:"seed"`
	Params map[string]json.RawMessage `json:"params"`
	Values map[string]float64         `json:"values"`
	Notes  []string                   `json:"notes"`

	skipped []error
}

// printResults prints document as JSON, or else the results as text.
func printResults[T runJSON | []runJSON](p Program, f runFlags, document T, results []runJSON) error {
	if f.json {
		return printJSON(p, document)
	}
	var text strings.Builder
	said := map[string]bool{}
	for _, result := range results {
		indent := ""
		if f.each {
			indent = "  "
			fmt.Fprintln(&text, strings.Join(result.Inputs, " "))
		}
		for _, name := range slices.Sorted(maps.Keys(result.Values)) {
			fmt.Fprintf(&text, "%s%-24s %.5g\n", indent, name, result.Values[name])
		}
		for _, note := range result.Notes {
			if !said[note] {
				said[note] = true
				p.notef("%s", note)
			}
		}
	}
	return p.print(text.String())
}
