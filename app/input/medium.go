package input

// Medium is the kind of thing that an input holds.
type Medium int

// The media. A lesson takes None, Photo or Sound.
const (
	None Medium = iota
	Photo
	Sound
	// Table is the user's own data, to draw over a plot.
	Table
	Tour
	Folder
)
