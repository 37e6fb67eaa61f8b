package format

import (
	"bytes"
	"compress/zlib"
	"context"
	"encoding/binary"
	"errors"
	"image/png"
	"io"
	"math"

	"peel/app/input/photo/colour"
	"peel/app/input/photo/luma"
	"peel/models/signal/plane"
)

const pngSignature = "\x89PNG\r\n\x1a\n"

// maxProfileBytes bounds a compressed ICC profile. The largest in use have a few megabytes.
const maxProfileBytes = 32 << 20

func openPNG(f *File, r *io.SectionReader) error {
	f.Format = "png"
	if err := f.measure(png.DecodeConfig(whole(r))); err != nil {
		return err
	}
	chunks := pngChunks(r)
	const depthOffset = 8
	f.BytesPerPixel = max(float64(chunks["IHDR"][depthOffset])/2, 1)
	exif := chunks["eXIf"]
	if exif != nil {
		f.useEXIF(exif)
	}
	f.decode = func(context.Context) (luma.Raster, error) {
		img, err := png.Decode(stream(r))
		if errors.Is(err, png.FormatError("not enough pixel data")) {
			err = errCutShort
		}
		return f.read(img, err)
	}
	// The order of precedence is that of the PNG specification.
	cicp := chunks["cICP"]
	switch {
	case len(cicp) == 4 && cicp[3] == 0:
		return unsupported("narrow-range PNG")
	case len(cicp) == 4:
		return f.useCICP(colour.CICP{Primaries: int(cicp[0]), Transfer: int(cicp[1])})
	case chunks["iCCP"] != nil:
		f.profile = inflateProfile(chunks["iCCP"])
	case chunks["sRGB"] == nil && len(chunks["gAMA"]) == 4:
		f.useGamma(chunks["gAMA"], chunks["cHRM"])
	}
	return nil
}

// pngChunks returns the chunks that describe the pixels. It leaves damage for the decoder to report.
// The imaging library's reader omits the gamma and any EXIF after the pixels, and inflates a profile without limit.
func pngChunks(r *io.SectionReader) map[string][]byte {
	const header, checksum = 8, 4
	chunks := map[string][]byte{}
	for offset := int64(len(pngSignature)); ; {
		head, err := bytesAt(r, offset, header)
		if err != nil {
			return chunks
		}
		length := int64(binary.BigEndian.Uint32(head))
		name := string(head[4:])
		switch name {
		case "IHDR", "eXIf", "cICP", "iCCP", "sRGB", "gAMA", "cHRM":
			chunks[name], _ = bytesAt(r, offset+header, length)
		case "IEND", "\x00\x00\x00\x00":
			return chunks
		}
		offset += header + length + checksum
	}
}

// inflateProfile returns as much of an iCCP chunk's profile as there is, and never nil.
func inflateProfile(chunk []byte) []byte {
	_, packed, _ := bytes.Cut(chunk, []byte{0, 0}) // The name's end, and the compression method.
	z, err := zlib.NewReader(bytes.NewReader(packed))
	if err != nil {
		return []byte{}
	}
	profile, _ := io.ReadAll(io.LimitReader(z, maxProfileBytes)) // A partial profile fails its own checks.
	return profile
}

func (f *File) useGamma(gamma, chromaticities []byte) {
	number := func(data []byte, i int) float64 { return float64(binary.BigEndian.Uint32(data[4*i:])) / 1e5 }
	primaries := colour.Rec709
	if len(chromaticities) == 32 {
		xy := func(i int) colour.Chromaticity {
			return colour.Chromaticity{X: number(chromaticities, 2*i), Y: number(chromaticities, 2*i+1)}
		}
		gamut := colour.Gamut{xy(1), xy(2), xy(3)}
		if stated, ok := gamut.Primaries(xy(0)); ok {
			primaries = stated
		}
	}
	// Writers mark sRGB with a gamma of 1/2.2.
	stated := number(gamma, 0)
	if stated == 0 || math.Abs(stated-1/2.2) < 0.01 {
		f.space = primaries.With(plane.SRGBToLinear)
	} else {
		f.space = primaries.With(colour.Gamma(1 / stated))
	}
}
