package lesson

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"peel/app/input"
	"peel/app/input/photo"
)

// Control is a synthetic image on which a photo's effects should vanish.
type Control string

const controlPrefix = "control:"

// The controls, as users spell them.
const (
	WhiteNoise   Control = controlPrefix + "white"
	PinkNoise    Control = controlPrefix + "pink"
	RandomPhases Control = controlPrefix + "phases"
)

// Input is a photo, a sound, or a control. RandomPhases also has a photo.
type Input struct {
	Ref     input.Ref
	Control Control
	version input.Version
}

// NewInput returns the input for a built-in photo, or for a file as it is now.
func NewInput(ref input.Ref) Input { return Input{Ref: ref, version: ref.Version()} }

// Current returns the input as its file is now. One whose file is gone stays as it was.
func (in Input) Current() Input {
	if in.IsFile() {
		in.version = cmp.Or(in.Ref.Version(), in.version)
	}
	return in
}

// Scrambled returns the same photo with random phases.
func (in Input) Scrambled() Input {
	in.Control = RandomPhases
	return in
}

// Original returns the photo without its phases scrambled.
func (in Input) Original() Input {
	if in.Control == RandomPhases {
		in.Control = ""
	}
	return in
}

// IsControl reports whether a word names a control rather than a photo.
func IsControl(word string) bool { return strings.HasPrefix(word, controlPrefix) }

// Short returns the control's name without its prefix.
func (c Control) Short() string { return strings.TrimPrefix(string(c), controlPrefix) }

// AppendInput adds the input that a word names, or leaves inputs as they are if
// it names none. control:phases takes the place of the photo before it.
func AppendInput(inputs []Input, word string) ([]Input, error) {
	last := len(inputs) - 1
	control := Control(word)
	switch {
	case control == WhiteNoise || control == PinkNoise:
		return append(inputs, Input{Control: control}), nil
	case control == RandomPhases && last < 0:
		return append(inputs, NewInput(photo.Default).Scrambled()), nil
	case control == RandomPhases && inputs[last].Control == "":
		return append(inputs[:last], inputs[last].Scrambled()), nil
	case control == RandomPhases:
		return inputs, fmt.Errorf("%s must follow a photo", word)
	case IsControl(word):
		return inputs, fmt.Errorf(
			"there is no %s; the controls are %s, %s and %s", word, WhiteNoise, PinkNoise, RandomPhases,
		)
	}
	return append(inputs, NewInput(input.Ref(word))), nil
}

// ParseInputs reads inputs as the command line and saved views spell them.
func ParseInputs(words []string) (inputs []Input, err error) {
	for _, word := range words {
		if inputs, err = AppendInput(inputs, word); err != nil {
			return nil, err
		}
	}
	return inputs, nil
}

// Words spells inputs as ParseInputs reads them.
func Words(inputs []Input) []string {
	words := []string{}
	for _, in := range inputs {
		words = append(words, string(in.Ref), string(in.Control))
	}
	return slices.DeleteFunc(words, func(word string) bool { return word == "" })
}

// IsFile reports whether the input is read from the user's disk.
func (in Input) IsFile() bool { return in.Ref != "" && !in.Ref.Builtin() }

// Name returns a name for the screen, without any folder.
func (in Input) Name() string {
	switch in.Control {
	case WhiteNoise:
		return "white noise"
	case PinkNoise:
		return "1/f noise"
	case RandomPhases:
		return in.Ref.Name() + ", random phases"
	}
	return in.Ref.Name()
}
