package photo

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"io"
	"testing"

	"peel/app/input"
	"peel/app/input/photo/format"
)

// Expand opens every stack in a folder, and has no recovery from a panic.
func FuzzStacks(f *testing.F) {
	floats := tiffPage{map[uint16]uint16{258: 32, 339: 3, 317: 3}, pack([]float32{0, 0.25, 0.5, 1})}
	tiled := tiffPage{map[uint16]uint16{258: 16, 339: 2, 317: 2, 322: 2, 323: 2, 324: 264}, make([]byte, 8)}
	f.Add(tiffOf(floats, floats)[:2400])
	f.Add(tiffOf(tiled)[:300])
	f.Add(npy("|u1", "False", "2, 2, 4", make([]byte, 16)))
	f.Fuzz(func(t *testing.T, data []byte) {
		r := io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data)))
		ref := input.Ref(fmt.Sprint(crc32.ChecksumIEEE(data))) // Stacks are cached by name.
		file, err := format.Open(r, ref, format.Guess)
		if err == nil && file.Size.X*file.Size.Y < 1<<16 {
			_, _ = develop(t.Context(), file, Options{LongSide: 256, Colour: FullColour}) // Any error will do.
		}
	})
}
