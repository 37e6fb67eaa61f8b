package lessons

import (
	"context"
	"errors"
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
	switch p.Kind() {
	case lesson.RangeKind:
		return "0.01,0.9"
	case lesson.PointKind:
		return "0.2,0.9"
	case lesson.RectKind:
		return "0.1,0.1,0.7,0.7"
	case lesson.PhotoKind:
		return "builtin:cat"
	}
	usual := p.Format(lesson.Settings{}.Get(p))
	candidates := append(p.ChoiceNames(), p.Format(lesson.Number(p.Min)), p.Format(lesson.Number(p.Max)))
	i := slices.IndexFunc(candidates, func(text string) bool { return text != usual })
	return candidates[i]
}

// earlySnapshot stops a learner after its first steps. By then it has used every
// stage that it caches, and to learn to the end for each parameter would take minutes.
func earlySnapshot(t *testing.T, r lesson.Request, cache *lesson.Cache) (last *lesson.Snapshot) {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	err := r.Compute(ctx, cache, false, func(s *lesson.Snapshot) {
		if last != nil {
			cancel()
		}
		last = s
	})
	if err != nil && !errors.Is(err, context.Canceled) {
		t.Fatal(err)
	}
	return last
}

// A cache key that lacks something, or a stage that is changed once shared,
// makes a page depend on what was viewed before it.
func TestPagesDoNotDependOnWhatIsCached(t *testing.T) {
	const room = 400 << 20
	forEachLesson(t, func(t *testing.T, l *lesson.Lesson) {
		cache := lesson.NewCache(room)
		usual := trial.Request(t, l)
		first := earlySnapshot(t, usual, cache)
		before := pageSums(t, first, usual, nil)
		check := func(name string, r lesson.Request, only *lesson.Param) {
			warm := first
			if !r.SameModel(usual) {
				warm = earlySnapshot(t, r, cache)
			}
			cold := earlySnapshot(t, r, lesson.NewCache(room))
			if !maps.Equal(pageSums(t, warm, r, only), pageSums(t, cold, r, only)) {
				t.Errorf("with another %s, a page differs from that drawn with an empty cache", name)
			}
		}
		reseeded := usual
		reseeded.Seed++
		check("seed", reseeded, nil)
		for _, p := range l.Params {
			if p.Name != lesson.PageParam && p.Kind() != lesson.FileKind {
				check(p.Name, trial.Request(t, l, p.Name+"="+otherValue(p)), p)
			}
		}
		if !maps.Equal(pageSums(t, first, usual, nil), before) {
			t.Error("the first snapshot draws differently the second time")
		}
	})
}
