package lessons

import (
	"strings"
	"testing"

	"peel/app/lessons/internal/trial"
)

func TestAnswersClaimNoEffectWhereASettingRemovesIt(t *testing.T) {
	for words, want := range map[string]string{
		"pixels page=shuffle shuffled=0":                                "Too few pixels have moved",
		"correlation page=map control:white":                            "between *{0.00} and *{0.00}",
		"spectrum page=whiten whitening=0":                              "not flat yet",
		"retina-mosaic page=mosaics weight_budget=off":                  "sends *{145}",
		"normalization page=dependency builtin:mountain control:phases": "little to remove",
		"tuning noise=0": "σ is so small",
		"tuning page=surround_frequency inner_diameter=32": "no tuned trough",
		"lgn step=1":                          "need no adapting",
		"v1 contrast=0.01":                    "has not begun",
		"synthesize page=matching scales=1":   "hardly begun",
		"synthesize page=statistics scales=1": "miss some",
	} {
		id, rest, _ := strings.Cut(words, " ")
		trial.Says(t, want, find(t, id), strings.Fields(rest)...)
	}
}

func TestTheSmallPrintOfAPoolNamesABlankAreaOnce(t *testing.T) {
	for id, page := range map[string]string{
		"pca":           "rebuild",
		"normalization": "pictures",
		"colour":        "blur",
		"correlation":   "pairs",
		"spectrum":      "power",
		"marginals":     "tails",
	} {
		notes := trial.Draw(t, find(t, id), "builtin:astronaut", "builtin:cat", "page="+page).Sheet.Footnotes
		if strings.Count(notes[0], "or blank") != 1 {
			t.Errorf("%s says %q", id, notes)
		}
	}
}
