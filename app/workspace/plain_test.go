package workspace

import (
	"encoding/json"
	"path/filepath"
	"reflect"
	"regexp"
	"testing"

	"peel/app/lesson/lessontest"
)

// checkPlain fails for any part of a type that JSON would lose or refuse.
func checkPlain(t *testing.T, kind reflect.Type, path string, seen map[reflect.Type]bool) {
	if seen[kind] || kind == reflect.TypeFor[Envelope]() {
		return
	}
	seen[kind] = true
	switch kind.Kind() {
	case reflect.Func, reflect.Chan, reflect.Interface:
		t.Errorf("%s is a %s", path, kind.Kind())
	case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map:
		checkPlain(t, kind.Elem(), path, seen)
	case reflect.Struct:
		for field := range kind.Fields() {
			if !field.IsExported() {
				t.Errorf("%s.%s is hidden", path, field.Name)
			}
			checkPlain(t, field.Type, path+"."+field.Name, seen)
		}
	}
}

func TestTheViewAndEveryIntentArePlainData(t *testing.T) {
	seen := map[reflect.Type]bool{}
	checkPlain(t, reflect.TypeFor[View](), "View", seen)
	for name, kind := range intentTypes {
		checkPlain(t, kind, name, seen)
	}
}

func TestEveryIntentIsRegistered(t *testing.T) {
	method := regexp.MustCompile(`(?m)^func \((?:\w+ )?(\w+)\) apply\(`)
	files, _ := filepath.Glob("*.go")
	found := 0
	for _, file := range files {
		for _, match := range method.FindAllStringSubmatch(lessontest.Read(t, file), -1) {
			found++
			if intentTypes[match[1]] == nil {
				t.Errorf("%s does not register %s", file, match[1])
			}
		}
	}
	if found != len(intentTypes) {
		t.Errorf("found %d intents of %d", found, len(intentTypes))
	}
}

// A shell's intent may arrive after what it names has gone.
func TestEveryIntentIsSafeWithNothingToActOn(t *testing.T) {
	for name := range intentTypes {
		t.Run(name, func(t *testing.T) {
			var bare Envelope
			if err := json.Unmarshal([]byte(`{"Intent": "`+name+`"}`), &bare); err != nil {
				t.Fatal(err)
			}
			s := newShell(t)
			s.send(bare.Intent)
			if len(s.view.Fields) == 0 {
				t.Error("the view is empty")
			}
		})
	}
}

func TestAWrongIntentIsRefused(t *testing.T) {
	for _, text := range []string{`{"Intent": "Fly"}`, `{"Intent": "Visit", "With": {"Lesson": 3}}`, `[]`} {
		if err := json.Unmarshal([]byte(text), new(Envelope)); err == nil {
			t.Errorf("%s was accepted", text)
		}
	}
}

func TestViewsSurviveJSON(t *testing.T) {
	s := newShell(t)
	s.send(resize(OnStage, 320, 240))
	s.openTestTour()
	s.send(ComparePhotos{}, resize(OnComparison, 200, 200))
	s.until("the plot", func() bool { return s.view.Comparison.Plot.Image != nil })
	s.send(Visit{Lesson: "count"})
	s.settle()

	// Each part must be filled in some view, or its crossing would prove nothing.
	filled := map[string]bool{"Extras": true} // The test lessons have no links or sounds.
	s.onView = func(view View) {
		if !reflect.DeepEqual(throughJSON(t, view), view) {
			t.Error("JSON changed a view")
		}
		for field, part := range reflect.ValueOf(view).Fields() {
			filled[field.Name] = filled[field.Name] || !part.IsZero()
		}
	}
	s.send(Explain{}, Search{}, TogglePin{}, OpenExportMenu{}, CopyImage{})
	s.send(OpenExercises{}, AddStep{}, Quit{}, Present{})
	s.send(ShowSpeaker{Open: true})
	for part, isFilled := range filled {
		if !isFilled {
			t.Errorf("no view had any %s", part)
		}
	}
}
