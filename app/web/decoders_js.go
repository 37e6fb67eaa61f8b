package web

import (
	"encoding/binary"
	"fmt"
	"image"
	"io"
	"syscall/js"

	"peel/app/input/photo/format"
)

// library is one instance of a decoder's own WebAssembly module, run by the browser, with a file
// in its memory. These are the modules that the desktop runs, so the pixels are the same.
type library struct {
	exports js.Value
	file    int
	length  int
	// facts is where its decode function writes the size and the like.
	facts int
}

const factCount = 5

func loadLibrary(name string, r io.Reader) (*library, error) {
	content, err := io.ReadAll(r)
	if err != nil {
		return nil, err
	}
	exports, err := await(host.Call("decoder", name))
	if err != nil {
		return nil, fmt.Errorf("its decoder could not be loaded: %w", err)
	}
	l := &library{exports: exports, length: len(content)}
	l.file = l.allocate(len(content))
	l.facts = l.allocate(4 * factCount)
	js.CopyBytesToJS(l.memory(l.file, l.length), content)
	return l, nil
}

func (l *library) allocate(bytes int) int {
	address := l.exports.Call("malloc", bytes).Int()
	if address == 0 {
		panic("there is too little memory") // Loading a photo recovers, as it does when the library traps.
	}
	return address
}

func (l *library) memory(address, bytes int) js.Value {
	return js.Global().Get("Uint8Array").New(l.exports.Get("memory").Get("buffer"), address, bytes)
}

func (l *library) fact(index int) int {
	return int(binary.LittleEndian.Uint32(fromJS(l.memory(l.facts+4*index, 4))))
}

func (l *library) decode(args ...any) bool {
	return l.exports.Call("decode", append([]any{l.file, l.length}, args...)...).Int() != 0
}

// decodeHEIC returns libheif's planes end to end, as the pixels of a grey image.
func decodeHEIC(r io.Reader) (image.Image, error) {
	const colourSpace, chroma, rgb = 2, 3, 1
	l, err := loadLibrary("heif", r)
	if err != nil {
		return nil, err
	}
	decode := func(sizeOnly bool, out int) bool {
		return l.decode(sizeOnly, l.facts, l.facts+4, l.facts+8, l.facts+12, l.facts+16, out)
	}
	if !decode(true, 0) || l.fact(colourSpace) == rgb {
		return nil, format.ErrDecode
	}
	aligned := func(n int) int { return (n + 15) &^ 15 }
	w, h := l.fact(0), l.fact(1)
	half := aligned((w + 1) / 2)
	chromaBytes := map[int]int{1: half * ((h + 1) / 2), 2: half * h, 3: aligned(w) * h} // 4:2:0, 4:2:2, 4:4:4
	bytes := aligned(w)*h + 2*chromaBytes[l.fact(chroma)]
	out := l.allocate(bytes)
	if !decode(false, out) {
		return nil, format.ErrDecode
	}
	return &image.Gray{Pix: fromJS(l.memory(out, bytes)), Stride: aligned(w), Rect: image.Rect(0, 0, w, h)}, nil
}

func decodeAVIF(r io.Reader) (image.Image, error) {
	const depth, delayBytes = 2, 8
	l, err := loadLibrary("avif", r)
	if err != nil {
		return nil, err
	}
	delay := l.allocate(delayBytes)
	decode := func(sizeOnly bool, out int) bool {
		return l.decode(sizeOnly, false, l.facts, l.facts+4, l.facts+8, l.facts+12, delay, out)
	}
	if !decode(true, 0) {
		return nil, format.ErrDecode
	}
	bounds := image.Rect(0, 0, l.fact(0), l.fact(1))
	deep := l.fact(depth) > 8
	stride := 4 * bounds.Dx()
	if deep {
		stride *= 2
	}
	out := l.allocate(stride * bounds.Dy())
	if !decode(false, out) {
		return nil, format.ErrDecode
	}
	pixels := fromJS(l.memory(out, stride*bounds.Dy()))
	if !deep {
		return &image.RGBA{Pix: pixels, Stride: stride, Rect: bounds}, nil
	}
	for i := 0; i < len(pixels); i += 2 { // Go's images are big-endian.
		pixels[i], pixels[i+1] = pixels[i+1], pixels[i]
	}
	return &image.RGBA64{Pix: pixels, Stride: stride, Rect: bounds}, nil
}
