// Package assets embeds Peel's photos, sound, credits, tour and icon.
package assets

import "embed"

// Photos holds the built-in photographs as photos/NAME.png, and as textures/NAME.png
// two more that are no part of the set that lessons learn from.
//
//go:embed photos/*.png textures/*.png
var Photos embed.FS

// Speech is a 16 kHz mono WAV recording.
//
//go:embed sounds/speech.wav
var Speech []byte

// Credits names the author and licence of every embedded file, in Markdown.
//
//go:embed CREDITS.md
var Credits string

// Tour is the built-in tour of the lecture.
//
//go:embed lecture.peel
var Tour []byte

// Exercises is the built-in worksheet.
//
//go:embed exercises.peel
var Exercises []byte

// Icon is the application's icon, as a PNG.
//
//go:embed icon.png
var Icon []byte

// Measured holds published measurements as measured/NAME.csv.
//
//go:embed measured/*.csv
var Measured embed.FS
