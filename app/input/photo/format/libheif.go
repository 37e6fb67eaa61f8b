package format

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"image"
	"slices"

	"peel/app/input/photo/luma"
)

const (
	// smallestPlane is the least width that libheif gives to a plane.
	smallestPlane = 64
	// spoiltBytes is how much the library overwrites at the start of its result,
	// because it frees the buffer before it returns it.
	spoiltBytes = 24
)

const errSystemLibrary refusal = "the system's libheif cannot be trusted to decode it; " +
	"build Peel with -tags nodynamic to use its own decoder"

// planeStride returns the bytes in a row of one of libheif's planes.
func planeStride(width, sampleBytes int) int {
	return (max(width, smallestPlane)*sampleBytes + 15) &^ 15
}

// decodePlanes returns a coded picture's planes, at 8 bits.
func decodePlanes(configuration, data []byte, s sequence, coding luma.Coding) (luma.YCbCr, error) {
	decode := func(claimed image.Point) (image.Image, error) {
		return DecodeHEIC(bytes.NewReader(wrapTile(configuration, data, claimed, s)))
	}
	if usesSystemLibheif() {
		if !s.monochrome && coding.Red != luma.JPEGCoding.Red { // Old versions clip other matrices.
			return luma.YCbCr{}, errSystemLibrary
		}
		img, _ := decode(s.size) // Its error says nothing.
		return systemPlanes(img, s)
	}
	// The library copies libheif's planes end to end, but sizes its buffer as if they
	// had no least width. Claiming a wider picture makes the buffer hold them all.
	sampleBytes := s.sampleBytes()
	img, err := decode(image.Pt(sampleBytes*(s.size.X+2*smallestPlane), s.size.Y))
	var planes []byte
	// Copies let the decoder's memory go.
	switch m := img.(type) {
	case *image.YCbCr:
		planes = slices.Concat(m.Y, m.Cb, m.Cr)
	case *image.Gray:
		planes = slices.Clone(m.Pix)
	default:
		return luma.YCbCr{}, cmp.Or(err, ErrDecode)
	}
	lumaStride := planeStride(s.size.X, sampleBytes)
	copy(planes[:spoiltBytes], planes[lumaStride:]) // The row below stands in.
	if sampleBytes == 2 {
		planes = narrow(planes, s.bits, coding.Limited)
	}
	p := luma.YCbCr{YStride: lumaStride / sampleBytes, ShiftX: s.shiftX, ShiftY: s.shiftY}
	p.Y, planes = planes[:p.YStride*s.size.Y], planes[p.YStride*s.size.Y:]
	if !s.monochrome {
		chroma := image.Pt((s.size.X+int(s.shiftX))>>s.shiftX, (s.size.Y+int(s.shiftY))>>s.shiftY)
		p.CStride = planeStride(chroma.X, sampleBytes) / sampleBytes
		p.Cb, p.Cr = planes[:p.CStride*chroma.Y], planes[p.CStride*chroma.Y:]
	}
	return p, nil
}

// sampleBytes returns the width of the library's samples. It cuts deep ones to
// 8 bits only where colour is subsampled.
func (s sequence) sampleBytes() int {
	if s.bits > 8 && s.shiftX == 0 {
		return 2
	}
	return 1
}

// narrow rounds little-endian samples to 8 bits. Limited range scales by a power of two.
func narrow(wide []byte, bits int, limited bool) []byte {
	white := 1<<bits - 1
	if limited {
		white = 255 << (bits - 8)
	}
	levels := make([]byte, len(wide)/2)
	for i := range levels {
		sample := int(binary.LittleEndian.Uint16(wide[2*i:]))
		levels[i] = byte(min((255*sample+white/2)/white, 255))
	}
	return levels
}

// systemPlanes serves builds without the nodynamic tag, where the library prefers
// an installed libheif. Old ones may fail, or keep 16-bit samples.
func systemPlanes(img image.Image, s sequence) (p luma.YCbCr, err error) {
	switch m := img.(type) {
	case *image.YCbCr:
		p = luma.FromYCbCr(m)
	case *image.Gray:
		p.Y, p.YStride = m.Pix, m.Stride
	}
	if p.Y == nil || s.bits > 8 && p.YStride >= 2*max(s.size.X, smallestPlane) {
		err = errSystemLibrary
	}
	return p, err
}

// wrapTile returns the smallest HEIC file that holds one coded picture.
func wrapTile(configuration, data []byte, size image.Point, s sequence) []byte {
	plain := long(0)
	one := []byte{0, 1}
	none := []byte{0, 0}
	depths := []byte{3, byte(s.bits), byte(s.bits), byte(s.bits)}
	if s.monochrome {
		depths = []byte{1, byte(s.bits)}
	}
	// Some versions of libheif convert to full-range BT.601. Told that it is so already, they leave it.
	asCoded := nest("colr", []byte("nclx"), []byte{0, 1, 0, 13, 0, 6, 0x80})
	brand := nest("ftyp", []byte("heic"), plain, []byte("mif1heic"))
	const boxHeader = 8
	return slices.Concat(brand, nest("mdat", data), nest("meta", plain,
		nest("hdlr", plain, plain, []byte("pict"), make([]byte, 13)),
		nest("pitm", plain, one),
		nest("iinf", plain, one, nest("infe", long(2<<24), one, none, []byte("hvc1\x00"))),
		nest("iloc", plain, []byte{0x44, 0}, one, one, none, one, long(len(brand)+boxHeader), long(len(data))),
		nest("iprp",
			nest(
				"ipco",
				nest("hvcC", configuration),
				nest("ispe", plain, long(size.X), long(size.Y)),
				nest("pixi", plain, depths),
				asCoded,
			),
			nest("ipma", plain, long(1), one, []byte{4, 0x81, 2, 3, 4}))))
}

// nest returns a box of the parts.
func nest(kind string, parts ...[]byte) []byte {
	body := slices.Concat(parts...)
	return slices.Concat(long(8+len(body)), []byte(kind), body)
}

func long(n int) []byte { return binary.BigEndian.AppendUint32(nil, uint32(n)) }
