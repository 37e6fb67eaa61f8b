// Package photo turns image files into linear luminance, and on request into linear colour.
package photo

import (
	"path"
	"slices"
	"strings"
	"sync"

	"peel/app/input"
	"peel/assets"
)

// Default is the photo that lessons open on.
const Default input.Ref = input.BuiltinPrefix + "mountain"

// Textures are embedded too, but are not among the Builtins.
var Textures = []input.Ref{input.BuiltinPrefix + "brick", input.BuiltinPrefix + "grass"}

// Builtins lists the embedded photos in name order.
func Builtins() []input.Ref { return slices.Clone(builtins()) }

var builtins = sync.OnceValue(func() []input.Ref {
	files := assets.Photos()
	refs := make([]input.Ref, len(files))
	for i, file := range files {
		refs[i] = input.Ref(input.BuiltinPrefix + strings.TrimSuffix(path.Base(file), ".png"))
	}
	return refs
})
