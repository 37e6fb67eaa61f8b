package runner

import (
	"slices"
	"testing"
	"time"

	"peel/app/lesson"
	"peel/app/lesson/lessontest"
)

// answersUntilLatest returns what each frame says, up to the one that answers the order.
func (b bench) answersUntilLatest(order Order) (answers []string) {
	b.Helper()
	b.Show(order)
	for latest := false; !latest; {
		f := b.await("")
		_, latest = b.Status(f)
		answers = append(answers, f.Drawing.Sheet.Lead)
		if latest && f.Rough {
			b.Errorf("the last frame is rough")
		}
	}
	return answers
}

func TestASlowResultIsPreviewedAndThenShownInFull(t *testing.T) {
	const rough, full = "rough model, rough page", "full model, full page"
	b := newBench(t)
	slow := lessontest.Slow(func(*lesson.Job) { time.Sleep(slowOpening) })
	for _, c := range []struct {
		name  string
		order Order
		want  []string
	}{
		{"opening", b.order(slow, false), []string{rough, full}},
		{"a change", b.order(slow, false, "steps=2"), []string{rough, full}},
		{"the same again", b.order(slow, false, "steps=2"), []string{full}},
		{"a failed preview", b.order(slow, false, "steps=20"), []string{full}},
	} {
		got := b.answersUntilLatest(c.order)
		if !slices.Equal(got, c.want) {
			t.Errorf("%s shows %q, want %q", c.name, got, c.want)
		}
	}
}

func TestAModelThatFailsOnlyInADragRunsAgainOnRelease(t *testing.T) {
	b := newBench(t)
	slow := lessontest.Slow(func(*lesson.Job) {})
	b.Show(b.order(slow, true, "steps=20"))
	b.await("too few")
	got := b.answersUntilLatest(b.order(slow, false, "steps=20"))
	if got[len(got)-1] != "full model, full page" {
		t.Errorf("the release shows %q", got)
	}
}

func TestOnlyWhatIsKnownToBeSlowIsHurried(t *testing.T) {
	b := bench{T: t}
	request := func(gain string) lesson.Request { return b.order(lessontest.Mean, false, "gain="+gain).Request }
	elsewhere := b.order(lessontest.Count, false).Request
	for _, c := range []struct {
		name     string
		took     time.Duration
		from, to lesson.Request
		want     bool
	}{
		{"a control that never asked", 0, request("2"), request("3"), false},
		{"a quick control of a page that opens slowly", slowChange / 2, request("2"), request("3"), false},
		{"a slow control", slowChange, request("2"), request("3"), true},
		{"going back to what may be cached", slowChange, request("2"), request("1"), false},
		{"a quick opening", slowChange, elsewhere, request("3"), false},
		{"a slow opening", slowOpening, elsewhere, request("3"), true},
	} {
		p := pace{took: map[step]cost{}}
		p.drew(request("1"), nil, lesson.Drawing{Effort: lesson.Effort{SinceAsking: time.Second}})
		p.drew(request("2"), nil, lesson.Drawing{Effort: lesson.Effort{SinceAsking: c.took}})
		if p.slow(c.from, c.to, false) != c.want {
			t.Errorf("%s: slow is %t", c.name, !c.want)
		}
	}
}

func TestAPreviewThatWasNoQuickerIsNotShownAgain(t *testing.T) {
	b := bench{T: t}
	request := func(size string) lesson.Request { return b.order(lessontest.Mean, false, "size="+size).Request }
	for rough, want := range map[time.Duration]bool{slowChange: true, 2 * slowChange: false} {
		p := pace{took: map[step]cost{}}
		p.computed(request("300"), &lesson.Snapshot{Effort: lesson.Effort{Rough: true, SinceAsking: rough}})
		p.computed(request("300"), &lesson.Snapshot{Effort: lesson.Effort{SinceAsking: 2 * slowChange}})
		if p.slow(request("300"), request("400"), true) != want {
			t.Errorf("after a preview of %v, slow is %t", rough, !want)
		}
	}
}
