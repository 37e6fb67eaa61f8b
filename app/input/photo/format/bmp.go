package format

import (
	"context"
	"encoding/binary"
	"errors"
	"io"

	"github.com/jsummers/gobmp" // Unlike x/image/bmp, it reads run-length and 16-bit files.

	"peel/app/input/photo/luma"
)

func openBMP(f *File, r *io.SectionReader) error {
	f.Format = "bmp"
	f.BytesPerPixel = 4
	// Offsets of the file's size, and of the version 5 header and its profile.
	const (
		fileSize      = 2
		header        = 14
		v5Bytes       = 124
		spaceType     = 70
		profileOffset = 126
		profileSize   = 130
	)
	head, err := bytesAt(r, 0, min(r.Size(), header+v5Bytes))
	if err != nil {
		return err
	}
	field := func(offset int) int64 { return int64(binary.LittleEndian.Uint32(head[offset:])) }
	if len(head) == header+v5Bytes && field(header) == v5Bytes && string(head[spaceType:][:4]) == "DEBM" {
		if f.profile, err = bytesAt(r, header+field(profileOffset), field(profileSize)); err != nil {
			return err
		}
	}
	const (
		compression       = 30
		oldestHeaderBytes = 12
		runLength8        = 1
		runLength4        = 2
	)
	runLength := false
	if len(head) >= compression+4 && field(header) > oldestHeaderBytes {
		runLength = field(compression) == runLength8 || field(compression) == runLength4
	}
	f.decode = func(context.Context) (luma.Raster, error) {
		img, err := gobmp.Decode(stream(r))
		// The decoder takes the end of the file for the end of run-length data.
		if runLength && field(fileSize) > r.Size() {
			err = errCutShort
		}
		if variant, is := errors.AsType[gobmp.UnsupportedError](err); is {
			err = unsupported("this kind of BMP (%s)", string(variant))
		}
		return f.read(img, err)
	}
	return f.measure(gobmp.DecodeConfig(whole(r)))
}
