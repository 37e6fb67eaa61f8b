package input

import (
	"io"
	"slices"
	"strings"
)

// Format is what a file's first bytes say that it is, worded for the user.
type Format string

// Formats of pictures. Not all can be read.
const (
	JPEG       Format = "JPEG"
	PNG        Format = "PNG"
	GIF        Format = "GIF"
	WebP       Format = "WebP"
	BMP        Format = "BMP"
	Netpbm     Format = "PGM or PPM"
	TIFF       Format = "TIFF"
	HEIF       Format = "HEIF"
	NPY        Format = "NPY"
	NPZ        Format = "NPZ"
	MATLAB     Format = "MATLAB"
	MATLAB73   Format = "MATLAB 7.3"
	CameraRaw  Format = "camera raw"
	BigTIFF    Format = "BigTIFF"
	JPEGXL     Format = "JPEG XL"
	JPEG2000   Format = "JPEG 2000"
	Photoshop  Format = "a Photoshop document"
	Radiometry Format = "OpenEXR, Radiance and PFM files"
	PBM        Format = "PBM and PAM files"
)

// Formats of sounds. Not all can be read.
const (
	WAV      Format = "WAV"
	FLAC     Format = "FLAC"
	MP3      Format = "MP3"
	Vorbis   Format = "Ogg Vorbis"
	Opus     Format = "Opus"
	OtherOgg Format = "Ogg without Vorbis"
	LowMP3   Format = "MP3 below 16 kHz (MPEG-2.5)"
	MP2      Format = "MP2"
	AAC      Format = "AAC"
	M4A      Format = "M4A (Apple Lossless or AMR)"
	AMR      Format = "AMR"
	CAF      Format = "Core Audio"
	AIFF     Format = "AIFF"
	WideWAV  Format = "big-endian or 64-bit WAV"
	// Tagged is any sound that starts with an ID3 tag.
	Tagged Format = "ID3"
)

// Formats that hold no input, and are known only to be refused by name.
const (
	Unknown  Format = ""
	Video    Format = "a video"
	Document Format = "a PDF or SVG document"
	Text     Format = "text"
)

// Identify returns the format of a file, and the medium that it holds, or None.
func Identify(file io.ReaderAt) (Format, Medium) {
	const headBytes = 256
	start := make([]byte, headBytes)
	n, _ := file.ReadAt(start, 0) // A short or unreadable file matches less.
	h := head(start[:n])
	picture := h.picture()
	if picture != Unknown {
		return picture, Photo
	}
	sound := h.sound()
	if h.at(4, "ftyp") {
		sound = mp4Contents(file)
	}
	if sound != Unknown && sound != Video {
		return sound, Sound
	}
	return h.other(), None
}

// head is the start of a file.
type head string

// at reports whether one of the marks stands at offset.
func (h head) at(offset int, marks ...string) bool {
	return len(h) > offset && slices.ContainsFunc(marks, func(mark string) bool {
		return strings.HasPrefix(string(h[offset:]), mark)
	})
}

// branded reports whether an ISO base media file claims one of the brands.
func (h head) branded(brands ...string) bool {
	if !h.at(4, "ftyp") {
		return false
	}
	end := int(h[2])<<8 | int(h[3])
	for offset := 8; offset < end; offset += 4 {
		if h.at(offset, brands...) {
			return true
		}
	}
	return false
}

func (h head) netpbm(marks ...string) bool {
	return h.at(0, marks...) && h.at(2, " ", "\t", "\r", "\n", "#")
}

func (h head) picture() Format {
	switch {
	case h.at(0, "\xff\xd8\xff"):
		return JPEG
	case h.at(0, "\x89PNG\r\n\x1a\n"):
		return PNG
	case h.at(0, "GIF87a", "GIF89a"):
		return GIF
	case h.at(0, "RIFF") && h.at(8, "WEBP"):
		return WebP
	case h.at(0, "BM") && h.at(15, "\x00\x00\x00"):
		return BMP
	case h.netpbm("P2", "P3", "P5", "P6"):
		return Netpbm
	case h.at(0, "\x93NUMPY"):
		return NPY
	case h.at(0, "PK\x03\x04") && strings.Contains(string(h), ".npy"):
		return NPZ
	case h.at(0, "MATLAB 7.3"):
		return MATLAB73
	case h.at(0, "MATLAB 5.0"), h.at(124, "\x00\x01IM", "\x01\x00MI"):
		return MATLAB
	case h.at(0, "FUJIFILMCCD-RAW", "IIRO", "IIRS", "MMOR", "IIU\x00", "\x00MRM", "FOVb"),
		h.at(0, "II*\x00") && h.at(8, "CR\x02", "IIII"),
		h.at(6, "HEAPCCDR"),
		h.branded("crx "):
		return CameraRaw
	case h.at(0, "II*\x00", "MM\x00*"):
		return TIFF
	case h.branded("heic", "heix", "heim", "heis", "hevc", "hevx", "mif1", "mif2", "msf1", "miaf", "avif", "avis"):
		return HEIF
	case h.at(0, "II+\x00", "MM\x00+"):
		return BigTIFF
	case h.at(0, "\xff\x0a"), h.at(4, "JXL "):
		return JPEGXL
	case h.at(0, "\xff\x4f\xff\x51"), h.at(4, "jP  "):
		return JPEG2000
	case h.at(0, "8BPS"):
		return Photoshop
	case h.at(0, "v/1\x01", "#?RADIANCE"), h.netpbm("PF", "Pf"):
		return Radiometry
	case h.netpbm("P1", "P4", "P7"):
		return PBM
	}
	return Unknown
}

func (h head) sound() Format {
	const firstOggPacket = 28
	switch {
	case h.at(0, "ID3"):
		return Tagged
	case h.at(0, "RIFF") && h.at(8, "WAVE"):
		return WAV
	case h.at(0, "RIFX", "RF64") && h.at(8, "WAVE"):
		return WideWAV
	case h.at(0, "fLaC"):
		return FLAC
	case h.at(0, "\xff\xf2", "\xff\xf3", "\xff\xfa", "\xff\xfb"):
		return MP3
	case h.at(0, "\xff\xe2", "\xff\xe3"):
		return LowMP3
	case h.at(0, "\xff\xf4", "\xff\xf5", "\xff\xfc", "\xff\xfd"):
		return MP2
	case h.at(0, "\xff\xf0", "\xff\xf1", "\xff\xf8", "\xff\xf9"):
		return AAC
	case h.at(0, "OggS") && h.at(firstOggPacket, "\x01vorbis"):
		return Vorbis
	case h.at(0, "OggS") && h.at(firstOggPacket, "OpusHead"):
		return Opus
	case h.at(0, "OggS"):
		return OtherOgg
	case h.at(0, "#!AMR"):
		return AMR
	case h.at(0, "caff"):
		return CAF
	case h.at(0, "FORM") && h.at(8, "AIFF", "AIFC"):
		return AIFF
	}
	return Unknown
}

func (h head) other() Format {
	binary := func(r rune) bool { return r < '\t' }
	switch {
	case h.at(4, "ftyp", "moov", "mdat", "wide"), h.at(8, "AVI "), h.at(0, "\x1a\x45\xdf\xa3"):
		return Video
	case h.at(0, "%PDF"), strings.Contains(string(h), "<svg"):
		return Document
	case !strings.ContainsFunc(string(h), binary):
		return Text
	}
	return Unknown
}
