//go:build !js

package format

import (
	"github.com/gen2brain/avif"
	"github.com/gen2brain/heic"
)

// The decoders of coded pictures, which are C libraries compiled to WebAssembly.
var (
	DecodeHEIC = heic.Decode
	DecodeAVIF = avif.Decode
)

func usesSystemLibheif() bool { return heic.Dynamic() == nil }

// Prepare compiles the HEIC decoder, which would otherwise keep the first such photo waiting for half a second.
func Prepare() { heic.Init() }
