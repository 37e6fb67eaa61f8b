package photo

import (
	"bytes"
	"encoding/base64"
	"reflect"
	"slices"
	"testing"

	"peel/app/input/photo/format"
)

func TestStrippingAFileLosesItsPlaceAndKeepsItsPicture(t *testing.T) {
	const place = "51.5N 0.1W, at home....." // As long as three fractions.
	turned := pack(exif(6), place)
	gps := pack(uint16(1), uint16(2), uint16(5), uint32(3), uint32(260+18), uint32(0), place)
	item := base64.StdEncoding.EncodeToString(pack(uint32(0), turned))
	files := cardInEveryFormat(t)
	for name, data := range map[string][]byte{
		"jpeg": pack(withSegments(cardJPEG(t),
			segment(0xe1, pack("Exif\x00\x00", turned)), segment(0xe1, pack(place)), segment(0xfe, pack(place)),
			segment(0xe2, pack("ICC_PROFILE\x00\x01\x01", matrixProfile()))), place),
		"png":  withChunks(cardPNG(t), pngChunk("eXIf", turned), pngChunk("tEXt", pack("Place\x00", place))),
		"webp": riff(extended(0x0c), unpacked(lossyWebP), riffChunk("EXIF", turned), riffChunk("XMP ", pack(place))),
		"tiff": pack(smallTIFF(map[uint16]uint16{274: 6, 34853: 260}), gps),
		"heic": pack(bytes.Replace(heif{picture: limitedHEVC, second: hevc{maskHEVC.configuration, item}}.file(),
			pack(uint16(2), uint16(0), "hvc1"), pack(uint16(2), uint16(0), "Exif"), 1), box("mpvd", place)),
		"avif": pack(files["avif"].data, box("mpvd", place)),
	} {
		stripped := format.StripMetadata(slices.Clone(data))
		if bytes.Contains(stripped, []byte(place[:6])) {
			t.Errorf("the %s still has its place", name)
		}
		before, after := loaded(t, "a", data), loaded(t, "a", stripped)
		if !reflect.DeepEqual(before.Linear, after.Linear) || !slices.Equal(before.Notes, after.Notes) {
			t.Errorf("the %s has changed: %q", name, after.Notes)
		}
		for length := range min(len(data), 600) { // A cut file must not panic.
			format.StripMetadata(slices.Clone(data[:length]))
		}
	}
}
