package cli

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"peel/app/lesson"
)

type lessonJSON struct {
	ID     string       `json:"id"`
	Title  string       `json:"title"`
	Params []paramJSON  `json:"params"`
	Values []outputJSON `json:"values"`
}

type outputJSON struct {
	Name  string `json:"name"`
	Label string `json:"label"`
	Unit  string `json:"unit"`
	Scale string `json:"scale"`
	Only  string `json:"only,omitempty"`
}

type paramJSON struct {
	Name    string          `json:"name"`
	Default json.RawMessage `json:"default"`
	Min     *float64        `json:"min,omitempty"`
	Max     *float64        `json:"max,omitempty"`
	Choices []string        `json:"choices,omitempty"`
	Unit    string          `json:"unit,omitempty"`
	Help    string          `json:"help"`
}

// valueJSON is a number, or the text that --set takes.
func valueJSON(p *lesson.Param, settings lesson.Settings) json.RawMessage {
	text := p.Format(settings.Get(p))
	if p.Scalar() {
		return json.RawMessage(text)
	}
	quoted, _ := json.Marshal(text) // Every string can be marshalled.
	return quoted
}

func describeLesson(l *lesson.Lesson) lessonJSON {
	entry := lessonJSON{ID: l.ID, Title: l.Title}
	for _, param := range l.Params {
		described := paramJSON{
			Name:    param.Name,
			Default: valueJSON(param, nil),
			Choices: param.ChoiceNames(),
			Unit:    param.Unit,
			Help:    param.Help,
		}
		if param.Scalar() {
			described.Min, described.Max = &param.Min, &param.Max
		}
		entry.Params = append(entry.Params, described)
	}
	for _, o := range l.Outputs {
		entry.Values = append(entry.Values, outputJSON{
			Name:  o.Name,
			Label: o.Label,
			Unit:  o.Unit,
			Scale: o.Scale.String(),
			Only:  o.Only,
		})
	}
	return entry
}

func (p Program) listCommand() *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use:   "list",
		Short: "List the lessons, their parameters and their values",
		Args:  cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			var list []lessonJSON
			var text strings.Builder
			for _, l := range p.Course.Lessons() {
				list = append(list, describeLesson(l))
				fmt.Fprintf(&text, "%s: %s\n", l.ID, l.Title)
				for _, param := range l.Params {
					initial := param.Format(lesson.Settings{}.Get(param))
					fmt.Fprintf(&text, "  %-28s %s\n", param.Name+"="+initial, param.Domain())
				}
			}
			if asJSON {
				return printJSON(p, list)
			}
			return p.print(text.String())
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return command
}
