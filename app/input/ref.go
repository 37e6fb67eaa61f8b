// Package input names, classifies and opens the files that Peel reads. The
// packages below it decode one medium each.
package input

import (
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
)

// Ref names an input of any medium: a file's path, builtin:NAME, or PATH#N for one image of a stack.
type Ref string

// BuiltinPrefix starts the name of everything that is embedded.
const BuiltinPrefix = "builtin:"

// Builtin reports whether r names something embedded.
func (r Ref) Builtin() bool { return strings.HasPrefix(string(r), BuiltinPrefix) }

// Name returns the name without any folder.
func (r Ref) Name() string {
	if r.Builtin() {
		return strings.TrimPrefix(string(r), BuiltinPrefix)
	}
	return filepath.Base(string(r))
}

// Image names one image of a stack, counting from 1.
func (r Ref) Image(number int) Ref { return Ref(fmt.Sprintf("%s#%d", r, number)) }

// Split undoes Image. The number is 0 if r names a whole file, as it does
// whenever a file of that very name exists.
func (r Ref) Split() (file Ref, number int) {
	at := strings.LastIndexByte(string(r), '#')
	if at <= 0 {
		return r, 0
	}
	parsed, err := strconv.ParseUint(string(r[at+1:]), 10, 31)
	if err != nil || parsed == 0 {
		return r, 0
	}
	if _, err := Files.Stat(string(r)); err == nil {
		return r, 0
	}
	return r[:at], int(parsed)
}

// File returns the file that holds the input.
func (r Ref) File() Ref {
	file, _ := r.Split()
	return file
}
