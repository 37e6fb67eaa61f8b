package input

import (
	"bytes"
	"encoding/binary"
	"io"
	"math"
)

// mp4Contents tells a sound from a video, which share their container and its brands.
func mp4Contents(file io.ReaderAt) Format {
	index := movieBox(file)
	hasTrack := func(kind string) bool {
		return bytes.Contains(index, []byte("hdlr\x00\x00\x00\x00\x00\x00\x00\x00"+kind))
	}
	switch {
	case hasTrack("vide") || !hasTrack("soun"):
		return Video
	case bytes.Contains(index, []byte("mp4a")):
		return AAC
	}
	return M4A
}

// movieBox returns the box that describes the tracks (ISO/IEC 14496-12), or nil.
func movieBox(file io.ReaderAt) []byte {
	const mostBoxes, mostBytes, wideSize = 64, 8 << 20, 1
	header := make([]byte, 16)
	offset := int64(0)
	for range mostBoxes {
		if _, err := file.ReadAt(header, offset); err != nil {
			return nil
		}
		size := int64(binary.BigEndian.Uint32(header))
		if size == wideSize {
			size = int64(binary.BigEndian.Uint64(header[8:]) & math.MaxInt64)
		}
		if string(header[4:8]) == "moov" {
			box := make([]byte, min(size, mostBytes))
			n, _ := file.ReadAt(box, offset) // Part of it may be enough.
			return box[:n]
		}
		offset += size
	}
	return nil
}
