package photo

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/draw"
	"image/png"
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
		"planar":         {262: 2, 277: 3, 284: 2},
		"complex":        {258: 64, 339: 6},
		"obsolete":       {259: 6},
		"Group 3":        {258: 1, 259: 3, 292: 1},
		"fill bits":      {258: 1, 259: 3, 292: 4},
		"Lab":            {262: 8, 277: 3},
		"12-bit":         {258: 12},
		"bit order":      {266: 2},
		"extra channels": {277: 2},
		"thumbnail":      {254: 1},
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

type tiffPage struct {
	tags map[uint16]uint16
	data []byte
}

// tiffOf returns a TIFF of one strip to a page. The defaults are those of smallTIFF.
func tiffOf(pages ...tiffPage) []byte {
	const header, pageBytes, dataAt = 8, 2048, 256
	file := pack("MM\x00*", uint32(header))
	for i, page := range pages {
		tags := map[uint16]uint16{256: 2, 257: 2, 258: 8, 262: 1}
		tags[273] = uint16(len(file) + dataAt)
		tags[279] = uint16(len(page.data))
		maps.Copy(tags, page.tags)
		list := directory(tags)[header:]
		if i < len(pages)-1 {
			binary.BigEndian.PutUint32(list[len(list)-4:], uint32(len(file)+pageBytes))
		}
		file = pack(file, list, make([]byte, dataAt-len(list)))
		file = pack(file, page.data, make([]byte, pageBytes-dataAt-len(page.data)))
	}
	return file
}

func TestAFaxHonoursWhichValueIsBlack(t *testing.T) {
	for compression, blank := range map[uint16]string{
		2: "\x70\x70",         // Two rows, each a run of two zeros.
		4: "\xc0\x04\x00\x40", // Two rows like the blank one above them, and the end.
	} {
		for photometric, want := range []float64{white, 0} {
			tags := map[uint16]uint16{258: 1, 259: compression, 262: uint16(photometric)}
			quarters{want, want, want, want}.check(t, loaded(t, "a.tif", tiffOf(tiffPage{tags, []byte(blank)})), exact)
		}
	}
}

func TestATIFFOfJPEGStripsOpens(t *testing.T) {
	img := image.NewGray(image.Rect(0, 0, 16, 16))
	draw.Draw(img, img.Rect, card(16, 16), image.Point{}, draw.Src)
	want := quartersOf(loaded(t, "a.png", encoded(t, img, png.Encode)))
	page := tiffPage{map[uint16]uint16{256: 16, 257: 16, 259: 7}, encoded(t, img, encodeJPEG)}
	want.check(t, loaded(t, "a.tif", tiffOf(page)), lossy)
}

func TestFloatingPointAndSignedTIFFsAreArrays(t *testing.T) {
	fractions := quarters{0, 0.25, 0.5, 1}
	for name, page := range map[string]tiffPage{
		"float": {map[uint16]uint16{258: 32, 339: 3}, pack([]float32{0, 0.25, 0.5, 1})},
		"tile": {
			map[uint16]uint16{258: 64, 339: 3, 322: 3, 323: 3, 324: 264},
			pack([]float64{0, 0.25, 9, 0.5, 1, 9, 9, 9, 9}),
		},
		"differences": {map[uint16]uint16{258: 16, 339: 2, 317: 2}, pack([]int16{-200, 100, 0, 200})},
		"sorted bytes": {
			map[uint16]uint16{258: 32, 339: 3, 317: 3, 259: 8},
			deflated(t, []byte{0, 0x3e, 0xc2, 0x80, 0x80, 0, 0, 0, 0x3f, 0, 0xc1, 0x80, 0x80, 0, 0, 0}),
		},
	} {
		t.Run(name, func(t *testing.T) { fractions.check(t, loaded(t, "a.tif", tiffOf(page)), exact) })
	}
	levels := tiffPage{map[uint16]uint16{258: 32, 339: 3}, pack([]float32{0, 0, 128, 255})}
	quarters{0, 0, grey, white}.check(t, loaded(t, "imagej.tif", tiffOf(levels)), exact)
}

func TestThePagesOfATIFFAreAStack(t *testing.T) {
	flat := func(level byte) tiffPage { return tiffPage{data: bytes.Repeat([]byte{level}, 4)} }
	reduced := tiffPage{map[uint16]uint16{256: 1, 257: 1}, []byte{9}}
	mask := tiffPage{map[uint16]uint16{254: 4}, make([]byte, 4)}
	file := tiffOf(flat(255), reduced, flat(0), mask, flat(128))
	isStack(t, saved(t, "a.tif", file), white, 0, grey)

	cut := saved(t, "cut.tif", file[:len(file)-2048])
	isStack(t, cut, white, 0)
	last, err := Load(t.Context(), cut.Image(2), Options{LongSide: 256})
	if err != nil {
		t.Fatal(err)
	}
	hasNote(t, last, "after page 2")
}

func TestLightAboveOneDoesNotMakeAnOpaquePictureTransparent(t *testing.T) {
	pixels := pack([]float32{0, 0, 0, 1, 2.5, 2.5, 2.5, 1, 5, 5, 5, 1, 10, 10, 10, 1})
	page := tiffPage{map[uint16]uint16{258: 32, 262: 2, 277: 4, 338: 2, 339: 3}, pixels}
	want := quarters{0, 0.25, 0.5, 1}
	want.check(t, loaded(t, "a.tif", tiffOf(page)), exact)
	want.check(t, loaded(t, "a.npy", npy(">f4", "False", "2, 2, 4", pixels)), exact)
}
