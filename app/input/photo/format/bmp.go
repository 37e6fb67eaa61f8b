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
	f.Format, f.BytesPerPixel = "bmp", 4
	// Offsets of the file's size, and of the version 5 header and its profile.
	const fileSize, header, v5Bytes, spaceType, profileOffset, profileSize = 2, 14, 124, 70, 126, 130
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
	f.decode = func(context.Context) (luma.Raster, error) {
		img, err := gobmp.Decode(stream(r))
		// The decoder takes the end of the file for the end of run-length data.
		const compression = 30
		runLength := len(head) >= compression+4 && field(header) > 12 && (field(compression) == 1 || field(compression) == 2)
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
