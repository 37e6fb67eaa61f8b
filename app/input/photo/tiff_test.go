package photo

import (
	"maps"
	"testing"
)

// smallTIFF returns the test card as a 2×2 TIFF, with some tags changed.
func smallTIFF(changes map[uint16]uint16) []byte {
	const pixels = 256
	tags := map[uint16]uint16{256: 2, 257: 2, 258: 8, 262: 1, 273: pixels, 279: 4}
	maps.Copy(tags, changes)
	head := directory(tags)
	return pack(head, make([]byte, pixels-len(head)), "\x00\xff\x80\x00")
}

func TestATIFFIsTurnedByItsOwnTag(t *testing.T) {
	quarters{grey, 0, 0, white}.check(t, loaded(t, "a.tif", smallTIFF(map[uint16]uint16{274: 6})), exact)
}

func TestKindsOfTIFFThatWouldBeMisreadAreNamed(t *testing.T) {
	for variant, tags := range map[string]map[uint16]uint16{
		"planar":           {262: 2, 277: 3, 284: 2},
		"floating-point":   {258: 32, 339: 3},
		"JPEG compression": {259: 7},
		"CMYK":             {262: 5, 277: 4},
		"12-bit":           {258: 12},
		"bit order":        {266: 2},
		"extra channels":   {277: 2},
		"thumbnail":        {254: 1},
	} {
		refused(t, saved(t, "a.tif", smallTIFF(tags)), variant, "convert")
	}
}

func TestCameraRawIsRefusedAndItsThumbnailUnused(t *testing.T) {
	for name, data := range map[string][]byte{
		"DNG":                smallTIFF(map[uint16]uint16{50706: 1}),
		"NEF and ARW":        smallTIFF(map[uint16]uint16{254: 1, 330: 200}),
		"PEF":                smallTIFF(map[uint16]uint16{262: 32803}),
		"CR2":                pack("II*\x00\x10\x00\x00\x00CR\x02\x00"),
		"CR3":                pack(uint32(24), "ftypcrx ", uint32(1), "crx isom"),
		"RAF":                pack("FUJIFILMCCD-RAW 0201", cardJPEG(t)),
		"ORF":                pack("IIRO\x08\x00\x00\x00"),
		"RW2":                pack("IIU\x00\x18\x00\x00\x00"),
		"only named one.NEF": smallTIFF(nil),
	} {
		refused(t, saved(t, name, data), "camera raw", "export")
	}
}
