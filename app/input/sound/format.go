// Package sound reads sound files as mono samples at 16 kHz, and writes WAV.
package sound

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// format is a kind of sound file. One without open is known only to be refused by name.
type format struct {
	name string
	// signature matches the file's first bytes, each read as one character.
	signature *regexp.Regexp
	open      func(*io.SectionReader) (track, error)
}

func signature(pattern string) *regexp.Regexp { return regexp.MustCompile(`(?s)^(?:` + pattern + `)`) }

var formats = []format{
	{"WAV", signature(`RIFF....WAVE`), openWAV},
	{"FLAC", signature(`fLaC`), openFLAC},
	{"MP3", signature(`\xff[\xf2\xf3\xfa\xfb]`), openMP3},
	{"Ogg Vorbis", signature(`OggS.{24}\x01vorbis`), openVorbis},
	{"Opus", signature(`OggS.{24}OpusHead`), nil},
	{"Ogg without Vorbis", signature(`OggS`), nil},
	{"MP3 below 16 kHz (MPEG-2.5)", signature(`\xff[\xe2\xe3]`), nil},
	{"MP2", signature(`\xff[\xf4\xf5\xfc\xfd]`), nil},
	{"AAC", signature(`\xff[\xf0\xf1\xf8\xf9]`), nil},
	{"M4A", signature(`....ftypM4[ABP]`), nil},
	{"AIFF", signature(`FORM....AIF[FC]`), nil},
	{"big-endian or 64-bit WAV", signature(`(RIFX|RF64)....WAVE`), nil},
}

var extensions = []string{".wav", ".flac", ".mp3", ".ogg", ".oga", ".opus", ".m4a", ".aac", ".aif", ".aiff", ".wma"}

// identify returns a file's format, or nil, and its contents after any ID3 tags and padding.
func identify(file *io.SectionReader) (*format, *io.SectionReader) {
	const tagHeader = 10
	head := make([]byte, 4096)
	n, _ := file.ReadAt(head, 0) // A short or unreadable file matches nothing.
	head = head[:n]
	if n >= tagHeader && bytes.HasPrefix(head, []byte("ID3")) {
		skip := tagHeader + (int64(head[6])<<21 | int64(head[7])<<14 | int64(head[8])<<7 | int64(head[9]))
		n, _ = file.ReadAt(head, skip)
		skip += int64(n - len(bytes.TrimLeft(head[:n], "\x00")))
		return identify(io.NewSectionReader(file, skip, max(file.Size()-skip, 0)))
	}
	var text strings.Builder
	for _, b := range head[:min(n, 64)] {
		text.WriteRune(rune(b))
	}
	for i, f := range formats {
		if f.signature.MatchString(text.String()) {
			return &formats[i], file
		}
	}
	return nil, file
}

// IsSound reports whether a file is meant as a sound, by its content or its
// extension. Load may still refuse it, and then says why.
func IsSound(path string) bool {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return false
	}
	if slices.Contains(extensions, strings.ToLower(filepath.Ext(path))) {
		return true
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close() //nolint:errcheck // It was only read.
	known, _ := identify(io.NewSectionReader(file, 0, info.Size()))
	return known != nil
}
