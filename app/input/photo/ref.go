// Package photo turns image files into linear luminance.
package photo

import (
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"peel/assets"
)

// Ref names a photo: a file's path, or builtin:NAME.
type Ref string

const builtinPrefix = "builtin:"

// Default is the photo that lessons open on.
const Default Ref = builtinPrefix + "mountain"

// Builtins lists the embedded photos in name order.
func Builtins() []Ref { return slices.Clone(builtins()) }

var builtins = sync.OnceValue(func() []Ref {
	files, _ := fs.Glob(assets.Photos, "photos/*.png") // The pattern is valid.
	refs := make([]Ref, len(files))
	for i, file := range files {
		refs[i] = Ref(builtinPrefix + strings.TrimSuffix(path.Base(file), ".png"))
	}
	return refs
})

// Builtin reports whether r names an embedded photo.
func (r Ref) Builtin() bool { return strings.HasPrefix(string(r), builtinPrefix) }

// Name returns the photo's name without any folder.
func (r Ref) Name() string {
	if r.Builtin() {
		return strings.TrimPrefix(string(r), builtinPrefix)
	}
	return filepath.Base(string(r))
}
