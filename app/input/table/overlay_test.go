package table

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func read(t *testing.T, text string) (x, y []float64, err error) {
	path := filepath.Join(t.TempDir(), "cell.csv")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return Read(path)
}

func TestFilesAsSpreadsheetsSaveThem(t *testing.T) {
	encoder := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder()
	utf16, _ := encoder.String("x\ty\r\n0.5\t-2\r\n1\t3.25\r\n")
	for _, text := range []string{
		"0.5,-2\n1,3.25", "\ufeff0.5,-2\r\n1,3.25\r\n", "contrast,rate\n0.5, -2\n\n1, 3.25\n,\n", "0.5,-2\r1,3.25\r",
		"Cell 12, day 3;\n\nKontrast;Gr\xf6\xdfe\n0,5;-2\n1;3,25\n", "sep=;\n0,5;−2;\n1;3,25;\n",
		"\"0,5\",-2\n1,\"3,25\"\n", utf16,
		"Recorded;2024\nx;y\n5E-1;-2\n1;3.25\n",
	} {
		x, y, err := read(t, text)
		if err != nil || !slices.Equal(x, []float64{0.5, 1}) || !slices.Equal(y, []float64{-2, 3.25}) {
			t.Errorf("%q gave %v, %v, %v", text, x, y, err)
		}
	}
}

func TestDoubtfulFilesAreRefusedWithTheCause(t *testing.T) {
	for text, cause := range map[string]string{
		"":                  "no line holds two numbers",
		"1,2,3\n":           "line 1 needs two values, x and y, and has 3",
		"1,2\n3,\n":         "line 2 needs two values, x and y, and has 1",
		"1,n/a\n2,3\n":      `line 1: "n/a"`,
		"x,y\nn/a,1\n2,3\n": `line 2: "n/a"`,
		"1,2\n3,NaN\n":      `"NaN" is not`,
		"1;1.250\n2;900\n":  "could be a fraction or thousands",
		"1,\"1,250\"\n":     "could be a fraction or thousands",
		"0,5;1.250\n":       "mixes decimal points and commas",
		"50%,1\n":           `"50%" is not`,
	} {
		_, _, err := read(t, text)
		if err == nil || !strings.Contains(err.Error(), cause) || !strings.HasPrefix(err.Error(), "cell.csv") {
			t.Errorf("%q gave %v, want %q", text, err, cause)
		}
	}
}
