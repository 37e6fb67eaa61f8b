package tuning

import (
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"peel/app/lesson/lessontest"
	"peel/app/lessons/internal/recorded"
	"peel/app/lessons/internal/trial"
)

func TestPhotosBuyTheSurroundAndNotMasking(t *testing.T) {
	result := trial.Run(t, Lesson)
	for _, id := range []string{"contrast", "mask", "surround"} {
		trial.Between(t, result, "explained_"+id, 0.9, 1)
		trial.Between(t, result, "explained_"+id+"_undivided", math.Inf(-1), 0.3)
	}
	trial.Near(t, result, "explained_mask_noise", result.Values["explained_mask"], 0.05)
	for _, id := range []string{"surround", "surround_angle", "diameter"} {
		trial.Between(t, result, "explained_"+id+"_noise", math.Inf(-1), result.Values["explained_"+id]-0.1)
	}
	trial.Says(t, "masking needs no photos", Lesson, "page=mask")
	trial.Says(t, "parallel stripes is learned", Lesson, "page=surround")
}

func TestOnWhiteNoiseNothingIsCalledLearned(t *testing.T) {
	for _, page := range Lesson.Pages {
		answer := trial.Draw(t, Lesson, "control:white", "page="+page.ID).Sheet.Lead
		if strings.Contains(answer, "is learned") {
			t.Errorf("%s says %q", page.ID, answer)
		}
	}
}

func TestRandomPhasesGiveNoLearnedSurround(t *testing.T) {
	trial.Says(t, "no clear preference", Lesson, "control:phases", "page=surround")
}

func TestEveryPageShowsItsCellAsPublished(t *testing.T) {
	for page, table := range map[string]recorded.Table{
		"contrast":           recorded.Contrast,
		"mask":               recorded.Masking,
		"orientation":        recorded.Orientation,
		"frequency":          recorded.Frequency,
		"surround":           recorded.SurroundContrast,
		"surround_frequency": recorded.SurroundFrequency,
		"diameter":           recorded.Size,
	} {
		var shown []float64
		for _, s := range trial.FigureOf(t, trial.Draw(t, Lesson, "page="+page), page+"_cell").Series {
			if s.Source == table.Source {
				shown = append(shown, s.Y...)
			}
		}
		published := table.Numbers("rate_spikes_per_s")
		slices.Sort(shown)
		slices.Sort(published)
		if !slices.Equal(shown, published) {
			t.Errorf("%s shows the rates %v", page, shown)
		}
	}
}

// Without normalization the neuron is c²·cos⁶θ, so a cell that is too must be matched in full.
func TestYourCellIsMatchedInItsOwnUnits(t *testing.T) {
	text := "angle,contrast 0.25,50%\n"
	for degrees := 0.0; degrees <= 90; degrees += 10 {
		tuned := math.Pow(math.Cos((degrees-37)*math.Pi/180), 6)
		text += fmt.Sprintf("%g,%g,%g\n", degrees, 20*tuned, 80*tuned)
	}
	file := lessontest.File(t, filepath.Join(t.TempDir(), "cell.csv"), text)
	drawing := trial.Draw(t, Lesson, "page=orientation", "normalize=off", "overlay_orientation="+file)
	explained := trial.FigureOf(t, drawing, "orientation_explained").Table.Rows[0][1]
	if explained != "*{100%}" || !strings.Contains(drawing.Sheet.Footnotes[0], "preferred orientation 37°") {
		t.Errorf("it explains %s, and the small print is %q", explained, drawing.Sheet.Footnotes)
	}
}

func TestYourContrastsMayBePercentages(t *testing.T) {
	explained := func(text string) [][]string {
		file := lessontest.File(t, filepath.Join(t.TempDir(), "cell.csv"), text)
		return trial.FigureOf(t, trial.Draw(t, Lesson, "page=mask", "overlay_mask="+file), "mask_explained").Table.Rows
	}
	fractions := explained("c,0,0.25\n0.06,44,7\n0.25,59,41\n0.5,65,57\n")
	percentages := explained("c,mask 0,mask 25\n6,44,7\n25,59,41\n50,65,57\n")
	if !slices.Equal(fractions[0], percentages[0]) {
		t.Errorf("fractions give %v, and percentages %v", fractions, percentages)
	}
}
