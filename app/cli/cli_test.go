package cli

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"encoding/xml"
	"image/gif"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"peel/app/export"
	"peel/app/lesson"
	"peel/app/lesson/lessontest"
)

func peel(t *testing.T, wantStatus int, args ...string) (stdout, stderr string) {
	t.Helper()
	var out, errs strings.Builder
	program := Program{
		Course:  lessontest.Course,
		Version: "1.2.3",
		Stdout:  &out,
		Stderr:  &errs,
	}
	status := program.Run(t.Context(), args)
	if status != wantStatus {
		t.Fatalf("%q exited %d, want %d: %s", args, status, wantStatus, &errs)
	}
	return out.String(), errs.String()
}

func peelJSON[T any](t *testing.T, wantStatus int, args ...string) (document T) {
	t.Helper()
	stdout, _ := peel(t, wantStatus, append(args, "--json")...)
	if err := json.Unmarshal([]byte(stdout), &document); err != nil {
		t.Fatal(err, stdout)
	}
	return document
}

func TestBadUsageExits2AndBadInputExits1(t *testing.T) {
	for cause, args := range map[string][]string{
		"no lesson":        {"run", "nope"},
		"no parameter":     {"run", "mean", "--set", "nope=1"},
		"from 0 to 10":     {"run", "mean", "--set", "gain=11"},
		"NAME=VALUE":       {"run", "mean", "--set", "gain"},
		"no format":        {"run", "mean", "--out", "x", "--format", "doc"},
		"unknown flag":     {"list", "--nope"},
		"no control:brown": {"run", "mean", "control:brown"},
		"no command":       {"lsit"},
		".pdf":             {"report", "--out", "a.jpg"},
	} {
		_, stderr := peel(t, exitBadUsage, args...)
		if !strings.Contains(stderr, cause) {
			t.Errorf("%q said %q", args, stderr)
		}
	}
	for _, command := range [][]string{
		{"info"}, {"run", "mean"}, {"report", "--out", filepath.Join(t.TempDir(), "r.pdf")},
	} {
		_, stderr := peel(t, exitBadInput, append(command, "gone.png")...)
		if strings.Count(stderr, "gone.png") != 1 {
			t.Errorf("%q said %q", command, stderr)
		}
	}
}

func TestListGivesRangesAndChoices(t *testing.T) {
	params := peelJSON[[]lessonJSON](t, exitOK, "list")[0].Params
	gain := params[slices.IndexFunc(params, func(p paramJSON) bool { return p.Name == "gain" })]
	if string(gain.Default) != "1" || *gain.Min != 0 || *gain.Max != 10 ||
		params[0].Choices[1] != "error" || params[0].Min != nil {
		t.Errorf("got %+v", params)
	}
	stdout, _ := peel(t, exitOK, "--version")
	if !strings.Contains(stdout, "1.2.3") {
		t.Error(stdout)
	}
}

func TestConflictingValuesAreClampedWithANote(t *testing.T) {
	result := peelJSON[runJSON](t, exitOK, "run", "count", "--set", "tile=9", "--set", "steps=3")
	if string(result.Params["tile"]) != "2" ||
		!slices.Contains(result.Notes, "tile is 2, not 9: there are no more tiles.") ||
		len(result.Inputs) != 12 {
		t.Errorf("got %+v", result)
	}
}

func TestOneBadFileDoesNotStopAFolder(t *testing.T) {
	dir, out := t.TempDir(), t.TempDir()
	lessontest.Photo(t, filepath.Join(dir, "a.png"), 153)
	lessontest.File(t, filepath.Join(dir, "b.png"), "text")
	lessontest.Photo(t, filepath.Join(dir, "c", "a.png"), 204)
	each := peelJSON[[]runJSON](t, exitBadInput, "run", "mean", dir, "--each", "--out", out, "--format", "csv")
	pooled := peelJSON[runJSON](t, exitBadInput, "run", "mean", dir)
	for i, got := range []float64{each[0].Values["mean"], pooled.Values["mean"], each[1].Values["mean"]} {
		want := 0.6 + 0.1*float64(i)
		if math.Abs(got-want) > 1e-4 {
			t.Errorf("mean %d is %g, want %g", i, got, want)
		}
	}
	for _, name := range []string{"a", "a-2"} {
		lessontest.Read(t, filepath.Join(out, name, "line.csv"))
	}
}

func pdfText(t *testing.T, path string) string {
	text, err := exec.Command("pdftotext", path, "-").Output()
	if err != nil {
		t.Fatal("pdftotext:", err)
	}
	return string(text)
}

func TestNamesStayTextAndFoldersStayOut(t *testing.T) {
	const name = "=1+1 <b>&é_{x} -0.png"
	dir := filepath.Join(t.TempDir(), "private-folder")
	out := t.TempDir()
	inputs := []string{
		lessontest.Photo(t, filepath.Join(dir, name), 100),
		lessontest.File(t, filepath.Join(dir, "broken.png"), "text"),
	}
	peel(t, exitBadInput, append([]string{"run", "mean", "--out", out, "--format", "svg,pdf,csv"}, inputs...)...)
	peel(t, exitBadInput, append([]string{"report", "--out", filepath.Join(out, "report.pdf")}, inputs...)...)

	rows, err := csv.NewReader(strings.NewReader(lessontest.Read(t, filepath.Join(out, "line.csv")))).ReadAll()
	if err != nil || rows[1][0] != "'"+name {
		t.Errorf("the CSV has %q, %v", rows, err)
	}
	if !strings.Contains(lessontest.Read(t, filepath.Join(out, "photo.svg")), `"data:image/png;base64,iVBOR`) {
		t.Error("the SVG's picture is not labelled as the PNG that it is")
	}
	var svg strings.Builder
	decoder := xml.NewDecoder(strings.NewReader(lessontest.Read(t, filepath.Join(out, "page-line.svg"))))
	for token, err := decoder.Token(); err == nil; token, err = decoder.Token() {
		if text, ok := token.(xml.CharData); ok {
			svg.Write(text)
		}
	}
	for format, text := range map[string]string{
		"svg":    svg.String(),
		"pdf":    pdfText(t, filepath.Join(out, "page-line.pdf")),
		"report": pdfText(t, filepath.Join(out, "report.pdf")),
	} {
		if !strings.Contains(text, name) || !strings.Contains(text, "μ = ∑") ||
			!strings.Contains(text, "α") || strings.Contains(text, "private-folder") {
			t.Errorf("the %s reads %q", format, text)
		}
	}
}

func TestOutputNeverReplacesAnInputOrStopsHalfWay(t *testing.T) {
	dir := t.TempDir()
	input := lessontest.Photo(t, filepath.Join(dir, "photo.png"), 100)
	before := lessontest.Read(t, input)
	for _, named := range []string{input, dir} {
		_, stderr := peel(t, exitBadInput, "run", "mean", named, "--out", dir)
		files, _ := os.ReadDir(dir)
		if !strings.Contains(stderr, "one of the inputs") || lessontest.Read(t, input) != before || len(files) != 1 {
			t.Errorf("said %q and left %v", stderr, files)
		}
	}
	_, stderr := peel(t, exitBadInput, "run", "mean", "--out", filepath.Join(input, "below"))
	if !strings.Contains(stderr, "not a directory") {
		t.Error(stderr)
	}
}

func TestArraysAreNumPyFiles(t *testing.T) {
	out := t.TempDir()
	peel(t, exitOK, "run", "count", "--out", out, "--format", "npy")
	peel(t, exitOK, "info", lessontest.Photo(t, filepath.Join(t.TempDir(), "my.photo.png"), 128), "--out", out)
	for name, shape := range map[string]string{"basis.npy": "(4, 4)", "my.photo.npy": "(48, 64)"} {
		content := lessontest.Read(t, filepath.Join(out, name))
		if !strings.HasPrefix(content, "\x93NUMPY") || !strings.Contains(content, shape) {
			t.Errorf("%s begins %q", name, content[:80])
		}
	}
}

func TestACopiedCommandReproducesTheView(t *testing.T) {
	t.Chdir(t.TempDir())
	inputs, _ := lesson.ParseInputs([]string{
		lessontest.Photo(t, filepath.Join(t.TempDir(), `it's "$HOME" & more.png`), 153),
	})
	view := lesson.Request{
		Lesson:   lessontest.Mean,
		Inputs:   inputs,
		Seed:     9,
		Settings: lesson.Settings{"gain": lesson.Number(2.5)},
	}
	words, err := exec.Command("sh", "-c", `peel() { printf '%s\n' "$@"; }; `+export.Command(view)).Output()
	if err != nil {
		t.Fatal(err)
	}
	result := peelJSON[runJSON](t, exitOK, strings.Split(strings.TrimSpace(string(words)), "\n")...)
	if math.Abs(result.Values["mean"]-1.5) > 1e-4 || result.Seed != 9 {
		t.Errorf("got %+v", result)
	}
}

func TestAnAnimationHasAFrameForEverySnapshot(t *testing.T) {
	var encoded bytes.Buffer
	animation := export.Animation{Request: lesson.Request{Lesson: lessontest.Count}}
	encode := animation.Encoder(t.Context(), func(int, int) {})
	if err := encode(&encoded); err != nil {
		t.Fatal(err)
	}
	movie, err := gif.DecodeAll(&encoded)
	if err != nil || len(movie.Image) != 6 || bytes.Equal(movie.Image[0].Pix, movie.Image[5].Pix) {
		t.Errorf("the GIF does not show six different frames: %v", err)
	}
}
