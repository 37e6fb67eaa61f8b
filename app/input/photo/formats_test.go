//go:build formats

package photo_test

import (
	"bytes"
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"codeberg.org/sbinet/npyio"
	"gonum.org/v1/gonum/mat"

	"peel/app/cli"
)

// TestEveryExpectedRowHolds checks real files against the EXPECTED.tsv beside them, in $PEEL_FORMATS:
//
//	PEEL_FORMATS=DIR go test -tags nodynamic,formats -run TestEveryExpectedRowHolds ./app/input/photo
func TestEveryExpectedRowHolds(t *testing.T) {
	folder := os.Getenv("PEEL_FORMATS")
	table, err := os.ReadFile(filepath.Join(folder, "EXPECTED.tsv"))
	if err != nil {
		t.Fatalf("set PEEL_FORMATS to the folder of sample files: %v", err)
	}
	lines := strings.Split(strings.TrimSpace(string(table)), "\n")
	if len(lines) < 2 {
		t.Fatal("the table has no rows")
	}
	for _, line := range lines[1:] {
		want := map[string]string{}
		cells := strings.Split(line, "\t")
		for i, column := range strings.Split(lines[0], "\t") {
			want[column] = cells[i]
		}
		t.Run(want["file"], func(t *testing.T) {
			t.Parallel()
			checkRow(t, folder, want)
		})
	}
}

func checkRow(t *testing.T, folder string, want map[string]string) {
	var stdout, stderr bytes.Buffer
	name := want["file"]
	out := t.TempDir()
	status := cli.Program{Stdout: &stdout, Stderr: &stderr}.Run(t.Context(), []string{
		"info", "--json", "--out", out, filepath.Join(folder, name),
	})
	message := stderr.String()
	if status != 0 {
		explained := want["must"] == "explain" ||
			want["must"] == "open or explain" && strings.Contains(message, "convert")
		if status != 1 || !explained || !strings.Contains(message, name) {
			t.Fatalf("must %s, but exited %d: %s", want["must"], status, message)
		}
		return
	}
	if want["must"] == "explain" {
		t.Fatal("opened, but must be refused")
	}
	var infos []struct{ Width, Height int }
	err := json.Unmarshal(stdout.Bytes(), &infos)
	if err != nil || len(infos) != 1 {
		t.Fatalf("printed %s: %v", &stdout, err)
	}
	size := infos[0]
	if strconv.Itoa(size.Width) != want["width"] || strconv.Itoa(size.Height) != want["height"] {
		t.Errorf("size %v, want %s×%s", size, want["width"], want["height"])
	}
	array, err := os.ReadFile(filepath.Join(out, strings.TrimSuffix(name, filepath.Ext(name))+".npy"))
	if err != nil {
		t.Fatal(err)
	}
	var luminance mat.Dense
	if err := npyio.Read(bytes.NewReader(array), &luminance); err != nil {
		t.Fatal(err)
	}
	rows, columns := luminance.Dims()
	mean := func(rows, columns int) float64 {
		return mat.Sum(luminance.Slice(0, rows, 0, columns)) / float64(rows*columns)
	}
	near := func(got float64, column string, tolerance float64) bool {
		expected, err := strconv.ParseFloat(want[column], 64)
		return err == nil && math.Abs(got-expected) <= tolerance
	}
	got := mean(rows, columns)
	if want["mean"] != "" && !near(got, "mean", 0.005) && !near(got, "mean_with_gama", 0.005) {
		t.Errorf("mean %.4f, want %s", got, want["mean"])
	}
	if want["top_left"] != "" {
		got := mean(rows/2, columns/2)
		if !near(got, "top_left", 0.008) {
			t.Errorf("top left %.4f, want %s", got, want["top_left"])
		}
	}
}
