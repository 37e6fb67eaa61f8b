package workspace

import (
	"math/rand/v2"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"peel/app/lesson/lessontest"
	"peel/app/lessons"
	"peel/models/numeric/random"
)

func anyOf[T any](rng *rand.Rand, items []T) T { return items[rng.IntN(len(items))] }

func (s *shell) dragAnySlider(rng *rand.Rand) {
	move := MoveSlider{Field: anyOf(rng, s.view.Fields).ID, Dragging: true}
	for range 4 {
		move.Position = rng.Float64()
		s.send(move)
	}
	move.Dragging = false
	s.send(move)
}

// idle takes the news of background work for a while.
func (s *shell) idle(duration time.Duration) {
	over := time.After(duration)
	for {
		select {
		case update := <-s.updates:
			s.show(update())
		case <-over:
			return
		}
	}
}

func TestAStormLeavesTheRightFigureAndNoLeak(t *testing.T) {
	before := liveMegabytes()
	course := lessons.Course()
	s := startShell(t, course, t.TempDir())
	rng := random.New(1, "storm")
	dir := t.TempDir()
	files := []string{
		lessontest.Photo(t, filepath.Join(dir, "a.png"), 90),
		lessontest.File(t, filepath.Join(dir, "b.png"), ""),
		dir,
		"builtin:cat",
	}
	actions := []func(){
		func() { s.send(Visit{Lesson: anyOf(rng, course.Lessons()).ID}) },
		func() { s.send(ShowPage{Page: anyOf(rng, s.view.Navigation.Pages.Options).ID}) },
		func() { s.send(Drop{Paths: []string{anyOf(rng, files)}}) },
		func() { s.send(resize(OnStage, 560+rng.IntN(600), 420+rng.IntN(300))) },
		func() { s.dragAnySlider(rng) },
		func() { s.send(PickPhoto{Photo: anyOf(rng, s.view.Library.Controls).ID}) },
	}
	simple := []Intent{CancelTasks{}, PlayOrPause{}, NextFrame{}, TogglePin{}, Undo{}, ResetAll{}, NewSeed{}}
	for _, intent := range simple {
		actions = append(actions, func() { s.send(intent) })
	}
	for i := 1; i <= 300; i++ {
		anyOf(rng, actions)()
		for _, question := range s.view.Questions {
			s.send(Dismiss{Question: question.ID})
		}
		s.idle(time.Duration(rng.IntN(20)) * time.Millisecond)
		if i%50 != 0 {
			continue
		}
		s.settle()
		shown := s.w.stage.frame.Request
		answer := s.view.Stage.Answer
		broken := strings.Contains(answer, "internal error") || strings.Contains(answer, "canceled")
		if broken || !shown.SameModel(s.w.request()) {
			t.Fatalf("after %d actions the view shows %s, %q, for %s", i, shown.Lesson.ID, answer, s.w.lesson().ID)
		}
	}
	grown := liveMegabytes() - before
	if grown > 300 {
		t.Errorf("%d MB are still in use", grown)
	}
}

func liveMegabytes() int {
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	return int(memory.HeapAlloc >> 20)
}
