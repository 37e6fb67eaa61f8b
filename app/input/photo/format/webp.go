package format

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"image"
	"io"
	"slices"

	"golang.org/x/image/webp"

	"peel/app/input/photo/colour"
	"peel/app/input/photo/luma"
)

// vp8Coding is BT.601 at limited range. Go's image types take it for full range.
var vp8Coding = luma.Coding{Limited: true, Red: luma.JPEGCoding.Red, Blue: luma.JPEGCoding.Blue}

const riffHeader = 8

// riffChunks returns the body of the first chunk of each name. The imaging library's
// metadata reader ignores padding, and so loses the EXIF after a picture of odd length.
func riffChunks(r *io.SectionReader, offset int64) map[string]*io.SectionReader {
	chunks := map[string]*io.SectionReader{}
	for {
		head, err := bytesAt(r, offset, riffHeader)
		if err != nil {
			return chunks
		}
		name := string(head[:4])
		length := int64(binary.LittleEndian.Uint32(head[4:]))
		if chunks[name] == nil && length <= r.Size()-offset-riffHeader {
			chunks[name] = io.NewSectionReader(r, offset+riffHeader, length)
		}
		offset += riffHeader + length + length%2
	}
}

func riffChunk(name string, body []byte) []byte {
	return slices.Concat(
		[]byte(name), binary.LittleEndian.AppendUint32(nil, uint32(len(body))), body, make([]byte, len(body)%2),
	)
}

// point24 reads two 24-bit numbers.
func point24(b []byte) image.Point {
	number := func(b []byte) int { return int(b[0]) | int(b[1])<<8 | int(b[2])<<16 }
	return image.Pt(number(b), number(b[3:]))
}

func openWebP(f *File, r *io.SectionReader) error {
	f.Format = "webp"
	f.BytesPerPixel = 5
	if err := f.measure(webp.DecodeConfig(whole(r))); err != nil {
		return err
	}
	head, err := bytesAt(r, 0, riffHeader)
	if err != nil {
		return err
	}
	stated := riffHeader + int64(binary.LittleEndian.Uint32(head[4:]))
	if stated > r.Size()+1 { // Some writers drop the last padding.
		return errCutShort
	}
	chunks := riffChunks(r, riffHeader+int64(len("WEBP")))
	if chunks["ICCP"] != nil {
		if f.profile, err = readAll(chunks["ICCP"]); err != nil {
			return err
		}
	}
	if chunks["EXIF"] != nil {
		exif, err := readAll(chunks["EXIF"])
		if err != nil {
			return err
		}
		f.useEXIF(exif)
	}
	f.decode = func(context.Context) (luma.Raster, error) {
		frame := chunks["ANMF"]
		if frame != nil {
			return f.decodeWebPFrame(frame)
		}
		return f.decodeWebP(stream(r))
	}
	return nil
}

func (f *File) decodeWebP(r io.Reader) (luma.Raster, error) {
	img, err := webp.Decode(r)
	switch m := img.(type) {
	case *image.YCbCr:
		return luma.FromYCbCr(m).Raster(vp8Coding, f.colours(false)), err
	case *image.NYCbCrA:
		lossy := luma.FromYCbCr(&m.YCbCr).Raster(vp8Coding, f.colours(false))
		alpha := luma.Packed{
			W:      lossy.W,
			H:      lossy.H,
			Pix:    m.A,
			Stride: m.AStride,
			Layout: luma.Grey,
			Levels: colour.FullRange(8),
		}
		lossy.Alpha = alpha.Raster(colour.Linear()).Luminance
		return lossy, err
	}
	return f.read(img, err)
}

// decodeWebPFrame wraps one frame of an animation as a still image, which is all that the decoder reads.
// The imaging library's decoder of animations refuses any with a profile or EXIF, and decodes every frame.
func (f *File) decodeWebPFrame(frame *io.SectionReader) (luma.Raster, error) {
	const header, alphaFlag = 16, 0x10
	data, err := readAll(frame)
	if err != nil || len(data) < header {
		return luma.Raster{}, errCutShort
	}
	corner := point24(data).Mul(2)
	sizeLessOne := data[6:12]
	body := data[header:]
	if !corner.Add(point24(sizeLessOne)).In(image.Rectangle{Max: f.Size}) {
		return luma.Raster{}, errors.New("its first frame lies outside the picture")
	}
	flags := make([]byte, 4)
	if bytes.HasPrefix(body, []byte("ALPH")) {
		flags[0] = alphaFlag
	}
	extended := riffChunk("VP8X", slices.Concat(flags, sizeLessOne))
	still := riffChunk("RIFF", slices.Concat([]byte("WEBP"), extended, body))
	first, err := f.decodeWebP(bytes.NewReader(still))
	if err != nil {
		return first, err
	}
	return f.onCanvas(first, corner), nil
}
