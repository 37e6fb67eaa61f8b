package cli

import (
	"encoding/csv"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"peel/app/lesson/lessontest"
)

func folderOf(t *testing.T, name string, greys ...uint8) string {
	t.Helper()
	folder := filepath.Join(t.TempDir(), name)
	for _, grey := range greys {
		lessontest.Photo(t, filepath.Join(folder, fmt.Sprintf("%03d.png", grey)), grey)
	}
	return folder
}

func readCSV(t *testing.T, text string) [][]string {
	t.Helper()
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	return rows
}

func TestASweepHasARowForEachRunAndAgreesWithRun(t *testing.T) {
	folder, out := folderOf(t, "private", 51, 102), t.TempDir()
	lessontest.File(t, filepath.Join(folder, "broken.png"), "not a photo")
	stdout, stderr := peel(
		t, exitBadInput, "sweep", "mean", folder, "--each", "--vary", "gain=1,3", "--seeds", "2", "--out", out,
	)
	rows := readCSV(t, stdout)
	last := rows[len(rows)-1]
	photo := filepath.Join(folder, "102.png")
	want := peelJSON[runJSON](t, exitOK, "run", "mean", photo, "--set", "gain=3").Values["mean"]
	got, _ := strconv.ParseFloat(last[3], 64)
	if len(rows) != 1+8 || !slices.Equal(rows[0], []string{"input", "seed", "gain", "mean"}) ||
		!slices.Equal(last[:3], []string{photo, "2", "3"}) || math.Abs(got-want) > 1e-7 {
		t.Errorf("got %q, want a last value of %v", rows, want)
	}
	if strings.Count(stderr, "broken.png") != 1 {
		t.Errorf("the bad photo is not named once: %s", stderr)
	}
	saved := lessontest.Read(t, filepath.Join(out, "sweep.csv"))
	if len(readCSV(t, saved)) != len(rows) || strings.Contains(saved, "private") {
		t.Errorf("the saved table is %s", saved)
	}
	lessontest.Read(t, filepath.Join(out, "sweep-mean.png"))
}

func TestASweepGivesTheValuesThatWereUsed(t *testing.T) {
	stdout, stderr := peel(t, exitOK, "sweep", "count", "--vary", "tile=1,9")
	if readCSV(t, stdout)[2][2] != "4" || !strings.Contains(stderr, "tile is 4, not 9") {
		t.Error(stdout, stderr)
	}
	stdout, _ = peel(t, exitOK, "sweep", "mean", "control:white", "--vary", "region=0,0,1,1,0,0,0.5,0.5")
	if readCSV(t, stdout)[2][2] != "0,0,0.5,0.5" {
		t.Error(stdout)
	}
}

func TestCompareGivesIntervalsAndWelchsTest(t *testing.T) {
	dark, light, out := folderOf(t, "=dark", 190, 191, 195), folderOf(t, "light", 241, 242), t.TempDir()
	lessontest.File(t, filepath.Join(light, "broken.png"), "not a photo")
	got := peelJSON[comparisonJSON](t, exitBadInput, "compare", "mean", dark, light, "--out", out, "--format", "svg")
	// In grey levels, the interval of two is 241.5 ± 12.706 × 0.5.
	estimate := got.Groups[1].Values["mean"]
	if got.Groups[0].Name != "=dark" || got.Groups[1].N != 2 || math.Abs(255**estimate.High-247.853) > 0.02 ||
		!(got.P["mean"] > 1e-4 && got.P["mean"] < 1e-3) {
		t.Errorf("got %+v, up to %v", got, 255**estimate.High)
	}
	rows := readCSV(t, lessontest.Read(t, filepath.Join(out, "compare.csv")))
	if len(rows) != 1+6 || rows[1][0] != "'=dark" || !slices.Equal(rows[6], []string{"light", "broken.png", ""}) {
		t.Errorf("the table is %q", rows)
	}
	if strings.Count(lessontest.Read(t, filepath.Join(out, "compare-mean.svg")), "<image") != 5 {
		t.Error("the figure lacks a thumbnail for each photo")
	}

	lone := peelJSON[comparisonJSON](t, exitOK, "compare", "mean", dark, folderOf(t, "lone", 9))
	if lone.Groups[1].Values["mean"].Low != nil || len(lone.P) != 0 {
		t.Errorf("one photo gives %+v", lone)
	}
	stdout, _ := peel(t, exitOK, "compare", "mean", dark, folderOf(t, "bright", 230, 231, 233))
	if !strings.Contains(stdout, "The groups differ: “bright” averages") {
		t.Error(stdout)
	}
}

func TestExperimentsRefuseBadUsage(t *testing.T) {
	for cause, args := range map[string][]string{
		"needs one --vary": {"sweep", "mean"},
		"NAME=A,B,C":       {"sweep", "mean", "--vary", "gain"},
		"no parameter":     {"sweep", "mean", "--vary", "nope=1"},
		"from 0 to 10":     {"sweep", "mean", "--vary", "gain=1,11"},
		"with commas":      {"sweep", "mean", "--vary", "gain=1,,2"},
		"1 seed or more":   {"sweep", "mean", "--vary", "gain=1", "--seeds", "0"},
		"the most is":      {"sweep", "mean", "--vary", "gain=1,2", "--seeds", "9223372036854775807"},
		"has no npy":       {"sweep", "mean", "--vary", "gain=1", "--out", "x", "--format", "npy"},
		"at least 3":       {"compare", "mean", "."},
	} {
		_, stderr := peel(t, exitBadUsage, args...)
		if !strings.Contains(stderr, cause) {
			t.Errorf("%q: got %q, want %q", args, stderr, cause)
		}
	}
}
