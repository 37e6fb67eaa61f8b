package input

import (
	"bytes"
	"io"
)

// Origin is the mark that Peel puts near the start of a file that it writes, so
// that it knows the file again.
type Origin string

// The origins.
const (
	Foreign Origin = ""
	// Result marks a figure, an animation, a lesson's array or a reconstructed sound.
	Result Origin = "Made by Peel as a result"
	// Luminance marks a photo saved as an array of linear light.
	Luminance Origin = "Made by Peel as linear luminance"
	// SignedImage marks an image of signed values, saved after scaling to 0 to 1.
	SignedImage Origin = "Made by Peel from signed values"
)

// OriginOf returns a file's mark.
func OriginOf(file io.ReaderAt) Origin {
	const markedWithin = 1024
	start := make([]byte, markedWithin)
	n, _ := file.ReadAt(start, 0) // A short file may still be marked.
	for _, origin := range []Origin{Result, Luminance, SignedImage} {
		if bytes.Contains(start[:n], []byte(origin)) {
			return origin
		}
	}
	return Foreign
}
