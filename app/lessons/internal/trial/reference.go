package trial

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"peel/app/lesson"
)

// referenceFile is in each lesson's folder. `make reference` writes it, from bench/reference.
const referenceFile = "testdata/reference.json"

// Reference is what NumPy computes for some inputs and settings.
type Reference struct {
	Inputs   []string
	Settings map[string]setting
	Values   map[string]float64
}

// setting is a JSON string or number, as it would be typed after NAME=.
type setting string

func (s *setting) UnmarshalJSON(text []byte) error {
	*s = setting(strings.Trim(string(text), `"`))
	return nil
}

// Tolerance is how far a value may lie from its reference: the sum of both parts.
type Tolerance struct {
	Absolute float64
	Relative float64 // a share of the reference
}

// Tolerances has the tolerance of each value, by its name.
type Tolerances map[string]Tolerance

// MatchReferences runs a lesson on each of its references, and checks the values.
func MatchReferences(t *testing.T, l *lesson.Lesson, tolerances Tolerances) {
	t.Helper()
	EachReference(t, tolerances, func(t *testing.T, ref Reference) {
		ref.Check(t, Run(t, l, ref.Words(l)...), tolerances)
	})
}

// EachReference runs a subtest for each reference of the lesson under test.
// It fails if a value that has a tolerance is in none of them, so that no check is lost unnoticed.
func EachReference(t *testing.T, tolerances Tolerances, test func(*testing.T, Reference)) {
	t.Helper()
	text, err := os.ReadFile(referenceFile)
	if err != nil {
		t.Fatal(err)
	}
	var file struct{ Cases []Reference }
	if err := json.Unmarshal(text, &file); err != nil {
		t.Fatalf("%s: %v", referenceFile, err)
	}
	unused := maps.Clone(tolerances)
	for _, ref := range file.Cases {
		for name := range ref.Values {
			delete(unused, name)
		}
		t.Run(strings.Join(ref.stated(), ","), func(t *testing.T) { test(t, ref) })
	}
	for name := range unused {
		t.Errorf("%s has no value for %s", referenceFile, name)
	}
}

// Words returns the inputs and the NAME=VALUE settings under which the values hold.
// NumPy measures every pixel of a photo, so nothing is left out.
func (ref Reference) Words(l *lesson.Lesson) []string {
	if l.TakesPhotos() {
		return slices.Insert(ref.stated(), len(ref.Inputs), lesson.SceneOnly.Name+"=off")
	}
	return ref.stated()
}

func (ref Reference) stated() []string {
	words := slices.Clone(ref.Inputs)
	for _, name := range slices.Sorted(maps.Keys(ref.Settings)) {
		words = append(words, fmt.Sprintf("%s=%s", name, ref.Settings[name]))
	}
	return words
}

// Check compares a result with every value of the reference. One with no tolerance must match exactly.
func (ref Reference) Check(t *testing.T, result lesson.Result, tolerances Tolerances) {
	t.Helper()
	for name, want := range ref.Values {
		tolerance := tolerances[name]
		Near(t, result, name, want, tolerance.Absolute+tolerance.Relative*math.Abs(want))
	}
}
