package photo

import (
	"bytes"
	"compress/zlib"
	"hash/crc32"
	"maps"
	"slices"
	"testing"
)

func pngChunk(name string, body []byte) []byte {
	return pack(uint32(len(body)), name, body, crc32.ChecksumIEEE(pack(name, body)))
}

func withChunks(png []byte, chunks ...[]byte) []byte {
	const afterHeader = 33
	return pack(png[:afterHeader], slices.Concat(chunks...), png[afterHeader:])
}

func profileChunk(profile []byte) []byte {
	var packed bytes.Buffer
	z := zlib.NewWriter(&packed)
	_, _ = z.Write(profile) // A buffer takes every write.
	_ = z.Close()
	return pngChunk("iCCP", pack("name\x00\x00", packed.Bytes()))
}

func fixed(values ...float64) (data []byte) {
	for _, v := range values {
		data = pack(data, int32(v*65536+0.5))
	}
	return data
}

func iccProfile(space string, tags map[string][]byte) []byte {
	start := 132 + 12*len(tags)
	var table, data []byte
	for _, name := range slices.Sorted(maps.Keys(tags)) {
		table = pack(table, name, uint32(start+len(data)), uint32(len(tags[name])))
		data = pack(data, tags[name], make([]byte, -len(tags[name])&3))
	}
	return pack(uint32(start+len(data)), [4]byte{}, "\x02\x10\x00\x00mntr", space, "XYZ ",
		[12]byte{}, "acsp", [28]byte{},
		fixed(0.9642, 1, 0.8249), [48]byte{}, uint32(len(tags)), table, data)
}

var squareCurve = pack("curv", uint32(0), uint32(1), uint16(2<<8))

// matrixProfile has the primaries of Display P3, adapted to D50, and a gamma of 2.
func matrixProfile() []byte {
	xyz := func(values ...float64) []byte { return pack("XYZ ", uint32(0), fixed(values...)) }
	return iccProfile("RGB ", map[string][]byte{
		"rXYZ": xyz(0.51512, 0.24120, -0.00105),
		"gXYZ": xyz(0.29198, 0.69225, 0.04189),
		"bXYZ": xyz(0.15710, 0.06657, 0.78407),
		"rTRC": squareCurve,
		"gTRC": squareCurve,
		"bTRC": squareCurve,
	})
}

const half = 128. / 255

// profiled is the test card under matrixProfile, from the luminances of P3's primaries.
var profiled = quarters{0.2290, 0.6917, half * half, white}

func TestAMatrixProfileIsHonouredInEveryContainer(t *testing.T) {
	profile := matrixProfile()
	profiled.check(t, loaded(t, "a.png", withChunks(cardPNG(t), profileChunk(profile))), 3*exact)
	profiled.check(t, loaded(t, "a.webp", riff(extended(0x20), riffChunk("ICCP", profile), unpacked(lossyWebP))), lossy)
	first := segment(0xe2, pack("ICC_PROFILE\x00\x01\x02", profile[:100]))
	second := segment(0xe2, pack("ICC_PROFILE\x00\x02\x02", profile[100:]))
	profiled.check(t, loaded(t, "a.jpg", withSegments(cardJPEG(t), second, first)), lossy)
}

func TestAGreyProfileIsHonoured(t *testing.T) {
	profile := iccProfile("GRAY", map[string][]byte{"kTRC": squareCurve})
	photo := loaded(
		t, "a.jpg", flatJPEG(0xc0, 1, segment(0xe2, pack("ICC_PROFILE\x00\x01\x01", profile)), scan(0, 0, 63, "\x1f")),
	)
	near(t, "grey 128", float64(photo.Linear.Pix[0]), half*half, 3*exact)
}

func TestALookUpProfileIsHonoured(t *testing.T) {
	// The table shows the green channel alone, as linear grey.
	var grid []uint16
	for corner := range 8 {
		on := uint16(corner >> 1 & 1)
		grid = append(grid, on*31595, on*32768, on*27030)
	}
	straight := slices.Repeat([]uint16{0, 65535}, 3)
	table := pack(
		"mft2",
		uint32(0),
		"\x03\x03\x02\x00",
		fixed(1, 0, 0, 0, 1, 0, 0, 0, 1),
		uint16(2),
		uint16(2),
		straight,
		grid,
		straight,
	)
	photo := loaded(
		t, "a.png", withChunks(cardPNG(t), profileChunk(iccProfile("RGB ", map[string][]byte{"A2B0": table}))),
	)
	quarters{0, white, half, white}.check(t, photo, 10*exact)
}

func TestAnUnusableProfileIsNotedAndIgnored(t *testing.T) {
	for _, profile := range [][]byte{nil, matrixProfile()[:200], iccProfile("CMYK", nil), iccProfile("RGB ", nil)} {
		photo := loaded(t, "a.png", withChunks(cardPNG(t), profileChunk(profile)))
		upright.check(t, photo, exact)
		hasNote(t, photo, "profile")
	}
}

func TestPNGColourChunks(t *testing.T) {
	gamma := func(value uint32) []byte { return pngChunk("gAMA", pack(value)) }
	p3 := pngChunk("cHRM", pack([]uint32{31270, 32900, 68000, 32000, 26500, 69000, 15000, 6000}))
	for name, c := range map[string]struct {
		chunks []byte
		want   quarters
	}{
		"linear gamma":         {gamma(100000), quarters{red, green, half, white}},
		"gamma 2.2 means sRGB": {gamma(45455), upright},
		"sRGB beats gamma":     {pack(gamma(100000), pngChunk("sRGB", []byte{0})), upright},
		"chromaticities":       {pack(gamma(50000), p3), profiled},
		"cICP beats a profile": {pack(profileChunk(matrixProfile()), pngChunk("cICP", []byte{1, 13, 0, 1})), upright},
		// Half of the PQ signal is 94 cd/m², and half of the HLG signal a twelfth of the light.
		"PQ":  {pngChunk("cICP", []byte{9, 16, 0, 1}), quarters{0.2627, 0.6780, 0.0094, white}},
		"HLG": {pngChunk("cICP", []byte{9, 18, 0, 1}), quarters{0.2627, 0.6780, 0.0840, white}},
	} {
		t.Run(name, func(t *testing.T) { c.want.check(t, loaded(t, "a.png", withChunks(cardPNG(t), c.chunks)), exact) })
	}
}
