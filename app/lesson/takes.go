package lesson

import (
	"fmt"
	"slices"

	"peel/app/input"
	"peel/app/input/photo"
)

// Count is how many inputs a lesson works on.
type Count int

// The counts.
const (
	One     Count = iota // the first one given, or the default one
	Several              // all those given, or the default one
	Many                 // all those given, or the whole built-in set
)

// Speech is the built-in sound.
const Speech input.Ref = "builtin:speech"

// TakesPhotos reports whether the lesson works on photos.
func (l Info) TakesPhotos() bool { return l.Medium == input.Photo }

// Used returns the inputs that the lesson works on when it is given these.
func (l Info) Used(given []Input) []Input {
	switch {
	case l.Medium == input.None:
		return nil
	case l.Count == One && len(given) > 0:
		return given[:1]
	case len(given) > 0:
		return given
	case l.Medium == input.Sound:
		return []Input{{Ref: Speech}}
	case l.Count == Many:
		return BuiltinSet()
	}
	return []Input{{Ref: photo.Default}}
}

// BuiltinSet returns the embedded photos.
func BuiltinSet() (set []Input) {
	for _, ref := range photo.Builtins() {
		set = append(set, Input{Ref: ref})
	}
	return set
}

// InputsName names one input by its name, and several by their number.
func (l Info) InputsName(given []Input) string {
	used := l.Used(given)
	switch {
	case len(used) == 0:
		return ""
	case len(used) == 1:
		return used[0].Name()
	case l.Portrays:
		return fmt.Sprintf("%s and %d more", used[0].Name(), len(used)-1)
	case l.Medium == input.Sound:
		return fmt.Sprintf("%d sounds", len(used))
	case slices.Equal(used, BuiltinSet()):
		return fmt.Sprintf("the %d built-in photos", len(used))
	}
	return fmt.Sprintf("%d photos", len(used))
}

// What the shells assume of inputs that belong to no lesson yet.
var (
	AnyPhotos = Info{Medium: input.Photo, Count: Several}
	AnySounds = Info{Medium: input.Sound, Count: Several}
)

// MostPortrayed is how many of the user's photos a lesson that Portrays compares.
const MostPortrayed = 24
