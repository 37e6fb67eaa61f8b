package input

// Medium is the kind of thing that an input holds.
type Medium int

// The media.
const (
	None Medium = iota
	Photo
	Sound
)
