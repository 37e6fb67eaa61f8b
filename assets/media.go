//go:build !js

package assets

import (
	"embed"
	"io/fs"
)

//go:embed photos/*.png textures/*.png sounds/*.wav
var media embed.FS

// Photos lists the built-in photographs as photos/NAME.png, in order.
func Photos() []string {
	names, _ := fs.Glob(media, "photos/*.png") // The pattern is valid.
	return names
}

// Read returns a photo, a sound, or one of textures/NAME.png, which are no part of the set that lessons learn from.
func Read(name string) ([]byte, error) { return media.ReadFile(name) }
