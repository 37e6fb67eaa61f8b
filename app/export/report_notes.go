package export

import (
	"fmt"
	"slices"
	"strings"

	"peel/app/figure"
	"peel/app/lesson"
)

// A lesson with more numbers than the small print can hold gets tables at the end of the report.
const (
	mostNumbersInNote = 10
	mostNumberRows    = 21
)

// numberRows gives each of a result's values its declared label and unit.
func numberRows(l *lesson.Lesson, result lesson.Result) (rows [][]string) {
	for _, output := range l.Outputs {
		if value, given := result.Values[output.Name]; given {
			rows = append(rows, []string{output.Label, output.Format(value)})
		}
	}
	return rows
}

func numbersNote(rows [][]string) string {
	if len(rows) > mostNumbersInNote {
		return "*{Numbers:} at the end of the report."
	}
	var numbers []string
	for _, row := range rows {
		numbers = append(numbers, row[0]+" = "+strings.ReplaceAll(row[1], " ", "\u00a0"))
	}
	return "*{Numbers:} " + strings.Join(numbers, "; ") + "."
}

// numberSheets sets lessons' tables two to a page.
func numberSheets(tables []figure.Layout) (sheets []figure.Sheet) {
	for pair := range slices.Chunk(tables, 2) {
		sheets = append(sheets, figure.Sheet{Heading: "Numbers", Figures: figure.Row(pair...)})
	}
	return sheets
}

func numberTables(l *lesson.Lesson, rows [][]string) (tables []figure.Layout) {
	if len(rows) <= mostNumbersInNote {
		return nil
	}
	for part := range slices.Chunk(rows, mostNumberRows) {
		tables = append(tables, figure.TextTable("numbers", "", []string{l.Title, "Value"}, part))
	}
	return tables
}

// SettingsNote is small print that gives the value of each of a page's controls.
func SettingsNote(request lesson.Request) string {
	var settings []string
	for _, p := range request.Lesson.PageParams(request.Lesson.Page(request.Settings)) {
		value := request.Settings.Get(p)
		if p.Format(value) != "" {
			settings = append(settings, figure.Literal(request.WithoutFolders(p.Describe(value))))
		}
	}
	return "*{Settings:} " + strings.Join(append(settings, fmt.Sprint("seed ", request.Seed)), "; ") + "."
}
