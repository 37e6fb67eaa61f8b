package format

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
)

// HeadBytes is how much of a file tells its format.
const HeadBytes = 256

type opener func(*File, *io.SectionReader) error

const errRaw refusal = "it is a camera raw file, which holds sensor data and no finished picture; export it as JPEG or 16-bit TIFF from a raw developer"

var (
	rawExtensions = []string{
		".3fr", ".arw", ".cr2", ".cr3", ".crw", ".dcr", ".dng", ".erf", ".fff", ".gpr", ".iiq", ".kdc", ".mef", ".mos",
		".mrw", ".nef", ".nrw", ".orf", ".pef", ".raf", ".raw", ".rw2", ".rwl", ".sr2", ".srf", ".srw", ".x3f",
	}
	vanHaterenExtensions = []string{".iml", ".imc"}
	photoExtensions      = []string{
		".avif", ".bmp", ".gif", ".heic", ".heif", ".hif", ".jfif", ".jpe", ".jpeg", ".jpg", ".mpo", ".npy",
		".pgm", ".png", ".pnm", ".ppm", ".tif", ".tiff", ".webp",
	}
)

func hasExtension(name string, extensions []string) bool {
	return slices.Contains(extensions, strings.ToLower(filepath.Ext(name)))
}

// NamedAsPhoto reports whether a file's name says that it is a photo, readable or not.
func NamedAsPhoto(name string) bool {
	return hasExtension(name, photoExtensions) || hasExtension(name, vanHaterenExtensions) || hasExtension(name, rawExtensions)
}

// StartsAsPhoto reports whether a file's first bytes are those of a photo, readable or not.
func StartsAsPhoto(head []byte) bool { return byContent(signature(head)) != nil }

// signature is the start of a file.
type signature string

// at reports whether one of the marks stands at offset.
func (s signature) at(offset int, marks ...string) bool {
	return len(s) > offset && slices.ContainsFunc(marks, func(mark string) bool {
		return strings.HasPrefix(string(s[offset:]), mark)
	})
}

// branded reports whether an ISO base media file claims one of the brands.
func (s signature) branded(brands ...string) bool {
	if !s.at(4, "ftyp") {
		return false
	}
	for offset := 8; offset < int(s[2])<<8|int(s[3]); offset += 4 {
		if s.at(offset, brands...) {
			return true
		}
	}
	return false
}

func refuse(err error) opener { return func(*File, *io.SectionReader) error { return err } }

func byContent(s signature) opener {
	netpbm := func(marks ...string) bool { return s.at(0, marks...) && s.at(2, " ", "\t", "\r", "\n", "#") }
	switch {
	case s.at(0, "\xff\xd8\xff"):
		return openJPEG
	case s.at(0, pngSignature):
		return openPNG
	case s.at(0, "GIF87a", "GIF89a"):
		return openGIF
	case s.at(0, "RIFF") && s.at(8, "WEBP"):
		return openWebP
	case s.at(0, "BM") && s.at(15, "\x00\x00\x00"):
		return openBMP
	case netpbm("P2", "P3", "P5", "P6"):
		return openNetpbm
	case s.at(0, "\x93NUMPY"):
		return openNPY
	case s.at(
		0, "FUJIFILMCCD-RAW", "IIRO", "IIRS", "MMOR", "IIU\x00", "\x00MRM", "FOVb",
	), s.at(6, "HEAPCCDR"), s.branded("crx "),
		s.at(0, "II*\x00") && s.at(8, "CR\x02", "IIII"):
		return refuse(errRaw)
	case s.at(0, "II*\x00", "MM\x00*"):
		return openTIFF
	case s.branded("heic", "heix", "heim", "heis", "hevc", "hevx", "mif1", "mif2", "msf1", "miaf", "avif", "avis"):
		return openHEIF
	case s.at(0, "II+\x00", "MM\x00+"):
		return refuse(unsupported("BigTIFF"))
	case s.at(0, "\xff\x0a"), s.at(4, "JXL "):
		return refuse(unsupported("JPEG XL"))
	case s.at(0, "\xff\x4f\xff\x51"), s.at(4, "jP  "):
		return refuse(unsupported("JPEG 2000"))
	case s.at(0, "8BPS"):
		return refuse(unsupported("a Photoshop document"))
	case s.at(0, "v/1\x01", "#?RADIANCE"), netpbm("PF", "Pf"):
		return refuse(unsupported("OpenEXR, Radiance and PFM files"))
	case netpbm("P1", "P4", "P7"):
		return refuse(unsupported("PBM and PAM files"))
	}
	return nil
}

func recognise(s signature, size int64, name string) (opener, error) {
	vanHateren, open := hasExtension(name, vanHaterenExtensions), byContent(s)
	switch {
	case vanHateren && size == vanHaterenBytes: // Its first pixels could spell any signature.
		return openVanHateren, nil
	case hasExtension(name, rawExtensions) && (open == nil || s.at(0, "II", "MM")): // Most pose as a TIFF of their thumbnail.
		return nil, errRaw
	case open != nil:
		return open, nil
	case vanHateren:
		return nil, fmt.Errorf("a van Hateren image has %d bytes, and this file has %d", vanHaterenBytes, size)
	case s.at(4, "ftyp", "moov", "mdat", "wide"), s.at(8, "AVI "), s.at(0, "\x1a\x45\xdf\xa3"):
		return nil, errors.New("it is a video, not a photo")
	case s.at(0, "%PDF"), strings.Contains(string(s), "<svg"):
		return nil, unsupported("a PDF or SVG document")
	case !strings.ContainsFunc(string(s), func(r rune) bool { return r < '\t' }):
		return nil, errors.New("it is text, not an image")
	}
	return nil, errors.New("it is not an image in a known format (JPEG, PNG, HEIC, AVIF, WebP, TIFF, GIF, BMP, PGM, PPM or NPY)")
}
