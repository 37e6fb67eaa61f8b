package photo

import (
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"testing"
)

func npy(kind, fortran, shape string, data []byte) []byte {
	header := fmt.Sprintf("{'descr': '%s', 'fortran_order': %s, 'shape': (%s), }\n", kind, fortran, shape)
	return packAs(binary.LittleEndian, "\x93NUMPY\x01\x00", uint16(len(header)), header, data)
}

func TestVanHaterenIsLinearAndGetsAGain(t *testing.T) {
	samples := slices.Repeat([]uint16{1000}, 1536*1024)
	copy(samples, slices.Repeat([]uint16{4000}, 2*1536))
	samples[0], samples[1] = 0xffd8, 0xff00 // A highlight that spells a JPEG.
	photo, err := Load(t.Context(), saved(t, "imk00001.IML", pack(samples)), 2048)
	if err != nil {
		t.Fatal(err)
	}
	hasSize(t, photo, 1536, 1024)
	near(t, "luminance", float64(photo.Linear.At(5, 5)), 1000./65535, 1e-7)
	near(t, "gain", photo.Gain, 65535./4000, 1e-4)
	hasNote(t, photo, "sliver")
	refused(t, saved(t, "short.imc", make([]byte, 1000)), "van Hateren", "3145728")
}

func TestOnlyASliverGetsAGain(t *testing.T) {
	dark := func(level float32, highlights int) []float32 {
		return append(slices.Repeat([]float32{level}, 10000-highlights), slices.Repeat([]float32{1}, highlights)...)
	}
	near(t, "few highlights", gain(dark(0.125, 9)), 8, 0)
	near(t, "many highlights", gain(dark(0.125, 12)), 1, 0)
	near(t, "a quarter", gain(dark(0.25, 0)), 1, 0)
	near(t, "black", gain(dark(0, 1)), 1, 0)
}

func TestArraysOfEveryOrdinaryTypeAndOrder(t *testing.T) {
	little := func(values any) []byte { return packAs(binary.LittleEndian, values) }
	fractions := quarters{0, 0.25, 0.5, 1}
	for kind, c := range map[string]struct {
		data []byte
		want quarters
	}{
		"<f8": {little([]float64{0, 0.25, 0.5, 1}), fractions},
		">f8": {pack([]float64{0, 25, 50, 100}), fractions},
		"<f4": {little([]float32{0.5, 0.25, 0.5, 0.5}), quarters{0.5, 0.25, 0.5, 0.5}},
		"<f2": {little([]uint16{0, 0x3400, 0x3800, 0x3c00}), fractions},
		"<i8": {little([]int64{0, 1, 2, 4}), fractions},
		">i4": {pack([]int32{-2, -1, 0, 2}), fractions},
		"<i2": {little([]int16{-200, -100, 0, 200}), fractions},
		"|i1": {little([]int8{-8, -7, -6, -4}), fractions},
		"<u4": {little([]uint32{0, 1, 2, 4}), fractions},
		">u2": {pack([]uint16{0, 16384, 32768, 32768}), quarters{0, 0.25, 0.5, 0.5}},
		"|u1": {[]byte{0, 0, 128, 255}, quarters{0, 0, grey, white}},
		"|b1": {[]byte{0, 1, 0, 1}, quarters{0, 1, 0, 1}},
	} {
		t.Run(kind, func(t *testing.T) {
			c.want.check(t, loaded(t, "a.npy", npy(kind, "False", "2, 2", c.data)), exact)
		})
	}
	columns := loaded(t, "a.npy", npy("|b1", "True", "2, 3", []byte{1, 0, 1, 0, 0, 1}))
	hasSize(t, columns, 3, 2)
	if !slices.Equal(columns.Linear.Pix, []float32{1, 1, 0, 0, 0, 1}) {
		t.Errorf("Fortran order gave %v", columns.Linear.Pix)
	}
}

func TestArraysThatAreNoImageAreRefused(t *testing.T) {
	for cause, data := range map[string][]byte{
		"2-D":       npy("|u1", "False", "2, 2, 3", make([]byte, 12)),
		"real":      npy("<c8", "False", "1, 1", make([]byte, 8)),
		"NaN":       npy(">f8", "False", "1, 2", pack(0.5, math.NaN())),
		"infinity":  npy(">f8", "False", "1, 2", pack(0.5, math.Inf(1))),
		"truncated": npy("<f4", "False", "9, 9", make([]byte, 12)),
		"no pixels": npy("<f4", "False", "0, 9", nil),
	} {
		refused(t, saved(t, "a.npy", data), cause)
	}
}
