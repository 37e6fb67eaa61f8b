package photo

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"testing"
)

func segment(marker byte, body []byte) []byte {
	return pack(byte(0xff), marker, uint16(len(body)+2), body)
}

func withSegments(jpeg []byte, segments ...[]byte) []byte {
	return pack(jpeg[:2], slices.Concat(segments...), jpeg[2:])
}

// directory returns a TIFF header and a directory of one-number tags.
func directory(tags map[uint16]uint16) []byte {
	data := pack("MM\x00*", uint32(8), uint16(len(tags)))
	for _, tag := range slices.Sorted(maps.Keys(tags)) {
		data = pack(data, tag, uint16(3), uint32(1), tags[tag], uint16(0))
	}
	return pack(data, uint32(0))
}

func exif(orientation uint16) []byte { return directory(map[uint16]uint16{274: orientation}) }

// turned is the test card as each EXIF orientation shows it.
var turned = []quarters{
	0: upright,
	1: upright,
	2: {green, red, white, grey},
	3: {white, grey, green, red},
	4: {grey, white, red, green},
	5: {red, grey, green, white},
	6: {grey, red, white, green},
	7: {white, green, grey, red},
	8: {green, white, red, grey},
	9: upright,
}

func TestEveryOrientationIsAppliedOnce(t *testing.T) {
	for orientation, want := range turned {
		t.Run(fmt.Sprint(orientation), func(t *testing.T) {
			tags := exif(uint16(orientation))
			for _, data := range [][]byte{
				withSegments(cardJPEG(t), segment(0xe1, pack("Exif\x00\x00", tags))),
				withChunks(cardPNG(t), pngChunk("eXIf", tags)),
				riff(extended(0x08), unpacked(lossyWebP), riffChunk("EXIF", tags)),
			} {
				photo := loaded(t, "a", data)
				want.check(t, photo, lossy)
				if orientation >= 5 && orientation <= 8 {
					hasSize(t, photo, 32, 64)
				} else {
					hasSize(t, photo, 64, 32)
				}
			}
		})
	}
}

func TestAJPEGWithHarmlessFaultsOpens(t *testing.T) {
	whole := cardJPEG(t)
	tables := bytes.Index(whole, []byte("\xff\xc4"))
	scan := bytes.Index(whole, []byte("\xff\xda"))
	for name, data := range map[string][]byte{
		"no end marker":     whole[:len(whole)-2],
		"half an end":       whole[:len(whole)-1],
		"a second image":    pack(whole, encoded(t, card(2, 2), encodeJPEG)),
		"no Huffman tables": pack(whole[:tables], whole[scan:]),
		"stray bytes":       pack(whole[:scan], "\x00\x01\xff\xff", whole[scan+1:]),
	} {
		t.Run(name, func(t *testing.T) { upright.check(t, loaded(t, "a.jpg", data), lossy) })
	}
}

func TestDamagedEXIFIsNotedAndPassedOver(t *testing.T) {
	for _, tags := range []string{"", "nonsense", "MM\x00*\xff\xff\xff\xf0", "II*\x00\x08\x00\x00\x00\xff\xff"} {
		photo := loaded(t, "a.jpg", withSegments(cardJPEG(t), segment(0xe1, pack("Exif\x00\x00", tags))))
		upright.check(t, photo, lossy)
		hasNote(t, photo, "EXIF")
	}
}

// flatJPEG returns an 8×8 JPEG with no detail. Each component is 128 for the code
// 00, 255 for 011111111 and 1 for 010000000; a further 0 ends a block.
func flatJPEG(marker, components byte, rest ...[]byte) []byte {
	frame := pack("\x08\x00\x08\x00\x08", components)
	for id := range components {
		frame = pack(frame, id, "\x11\x00")
	}
	return pack("\xff\xd8", segment(0xdb, pack("\x00", bytes.Repeat([]byte{8}, 64))), segment(marker, frame),
		segment(
			0xc4, pack("\x00\x00\x02", make([]byte, 14), "\x00\x07", "\x10\x01", make([]byte, 15), "\x00"),
		), slices.Concat(rest...))
}

func scan(component, first, last byte, bits string) []byte {
	return pack(segment(0xda, []byte{1, component, 0, first, last, 0}), bits)
}

func TestATruncatedJPEGIsRefused(t *testing.T) {
	whole := cardJPEG(t)
	refused(t, saved(t, "cut.jpg", whole[:len(whole)-20]), "truncated")
	refused(t, saved(t, "unwritten.jpg", pack(whole[:len(whole)-20], make([]byte, 4096))), "truncated")

	coarse, fine := scan(0, 0, 0, "\x3f"), scan(0, 1, 63, "\x7f")
	quarters{grey, grey, grey, grey}.check(t, loaded(t, "progressive.jpg", flatJPEG(0xc2, 1, coarse, fine)), exact)
	refused(t, saved(t, "between scans.jpg", flatJPEG(0xc2, 1, coarse)), "truncated")
}

func TestACMYKJPEGIsReadAsInks(t *testing.T) {
	const none, full, half = "\x7f\xbf", "\x40\x3f", "\x1f" // Adobe stores inks inverted.
	adobe := segment(0xee, pack("Adobe", make([]byte, 7)))
	photo := loaded(
		t,
		"a.jpg",
		flatJPEG(
			0xc0,
			4,
			adobe,
			scan(0, 0, 63, full),
			scan(1, 0, 63, none),
			scan(2, 0, 63, none),
			scan(3, 0, 63, half),
			pack("\xff\xd9"),
		),
	)
	near(t, "half-black cyan", float64(photo.Linear.Pix[0]), (1-red)*grey, 0.001)
	hasNote(t, photo, "CMYK")
}

func TestUnreadableKindsOfJPEGAreNamed(t *testing.T) {
	refused(t, saved(t, "a.jpg", flatJPEG(0xc9, 1)), "arithmetic", "convert")
	refused(t, saved(t, "a.jpg", flatJPEG(0xc3, 1)), "lossless", "convert")
}

// Go has no progressive encoder. The files are one 40×24 checked pattern from
// cjpeg -quality 50 -progressive, with and without -restart 1. Its blocks do not fill their units.
func TestRestartMarkersDoNotChangeAProgressiveJPEG(t *testing.T) {
	plain, err := os.ReadFile("testdata/progressive-plain.jpg")
	restarts, otherErr := os.ReadFile("testdata/progressive-restarts.jpg")
	if err = errors.Join(err, otherErr); err != nil {
		t.Fatal(err)
	}
	want := loaded(t, "plain.jpg", plain).Linear.Pix
	if !slices.Equal(loaded(t, "restarts.jpg", restarts).Linear.Pix, want) {
		t.Error("the pictures differ")
	}
	refused(t, saved(t, "cut.jpg", restarts[:len(restarts)-8]), "truncated")
	refused(t, saved(t, "half.jpg", restarts[:len(restarts)/2]), "truncated")
}
