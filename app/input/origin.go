package input

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"io"
	"slices"
	"strings"
)

// Origin is the mark that Peel puts near the start of a file that it writes, so
// that it knows the file again.
type Origin string

// The origins.
const (
	Foreign Origin = ""
	// Result marks a figure, an animation or a lesson's array. No folder offers it.
	Result Origin = "Made by Peel as a result"
	// Rendition marks a result that is itself a picture or a sound, such as a denoised photo.
	Rendition Origin = "Made by Peel from another input"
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
	for _, origin := range []Origin{Result, Rendition, Luminance, SignedImage} {
		if bytes.Contains(start[:n], []byte(origin)) {
			return origin
		}
	}
	return Foreign
}

// Marking returns an encoder that adds the mark, as a comment, to a PNG, GIF, NPY or WAV file.
func (o Origin) Marking(encode func(io.Writer) error) func(io.Writer) error {
	return func(w io.Writer) error {
		var file bytes.Buffer
		if err := encode(&file); err != nil {
			return err
		}
		_, err := w.Write(o.marked(file.Bytes()))
		return err
	}
}

func (o Origin) marked(file []byte) []byte {
	format, _ := Identify(bytes.NewReader(file))
	switch format {
	case PNG:
		return markPNG(file, string(o))
	case GIF:
		return markGIF(file, string(o))
	case NPY:
		return markNPY(file, string(o))
	case WAV:
		return markWAV(file, string(o))
	default:
		return file
	}
}

func markPNG(file []byte, text string) []byte {
	const afterHeader, name = 33, "tEXt"
	body := []byte(name + "Comment\x00" + text)
	chunk := binary.BigEndian.AppendUint32(nil, uint32(len(body)-len(name)))
	chunk = append(chunk, body...)
	chunk = binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(body))
	return slices.Insert(file, afterHeader, chunk...)
}

func markGIF(file []byte, text string) []byte {
	const flagsAt, hasPalette = 10, 0x80
	afterHeader := 13
	flags := file[flagsAt]
	if flags&hasPalette != 0 {
		afterHeader += 3 * (2 << (flags & 7))
	}
	comment := slices.Concat([]byte{0x21, 0xfe, byte(len(text))}, []byte(text), []byte{0})
	return slices.Insert(file, afterHeader, comment...)
}

// markNPY adds a Python comment to the header, and writes it in version 1, which every reader knows.
func markNPY(file []byte, text string) []byte {
	const start, lengthBytes, alignment = "\x93NUMPY\x01\x00", 2, 64
	dictionary := file[bytes.Index(file, []byte("{'")):]
	dictionary, numbers, _ := bytes.Cut(dictionary, []byte("\n"))
	header := strings.TrimSpace(string(dictionary)) + " # " + text
	padding := -(len(start) + lengthBytes + len(header) + 1) & (alignment - 1)
	header += strings.Repeat(" ", padding) + "\n"
	prefix := binary.LittleEndian.AppendUint16([]byte(start), uint16(len(header)))
	return slices.Concat(prefix, []byte(header), numbers)
}

func markWAV(file []byte, text string) []byte {
	const sizeAt, afterFormat, chunkHeader = 4, 36, 8
	chunk := func(name, body string) string {
		return string(binary.LittleEndian.AppendUint32([]byte(name), uint32(len(body)))) + body
	}
	text += strings.Repeat("\x00", 2-len(text)%2)
	file = slices.Insert(file, afterFormat, []byte(chunk("LIST", "INFO"+chunk("ICMT", text)))...)
	binary.LittleEndian.PutUint32(file[sizeAt:], uint32(len(file)-chunkHeader))
	return file
}
