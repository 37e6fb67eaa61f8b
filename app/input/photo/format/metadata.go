package format

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"io"
	"slices"

	"peel/app/input"
)

// StripMetadata returns a photo's file without the place, the time, the camera and any attached video. Its pixels,
// colours and orientation stay. It overwrites content, and leaves other kinds of file and Peel's own as they are.
func StripMetadata(content []byte) []byte {
	if input.OriginOf(inMemory(content)) != input.Foreign {
		return content
	}
	kind, _ := input.Identify(inMemory(content))
	switch kind {
	case input.JPEG:
		return stripJPEG(content)
	case input.PNG:
		return stripPNG(content)
	case input.WebP:
		stripWebP(content)
	case input.HEIF:
		stripHEIF(content)
	case input.TIFF:
		stripTIFF(content)
	default:
	}
	return content
}

// keepOrientation overwrites an EXIF block with one that has no other tag.
func keepOrientation(exif []byte) {
	const header, oneShort = "MM\x00*\x00\x00\x00\x08", "\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00"
	exif = bytes.TrimPrefix(exif, []byte(exifPrefix))
	d, _ := firstDirectory(inMemory(exif)) // A damaged block has no orientation.
	kept := []byte(header)
	if d.has(tagOrientation) {
		kept = append([]byte(header+oneShort), byte(d.number(tagOrientation, 1)))
	}
	clear(exif)
	copy(exif, kept)
}

func stripJPEG(content []byte) []byte {
	const markJFIF, markAdobe, markComment = 0xe0, 0xee, 0xfe
	unread := bytes.NewReader(content)
	for segments := bufio.NewReader(unread); ; {
		marker, body, err := nextSegment(segments)
		end := len(content) - unread.Len() - segments.Buffered()
		if err != nil || marker == markEnd {
			return content[:end]
		}
		body = content[end-len(body) : end]
		switch {
		case marker == markEXIF && bytes.HasPrefix(body, []byte(exifPrefix)):
			keepOrientation(body)
		case marker == markProfile && bytes.HasPrefix(body, []byte("ICC_PROFILE\x00")):
		case marker > markJFIF && marker <= markComment && marker != markAdobe:
			clear(body)
		}
	}
}

func stripPNG(content []byte) []byte {
	const checksumBytes = 4
	wanted := []string{"IHDR", "PLTE", "IDAT", "IEND", "tRNS", "eXIf", "cICP", "iCCP", "sRGB", "gAMA", "cHRM"}
	file := &fields{data: content}
	stripped := slices.Clone(file.take(len(pngSignature)))
	for {
		length := file.bits(32)
		chunk := file.take(4 + length)
		file.take(checksumBytes)
		if file.short {
			return stripped
		}
		name := string(chunk[:4])
		if name == "eXIf" {
			keepOrientation(chunk[4:])
		}
		if slices.Contains(wanted, name) {
			stripped = binary.BigEndian.AppendUint32(stripped, uint32(length))
			stripped = binary.BigEndian.AppendUint32(append(stripped, chunk...), crc32.ChecksumIEEE(chunk))
		}
	}
}

// within returns the bytes that a section of content reads, as far as content goes.
func within(content []byte, section *io.SectionReader) []byte {
	if section == nil {
		return nil
	}
	_, offset, length := section.Outer()
	return part(content, offset, length)
}

func part(content []byte, offset, length int64) []byte {
	if offset < 0 || length < 0 || offset > int64(len(content)) {
		return nil
	}
	return content[offset:][:min(length, int64(len(content))-offset)]
}

func stripWebP(content []byte) {
	chunks := riffChunks(inMemory(content), riffHeader+int64(len("WEBP")))
	keepOrientation(within(content, chunks["EXIF"]))
	clear(within(content, chunks["XMP "]))
}

func stripHEIF(content []byte) {
	const exifOffsetBytes = 4
	top := (&fields{data: content}).boxes()
	for _, b := range top {
		if !slices.Contains([]string{"ftyp", "meta", "mdat", "moov"}, b.kind) {
			clear(b.body)
		}
	}
	meta, _, _ := versioned(find(top, "meta"))
	boxes := meta.boxes()
	file, inline := inMemory(content), inMemory(find(boxes, "idat"))
	sources := map[io.ReaderAt][]byte{file: content, inline: find(boxes, "idat")}
	all := items{}
	all.readKinds(find(boxes, "iinf"))
	_ = all.readLocations(find(boxes, "iloc"), file, inline) // What is listed is still stripped.
	for _, it := range all {
		if it.kind != "Exif" && it.kind != "mime" && it.kind != "uri " {
			continue
		}
		for _, extent := range it.extents {
			source, _, _ := extent.Outer()
			data := within(sources[source], extent)
			clear(data)
			if it.kind == "Exif" && len(data) > exifOffsetBytes { // Decoders want it to be well formed.
				keepOrientation(data[exifOffsetBytes:])
			}
		}
	}
}

// These point to directories.
const (
	tagEXIF tag = 34665
	tagGPS  tag = 34853
)

// tagsOfOrigin are the description, the camera's maker and model, the time, the artist, XMP, IPTC and Photoshop's.
var tagsOfOrigin = []tag{270, 271, 272, 306, 315, 700, 33723, 34377}

// stripTIFF blanks values where they lie, since the pixels are found by their offsets.
func stripTIFF(content []byte) {
	d, err := firstDirectory(inMemory(content))
	for pages := 0; err == nil && d.start != 0 && pages < maxImages; pages++ {
		for _, t := range tagsOfOrigin {
			d.blank(content, t)
		}
		for _, t := range []tag{tagEXIF, tagGPS} {
			if d.has(t) {
				d.blankDirectory(content, int64(d.number(t, 0)))
			}
		}
		d, err = d.at(d.next)
	}
}

// blank zeroes a value that is too long to lie in its entry.
func (d directory) blank(content []byte, t tag) {
	entry := d.entries[t]
	if entry == nil {
		return
	}
	bytesByType := map[uint16]int64{3: 2, 4: 4, 5: 8, 8: 2, 9: 4, 10: 8, 11: 4, 12: 8}
	length := max(bytesByType[d.order.Uint16(entry[2:])], 1) * int64(d.order.Uint32(entry[4:]))
	if length > 4 {
		clear(part(content, int64(d.order.Uint32(entry[8:])), length))
	}
}

func (d directory) blankDirectory(content []byte, start int64) {
	const countBytes, entryBytes = 2, 12
	below, err := d.at(start)
	if err != nil || start == 0 {
		return
	}
	for t := range below.entries {
		below.blank(content, t)
	}
	clear(part(content, start, countBytes+entryBytes*int64(len(below.entries))))
}
