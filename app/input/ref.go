// Package input names, classifies and opens the files that Peel reads. The
// packages below it decode one medium each.
package input

import (
	"path/filepath"
	"strings"
)

// Ref names an input of any medium: a file's path, or builtin:NAME.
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
