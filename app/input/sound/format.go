// Package sound reads sound files as mono samples at 16 kHz, and writes WAV.
package sound

import (
	"bytes"
	"io"

	"peel/app/input"
)

// openers holds the formats that can be read. The others are refused by name.
var openers = map[input.Format]func(*io.SectionReader) (track, error){
	input.WAV:    openWAV,
	input.FLAC:   openFLAC,
	input.MP3:    openMP3,
	input.Vorbis: openVorbis,
	input.Opus:   openOpus,
}

// identify returns a sound's format, or Unknown, and its contents after any ID3 tags.
func identify(file *io.SectionReader) (input.Format, *io.SectionReader) {
	format, medium := input.Identify(file)
	for format == input.Tagged {
		file = afterTag(file)
		format, medium = input.Identify(file)
	}
	if medium != input.Sound {
		return input.Unknown, file
	}
	return format, file
}

// afterTag skips an ID3 tag and any padding after it.
func afterTag(file *io.SectionReader) *io.SectionReader {
	const tagHeader, mostPadding = 10, 4096
	block := make([]byte, mostPadding)
	_, _ = file.ReadAt(block[:tagHeader], 0) // After a short tag there is nothing, which matches nothing.
	size := int64(block[6])<<21 | int64(block[7])<<14 | int64(block[8])<<7 | int64(block[9])
	start := tagHeader + size
	n, _ := file.ReadAt(block, start)
	padding := n - len(bytes.TrimLeft(block[:n], "\x00"))
	start += int64(padding)
	return io.NewSectionReader(file, start, max(file.Size()-start, 0))
}
