package lessons

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"peel/app/lesson"
	"peel/app/lessons/internal/trial"
	"peel/models/numeric/random"
	"peel/models/signal/gabor"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

func forEachBasis(t *testing.T, check func(*testing.T, *lesson.Lesson)) {
	for _, id := range []string{"ica", "sparse"} {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			check(t, find(t, id))
		})
	}
}

func builtinPixels(t *testing.T, name string) plane.Plane {
	img, err := lesson.Open(t.Context(), trial.Cache, trial.Request(t, find(t, "ica"), "builtin:"+name).Inputs[0])
	if err != nil {
		t.Fatal(err)
	}
	return img.Plane
}

func TestASoftPhotoTeachesEdgesAndASharpOneIsLeftAlone(t *testing.T) {
	small := builtinPixels(t, "cat").Fit(256)
	enlarged := small.Resize(4*small.W, 4*small.H, plane.Lanczos)
	rng := random.New(1, "grain")
	soft := trial.GreyFile(t, enlarged.W, enlarged.H, func(x, y int) float64 {
		return float64(enlarged.At(x, y)) + 0.01*rng.NormFloat64()
	})
	forEachBasis(t, func(t *testing.T, l *lesson.Lesson) {
		result := trial.Run(t, l, soft)
		trial.Between(t, result, "gabor_r2", 0.75, 1)
		trial.Between(t, trial.Run(t, l, soft, "scene_only=off"), "gabor_r2", 0, 0.75)
		if !trial.Noted(result, "reduced to") || trial.Noted(trial.Run(t, l, "builtin:cat"), "reduced") {
			t.Errorf("only the soft photo must be reduced; its notes are %q", result.Notes)
		}
	})
}

// gridTiles counts the tiles that are checkered, or whose stripes lie along the pixel grid.
func gridTiles(t *testing.T, result lesson.Result) (count int) {
	fits, err := gabor.FitAll(t.Context(), result.Arrays["basis"], 12)
	if err != nil {
		t.Fatal(err)
	}
	for _, fit := range fits {
		if math.Abs(math.Remainder(fit.Orientation(), 90)) < 4 || fit.Frequency > 0.42 {
			count++
		}
	}
	return count
}

func TestAJPEGsBlocksAreNotInTheBasis(t *testing.T) {
	cat := builtinPixels(t, "cat")
	grey := image.NewGray(image.Rect(0, 0, cat.W, cat.H))
	for i, v := range cat.Pix {
		grey.SetGray(i%cat.W, i/cat.W, color.Gray{Y: uint8(255*v + 0.5)})
	}
	var data bytes.Buffer
	if err := jpeg.Encode(&data, grey, &jpeg.Options{Quality: 15}); err != nil {
		t.Fatal(err)
	}
	file := filepath.Join(t.TempDir(), "small.jpg")
	if err := os.WriteFile(file, data.Bytes(), 0o600); err != nil {
		t.Fatal(err)
	}
	forEachBasis(t, func(t *testing.T, l *lesson.Lesson) {
		result := trial.Run(t, l, file)
		got := gridTiles(t, result)
		clean := gridTiles(t, trial.Run(t, l, "builtin:cat"))
		untreated := gridTiles(t, trial.Run(t, l, file, "scene_only=off"))
		// Such a count scatters by about its square root.
		most := clean + int(2*math.Sqrt(float64(clean)))
		if got > most || untreated <= most || !trial.Noted(result, "JPEG blocks") {
			t.Errorf("%d tiles follow the grid, against %d without JPEG and %d untreated", got, clean, untreated)
		}
	})
}

func TestTheBorderOfABlownAreaTeachesNothing(t *testing.T) {
	rng := random.New(1, "blown")
	file := trial.GreyFile(t, 400, 400, func(x, y int) float64 {
		if math.Hypot(float64(x-200), float64(y-200)) < 120 {
			return 1
		}
		return 0.4 + 0.05*rng.NormFloat64()
	})
	forEachBasis(t, func(t *testing.T, l *lesson.Lesson) {
		trial.Between(t, trial.Run(t, l, file), "gabor_r2", 0, 0.45)
	})
	trial.Says(t, "no preferred axes", find(t, "ica"), file)
}

func TestAPoolHasOneNoteForEachKindOfChange(t *testing.T) {
	notes := trial.Run(t, find(t, "pca")).Notes
	if len(notes) != 2 || !strings.Contains(notes[1], "left out of astronaut, cliff") {
		t.Errorf("the notes are %q", notes)
	}
	words := strings.Join(trial.Draw(t, find(t, "pca"), "page=rebuild").Sheet.Footnotes, " ")
	if strings.Count(words, "astronaut") != 1 {
		t.Errorf("the page that shows the first photo says %q", words)
	}
}

func TestShapesHoldTheRecordedCellsAndEveryTileIsDescribed(t *testing.T) {
	forEachBasis(t, func(t *testing.T, l *lesson.Lesson) {
		series := trial.FigureOf(t, trial.Draw(t, l, "page=shapes"), "shapes").Series
		learned, cells := series[1], series[2]
		if len(cells.X) != 93 || cells.Source != "Ringach 2002" || len(learned.Tips) != len(learned.X) {
			t.Errorf("%d cells from %q, and the tips are %q", len(cells.X), cells.Source, learned.Tips)
		}
		census := trial.Draw(t, l, "page=census", "tile=99")
		tiles := trial.FigureOf(t, census, "census-tiles").Tiles
		table := trial.FigureOf(t, census, "fits").Table
		drawn := table.Drawn()
		if len(table.Rows) != tiles.Patches.Rows || len(tiles.Tips) != len(table.Rows) {
			t.Errorf("%d rows and %d tips for %d tiles", len(table.Rows), len(tiles.Tips), tiles.Patches.Rows)
		}
		if len(drawn.Rows) != 5 || drawn.Rows[drawn.Outlined[0]][0] != "99" {
			t.Errorf("the table shows %v", drawn)
		}
	})
}

func TestATileFiresWhereThereIsDetail(t *testing.T) {
	cat := builtinPixels(t, "cat")
	rng := random.New(1, "faint")
	file := trial.GreyFile(t, cat.W, cat.H, func(x, y int) float64 {
		if x > cat.W/2 {
			return 0.5 + 0.004*rng.NormFloat64()
		}
		return float64(cat.At(x, y))
	})
	forEachBasis(t, func(t *testing.T, l *lesson.Lesson) {
		picture := trial.FigureOf(t, trial.Draw(t, l, file, "page=firing"), "firing")
		ends := slices.DeleteFunc(slices.Clone(picture.Series[0].X), math.IsNaN)
		if len(ends) < 100 || slices.Max(ends) > picture.X.Max/2+20 {
			t.Errorf("the strokes end at %v", ends)
		}
	})
}

func TestMoreCoefficientsRebuildThePhotoBetter(t *testing.T) {
	forEachBasis(t, func(t *testing.T, l *lesson.Lesson) {
		r := trial.Request(t, l, "builtin:cat", "page=photo")
		snapshot := trial.SnapshotOf(t, r)
		var misses []float64
		for _, kept := range []float64{0.1, 2, 8, 256} {
			r.Settings = r.Settings.With("kept", lesson.Number(kept))
			drawing, err := snapshot.Draw(t.Context(), lesson.View{Request: r})
			if err != nil {
				t.Fatal(err)
			}
			original := trial.FigureOf(t, drawing, "original").Images[0].Plane
			rebuilt := trial.FigureOf(t, drawing, "rebuilt_photo").Images[0].Plane
			variance := math.Pow(stats.Describe(original.Pix).Deviation(), 2)
			misses = append(misses, stats.MeanSquaredError(original.Pix, rebuilt.Pix)/variance)
		}
		slices.Reverse(misses)
		if !slices.IsSorted(misses) || misses[0] > 0.05 {
			t.Errorf("from all coefficients to few, the shares of variance lost are %v", misses)
		}
	})
}

func TestAPinnedBasisIsScoredOnTheSelectedPhotos(t *testing.T) {
	forEachBasis(t, func(t *testing.T, l *lesson.Lesson) {
		r := trial.Request(t, l, "builtin:cat", "page=transfer")
		live := trial.SnapshotOf(t, r)
		for words, want := range map[string]string{
			"builtin:cat":         "Yes: it gains *{100%}",
			"control:white":       "No: ",
			"builtin:cat patch=8": "the pin's *{8 pixels}",
		} {
			view := lesson.View{Request: r, Pinned: trial.SnapshotOf(t, trial.Request(t, l, strings.Fields(words)...))}
			drawing, err := live.Draw(t.Context(), view)
			if err != nil || !strings.Contains(drawing.Sheet.Lead, want) {
				t.Errorf("with %s pinned it says %q, %v", words, drawing.Sheet.Lead, err)
			}
			if err := trial.CheckPage(t, live, view); err != nil {
				t.Error(err)
			}
		}
	})
}
