package recorded

import (
	"io/fs"
	"math"
	"regexp"
	"strings"
	"testing"

	"peel/assets"
	"peel/models/statistics/stats"
)

func TestRingachsCellsHaveThePublishedMedians(t *testing.T) {
	cells := Shapes.Series("cells", "nx_periods", "ny_periods")
	nx := stats.Median(cells.X)
	ny := stats.Median(cells.Y)
	if len(cells.X) != 93 || math.Abs(nx-0.32) > 0.01 || math.Abs(ny-0.40) > 0.01 {
		t.Errorf("%d cells have medians %.3f and %.3f", len(cells.X), nx, ny)
	}
}

func TestAFieldThatCouldNotBeReadIsNotANumber(t *testing.T) {
	alone := SurroundContrast.Split("surround")[0]
	if alone.Texts("surround")[0] != "none" || !math.IsNaN(alone.Number("se_spikes_per_s")) {
		t.Errorf("the first series is %v", alone)
	}
}

func TestEveryFileIsCredited(t *testing.T) {
	files, _ := fs.Glob(assets.Measured, "measured/*.csv")
	credits := strings.NewReplacer("ä", "a").Replace(strings.ToLower(assets.Credits))
	for _, file := range files {
		named := regexp.MustCompile(`_([a-z]+)(\d{4})\.csv$`).FindStringSubmatch(file)
		if named == nil || !regexp.MustCompile(`\b`+named[1]+`\b.*`+named[2]).MatchString(credits) {
			t.Errorf("%s has no credit", file)
		}
	}
}
