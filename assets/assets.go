// Package assets embeds Peel's photos, sound, credits, tour and icon.
package assets

import "embed"

// Speech names a 16 kHz mono WAV recording, for Read.
const Speech = "sounds/speech.wav"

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
