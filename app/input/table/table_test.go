package table

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func read(t *testing.T, text string) (Table, error) {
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
		",x,y\n0,0.5,-2\n1,1,3.25\n", ",0.5,-2\n,1,3.25\n", "cell,x,y\na,0.5,-2\nb,1,3.25\n",
		"Recorded;2024\nx;y\n5E-1;-2\n1;3.25\n",
	} {
		got, err := read(t, text)
		if err != nil || fmt.Sprint(got.Series) != "[{ [0.5 1] [-2 3.25] [] []}]" {
			t.Errorf("%q gave %v, %v", text, got, err)
		}
	}
}

func TestDoubtfulFilesAreRefusedWithTheCause(t *testing.T) {
	for text, cause := range map[string]string{
		"":                       "no line holds two numbers",
		"x,y,se\n1,2,-3\n":       `line 2: the error "-3" is negative`,
		"x,y,sd,se\n1,2,3,4\n":   "must follow their own column",
		"y,se,x\n1,2,3\n":        "x must come first",
		"1,2\n3,many\n":          `line 2: "many" is not`,
		strings.Repeat("1,", 20): "more than 12 series",
		strings.Repeat("1,", 99): "more than 48 columns",
		"1,2\n,3\n":              "line 2 needs two values, x and y",
		"x,y\nn/a,1\n2,3\n":      "line 2 needs two values",
		"1;1.250\n2;900\n":       "could be a fraction or thousands",
		"1,\"1,250\"\n":          "could be a fraction or thousands",
		"0,5;1.250\n":            "mixes decimal points and commas",
		"50%,1\n":                `"50%" is not`,
	} {
		_, err := read(t, text)
		if err == nil || !strings.Contains(err.Error(), cause) || !strings.HasPrefix(err.Error(), "cell.csv") {
			t.Errorf("%q gave %v, want %q", text, err, cause)
		}
	}
}

func TestSeriesAndErrorBars(t *testing.T) {
	for text, want := range map[string]string{
		"c,rate,SEM\n1,5,1\n2,6,\n":           "{c rate [{ [1 2] [5 6] [4 NaN] [6 NaN]}]}",
		"c,a,a_se,b\n1,5,1,7\n2,NA,,8\n":      "{c  [{a [1] [5] [4] [6]} {b [1 2] [7 8] [] []}]}",
		"c;y;low;high\n1;5;4,5;7\n":           "{c y [{ [1] [5] [4.5] [7]}]}",
		"c,low,high\n1,5,7\n":                 "{c  [{low [1] [5] [] []} {high [1] [7] [] []}]}",
		"c,y,se\n-,Hz,Hz\n1,5,1\n":            "{c y [{ [1] [5] [4] [6]}]}",
		"c,y,note\n1,5,odd\n2,6,\n3,7,\n":     "{c y [{ [1 2 3] [5 6 7] [] []}]}",
		"cell,c,y\n7,1,5\n,2,6\n8,1,7\n":      "{c y [{7 [1 2] [5 6] [] []} {8 [1] [7] [] []}]}",
		"c,y\n1,n/a\n2,3\n3,\n4,NaN\n5,6\n":   "{c y [{ [2 5] [3 6] [] []}]}",
		"c,y\n-,(Hz)\n1,5\n":                  "{c y [{ [1] [5] [] []}]}",
		"Cell,V1\nc,y\n1,5\n":                 "{c y [{ [1] [5] [] []}]}",
		"1,2,3\n":                             "{  [{column 2 [1] [2] [] []} {column 3 [1] [3] [] []}]}",
		"angle,0.05,0.2\n1,2,3\n":             "{angle  [{0.05 [1] [2] [] []} {0.2 [1] [3] [] []}]}",
		"x,y,kind\n1,2,on\n1,3,off\n2,4,on\n": "{x y [{on [1 2] [2 4] [] []} {off [1] [3] [] []}]}",
		"mask,c,y\n0,1,4\n0,2,6\n0,3,5\n":     "{c y [{0 [1 2 3] [4 6 5] [] []}]}",
		"c,a,b\n1,3,4\n1,2,6\n1,4,5\n":        "{c  [{a [1 1 1] [3 2 4] [] []} {b [1 1 1] [4 6 5] [] []}]}",
	} {
		got, err := read(t, text)
		if err != nil || fmt.Sprint(got) != want {
			t.Errorf("%q gave %v, %v; want %s", text, got, err, want)
		}
	}
}
