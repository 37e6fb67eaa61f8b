package lessons

import (
	"hash/crc32"
	"image"
	"maps"
	"slices"
	"testing"

	"peel/app/figure/render"
	"peel/app/lesson"
	"peel/app/lessons/internal/trial"
)

// pageSums returns a checksum of each page's pixels. With only set, it draws
// just the pages that have that control.
func pageSums(t *testing.T, s *lesson.Snapshot, r lesson.Request, only *lesson.Param) map[string]uint32 {
	t.Helper()
	sums := map[string]uint32{}
	for _, page := range r.Lesson.Pages {
		if only != nil && !slices.Contains(r.Lesson.PageParams(page), only) {
			continue
		}
		drawing, err := s.Draw(t.Context(), trial.ViewOf(r, page))
		if err != nil {
			t.Fatal(err)
		}
		sheet := image.NewRGBA(image.Rect(0, 0, 790, 560))
		render.Raster(sheet, 1, drawing.Sheet, render.Light)
		sums[page.ID] = crc32.ChecksumIEEE(sheet.Pix)
	}
	return sums
}

// otherValue returns a valid value for p that is not its default.
func otherValue(p *lesson.Param) string {
	candidates := append(p.ChoiceNames(), p.Format(lesson.Number(p.Min)), p.Format(lesson.Number(p.Max)))
	if text, known := map[lesson.Kind]string{
		lesson.RangeKind: "0.01,0.9",
		lesson.PointKind: "0.2,0.9",
		lesson.RectKind:  "0.1,0.1,0.7,0.7",
		lesson.PhotoKind: "builtin:cat",
	}[p.Kind()]; known {
		return text
	}
	return candidates[slices.IndexFunc(candidates, func(text string) bool {
		return text != p.Format(lesson.Settings{}.Get(p))
	})]
}

// A cache key that lacks something, or a stage that is changed once shared,
// makes a page depend on what was viewed before it.
func TestPagesDoNotDependOnWhatIsCached(t *testing.T) {
	const room = 400 << 20
	forEachLesson(t, func(t *testing.T, l *lesson.Lesson) {
		compute := func(r lesson.Request, cache *lesson.Cache) *lesson.Snapshot {
			s, err := r.Run(t.Context(), cache)
			if err != nil {
				t.Fatal(err)
			}
			return s
		}
		cache, usual := lesson.NewCache(room), trial.Request(t, l)
		first := compute(usual, cache)
		before := pageSums(t, first, usual, nil)
		check := func(name string, r lesson.Request, only *lesson.Param) {
			warm := first
			if !r.SameModel(usual) {
				warm = compute(r, cache)
			}
			if !maps.Equal(pageSums(t, warm, r, only), pageSums(t, compute(r, lesson.NewCache(room)), r, only)) {
				t.Errorf("with another %s, a page differs from that drawn with an empty cache", name)
			}
		}
		reseeded := usual
		reseeded.Seed++
		check("seed", reseeded, nil)
		for _, p := range l.Params {
			// Learning again for every parameter would take minutes.
			if !l.Learns && p.Name != lesson.PageParam && p.Kind() != lesson.FileKind {
				check(p.Name, trial.Request(t, l, p.Name+"="+otherValue(p)), p)
			}
		}
		if !maps.Equal(pageSums(t, first, usual, nil), before) {
			t.Error("the first snapshot draws differently the second time")
		}
	})
}
