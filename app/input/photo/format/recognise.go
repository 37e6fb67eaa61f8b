package format

import (
	"errors"
	"fmt"
	"io"

	"peel/app/input"
	"peel/app/input/array"
)

type opener func(*File, *io.SectionReader) error

var openers = map[input.Format]opener{
	input.JPEG:   openJPEG,
	input.PNG:    openPNG,
	input.GIF:    openGIF,
	input.WebP:   openWebP,
	input.BMP:    openBMP,
	input.Netpbm: openNetpbm,
	input.TIFF:   openTIFF,
	input.HEIF:   openHEIF,
	input.NPY:    arrayOpener("npy", array.OpenNPY, false),
	input.NPZ:    arrayOpener("npz", array.OpenNPZ, false),
	input.MATLAB: arrayOpener("mat", array.OpenMATLAB, true),
}

const errRaw refusal = "it is a camera raw file, which holds sensor data and no finished picture; " +
	"export it as JPEG or 16-bit TIFF from a raw developer"

const saveAsV7 = "save it again with save(..., '-v7')"

// recognise returns the reader of a file, or says what the file is instead.
func recognise(r *io.SectionReader, ref input.Ref) (opener, error) {
	format, medium := input.Identify(r)
	vanHateren := ref.Extension() == ".iml" || ref.Extension() == ".imc"
	// Most raw files pose as a TIFF of their thumbnail.
	mayBeRaw := medium != input.Photo || format == input.TIFF || format == input.BigTIFF
	switch {
	case vanHateren && r.Size() == vanHaterenBytes: // Its first pixels could spell any signature.
		return openVanHateren, nil
	case format == input.CameraRaw, ref.NamedAsRaw() && mayBeRaw:
		return nil, errRaw
	case openers[format] != nil:
		return openers[format], nil
	case format == input.MATLAB73:
		return nil, errors.New("it is a MATLAB 7.3 file, which is HDF5 and cannot be read; " + saveAsV7)
	case medium != input.Photo && ref.Extension() == ".mat":
		return nil, errors.New("it is no MATLAB file of version 5 to 7, but perhaps version 4 or Octave's; " + saveAsV7)
	case medium == input.Photo:
		return nil, unsupported("%s", format)
	case vanHateren:
		return nil, fmt.Errorf("a van Hateren image has %d bytes, and this file has %d", vanHaterenBytes, r.Size())
	case medium == input.Sound:
		return nil, errors.New("it is a sound, not a photo")
	case format == input.Video:
		return nil, errors.New("it is a video, not a photo")
	case format == input.Document:
		return nil, unsupported("%s", format)
	case format == input.Text:
		return nil, errors.New("it is text, not an image")
	}
	return nil, errors.New("it is not an image in a known format " +
		"(JPEG, PNG, HEIC, AVIF, WebP, TIFF, GIF, BMP, PGM, PPM, NPY, NPZ or MATLAB)")
}
