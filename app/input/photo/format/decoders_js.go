package format

import (
	"image"
	"io"
)

// The decoders of coded pictures, which are C libraries compiled to WebAssembly. The shell
// sets them, to have the browser run them: interpreted here, they are a hundred times slower.
// The browser's own image decoder would convert the colours, and Chromium's reads no HEIC.
var (
	DecodeHEIC func(io.Reader) (image.Image, error)
	DecodeAVIF func(io.Reader) (image.Image, error)
)

func usesSystemLibheif() bool { return false }
