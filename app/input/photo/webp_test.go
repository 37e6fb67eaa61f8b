package photo

import (
	"encoding/base64"
	"encoding/binary"
	"slices"
	"testing"
)

// lossyWebP is the VP8 chunk of the 64×32 test card, from cwebp -q 100. Go has no encoder for it.
const lossyWebP = "" +
	"VlA4IF4AAABwBACdASpAACAAAAAAJZADQjUF+AfgBqhXVfwA/QD+Ac4YwBnfYffXBEsxoAD+/29Vxj7DOckVhu6zMg7bm4Gn" +
	"5aC250Db5WzZtrKxeUDt82NB+y+M8Fqff/9oBAAA"

func unpacked(text string) []byte {
	data, err := base64.StdEncoding.DecodeString(text)
	if err != nil {
		panic(err)
	}
	return data
}

func riffChunk(name string, body []byte) []byte {
	return packAs(binary.LittleEndian, name, uint32(len(body)), body, make([]byte, len(body)%2))
}

func riff(chunks ...[]byte) []byte { return riffChunk("RIFF", pack("WEBP", slices.Concat(chunks...))) }

const cardSizeLessOne = "\x3f\x00\x00\x1f\x00\x00"

func extended(flags byte) []byte { return riffChunk("VP8X", pack(flags, [3]byte{}, cardSizeLessOne)) }

func TestAnAnimatedWebPGivesItsFirstFrameWithItsAlpha(t *testing.T) {
	topHidden := riffChunk("ALPH", pack("\x00", make([]byte, 64*16), slices.Repeat([]byte{255}, 64*16)))
	frame := func(alpha []byte) []byte {
		return riffChunk("ANMF", pack([6]byte{}, cardSizeLessOne, [4]byte{}, alpha, unpacked(lossyWebP)))
	}
	const mean = (grey + white) / 2
	animation := pack(riffChunk("ANIM", make([]byte, 6)), frame(topHidden), frame(nil))
	photo := loaded(t, "a.webp", riff(extended(0x12), animation))
	quarters{mean, mean, grey, white}.check(t, photo, lossy)
}

func TestAnAnimatedWebPKeepsItsProfileAndItsOrientation(t *testing.T) {
	frame := riffChunk("ANMF", pack([6]byte{}, cardSizeLessOne, [4]byte{}, unpacked(lossyWebP)))
	animation := pack(riffChunk("ANIM", make([]byte, 6)), frame)
	profiled.check(t, loaded(t, "a.webp", riff(extended(0x22), riffChunk("ICCP", matrixProfile()), animation)), lossy)
	odd := riffChunk("XMP ", []byte("odd"))
	turned[6].check(t, loaded(t, "a.webp", riff(extended(0x0e), animation, odd, riffChunk("EXIF", exif(6)))), lossy)
}
