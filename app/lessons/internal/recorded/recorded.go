// Package recorded reads the published measurements that lessons show beside
// their models. assets/CREDITS.md says where each comes from.
package recorded

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"math"
	"slices"
	"strconv"

	"peel/app/figure"
	"peel/assets"
)

// Table is some rows of one file. The files are embedded and tested, so a
// missing file, column or number is a programming error, and panics.
type Table struct {
	// Source is the credit for a legend.
	Source string
	header []string
	rows   [][]string
}

// The measurements.
var (
	Shapes              = read("v1_shapes_ringach2002", "Ringach 2002")
	Contrast            = read("v1_contrast_carandini1997", "Carandini et al. 1997")
	Masking             = read("v1_masking_freeman2002", "Freeman et al. 2002")
	Orientation         = read("v1_orientation_skottun1987", "Skottun et al. 1987")
	Frequency           = read("v1_frequency_skottun1987", "Skottun et al. 1987")
	SurroundContrast    = read("v1_surround_contrast_cavanaugh2002", "Cavanaugh et al. 2002")
	SurroundOrientation = read("v1_surround_orientation_cavanaugh2002", "Cavanaugh et al. 2002")
	SurroundFrequency   = read("v1_surround_frequency_li1994", "Li and Li 1994")
	Size                = read("v1_size_schwabe2010", "Schwabe et al. 2010")
	Classes             = read("v1_classes_ringach2002", "Ringach et al. 2002")
	Modulation          = read("v2_modulation_freeman2013", "Freeman et al. 2013")
	Sensitivity         = read("human_sensitivity_mantiuk2011", "Mantiuk et al. 2011")
	AuditoryNerve       = read("auditory_nerve_carney1999", "Carney et al. 1999")
	Regularity          = read("retina_regularity_wassle1981", "Wässle et al. 1981")
)

func read(name, source string) Table {
	text, err := assets.Measured.ReadFile("measured/" + name + ".csv")
	if err != nil {
		panic(err)
	}
	records, err := csv.NewReader(bytes.NewReader(text)).ReadAll()
	if err != nil {
		panic(err)
	}
	return Table{source, records[0], records[1:]}
}

// Has reports whether there is such a column.
func (t Table) Has(column string) bool { return slices.Contains(t.header, column) }

// Texts returns a column as it is written.
func (t Table) Texts(column string) []string {
	index := slices.Index(t.header, column)
	if index < 0 {
		panic(fmt.Sprintf("the data of %s have no column %q", t.Source, column))
	}
	texts := make([]string, len(t.rows))
	for i, row := range t.rows {
		texts[i] = row[index]
	}
	return texts
}

// Numbers returns a column, with NaN where a value could not be read off its figure.
func (t Table) Numbers(column string) (numbers []float64) {
	for _, text := range t.Texts(column) {
		if text == "" {
			numbers = append(numbers, math.NaN())
			continue
		}
		n, err := strconv.ParseFloat(text, 64)
		if err != nil {
			panic(err)
		}
		numbers = append(numbers, n)
	}
	return numbers
}

// Number returns a column's first value.
func (t Table) Number(column string) float64 { return t.Numbers(column)[0] }

// Where returns the rows that hold text in a column.
func (t Table) Where(column, text string) Table {
	chosen := Table{Source: t.Source, header: t.header}
	for i, cell := range t.Texts(column) {
		if cell == text {
			chosen.rows = append(chosen.rows, t.rows[i])
		}
	}
	return chosen
}

// Split returns a table for each value of a column, in the file's order.
func (t Table) Split(column string) (tables []Table) {
	var seen []string
	for _, text := range t.Texts(column) {
		if !slices.Contains(seen, text) {
			seen = append(seen, text)
			tables = append(tables, t.Where(column, text))
		}
	}
	return tables
}

// Series plots one column against another, in the look of measured data.
func (t Table) Series(name, x, y string) figure.Series {
	return figure.Series{
		Name:   name,
		X:      t.Numbers(x),
		Y:      t.Numbers(y),
		Mark:   figure.Recorded,
		Source: t.Source,
	}
}
