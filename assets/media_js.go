package assets

import "strings"

// photos is set by the linker, since the files are not embedded here.
var photos string

// Photos lists the built-in photographs as photos/NAME.png, in order.
func Photos() []string { return strings.Split(photos, ",") }

// Read returns a photo or a sound. The shell sets it, to fetch each when it is first needed.
var Read func(name string) ([]byte, error)
