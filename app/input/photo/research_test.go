package photo

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"testing"

	"peel/app/input/photo/format"
	"peel/models/signal/mask"
	"peel/models/signal/patches"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

func npy(kind, fortran, shape string, data []byte) []byte {
	header := fmt.Sprintf("{'descr': '%s', 'fortran_order': %s, 'shape': (%s), }\n", kind, fortran, shape)
	return packAs(binary.LittleEndian, "\x93NUMPY\x01\x00", uint16(len(header)), header, data)
}

func TestVanHaterenIsLinearAndGetsAGain(t *testing.T) {
	samples := slices.Repeat([]uint16{1000}, 1536*1024)
	copy(samples, slices.Repeat([]uint16{4000}, 2*1536))
	samples[0], samples[1] = 0xffd8, 0xff00 // A highlight that spells a JPEG.
	photo, err := Load(t.Context(), saved(t, "imk00001.IML", pack(samples)), Options{LongSide: 2048})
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
	displayed := quarters{0, 0.05088, 0.21404, 1}
	for kind, c := range map[string]struct {
		data []byte
		want quarters
	}{
		"<f8": {little([]float64{0, 0.25, 0.5, 1}), displayed},
		">f8": {pack([]float64{0, 250, 500, 1000}), fractions},
		"<f4": {little([]float32{-0.02, 0.25, 0.5, 1.03}), displayed},
		"<f2": {little([]uint16{0, 0x3400, 0x3800, 0x3c00}), displayed},
		"<i8": {little([]int64{0, 0, 128, 255}), quarters{0, 0, grey, white}},
		">i4": {pack([]int32{-2, -1, 0, 2}), fractions},
		"<i2": {little([]int16{-200, -100, 0, 200}), fractions},
		"|i1": {little([]int8{-8, -7, -6, -4}), fractions},
		"<u4": {little([]uint32{0, 100, 200, 400}), fractions},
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
		"H×W×N":         npy("|u1", "False", "2, 2, 2, 2, 2", make([]byte, 32)),
		"1 GB":          npy("<f8", "False", "9000, 512, 512", nil),
		"10000 images":  npy("|u1", "False", "20000, 2, 2", nil),
		"header claims": []byte("\x93NUMPY\x02\x00\xff\xff\xff\xff{}"),
		"ends before":   []byte("\x93NUMPY\x01\x00v\x00"),
		"-v7":           []byte("MATLAB 7.3 MAT-file"),
		"real":          npy("<c8", "False", "1, 1", make([]byte, 8)),
		"NaN":           npy(">f8", "False", "1, 2", pack(0.5, math.NaN())),
		"infinity":      npy(">f8", "False", "1, 2", pack(0.5, math.Inf(1))),
		"truncated":     npy("<f4", "False", "9, 9", make([]byte, 12)),
		"no pixels":     npy("<f4", "False", "0, 9", nil),
	} {
		refused(t, saved(t, "a.npy", data), cause)
	}
}

func TestTheUserCanSayWhatAnArrayHolds(t *testing.T) {
	ref := saved(t, "a.npy", npy(">f8", "False", "1, 2", pack(0.5, 0.9)))
	wants := map[format.Units]float64{format.Guess: 0.21404, format.Display: 0.21404, format.Linear: 0.5}
	for units, want := range wants {
		photo, err := Load(t.Context(), ref, Options{LongSide: 256, Units: units})
		if err != nil {
			t.Fatal(err)
		}
		near(t, string(units), float64(photo.Linear.Pix[0]), want, exact)
		if (photo.Notes != nil) != (units == format.Guess) {
			t.Errorf("%s gave the notes %q", units, photo.Notes)
		}
	}
}

// filled returns the bytes of an array, in C order, whose values depend on one index alone.
func filled(axis int, levels []byte, shape ...int) (data []byte) {
	inner, outer := 1, 1
	for _, length := range shape[axis+1:] {
		inner *= length
	}
	for _, length := range shape[:axis] {
		outer *= length
	}
	for _, level := range levels {
		data = append(data, bytes.Repeat([]byte{level}, inner)...)
	}
	return bytes.Repeat(data, outer)
}

func TestEveryUsualArrangementOfAxes(t *testing.T) {
	two, primary := []byte{128, 255}, []byte{255, 0, 0}
	for shape, c := range map[string]struct {
		data []byte
		want []float64
	}{
		"6, 8, 1":    {filled(2, two[:1], 6, 8, 1), []float64{grey}},
		"1, 1, 6, 8": {filled(0, two[:1], 1, 1, 6, 8), []float64{grey}},
		"6, 8, 3":    {filled(2, primary, 6, 8, 3), []float64{red}},
		"6, 8, 4":    {filled(2, []byte{0, 255, 0, 255}, 6, 8, 4), []float64{green}},
		"1, 3, 6, 8": {filled(1, primary, 1, 3, 6, 8), []float64{red}},
		"6, 8, 2":    {filled(2, two, 6, 8, 2), []float64{grey, white}},
		"8, 6, 4":    {filled(2, []byte{0, 255, 0, 128}, 8, 6, 4), []float64{0, white, 0, grey}},
		"2, 6, 8":    {filled(0, two, 2, 6, 8), []float64{grey, white}},
		"2, 6, 8, 3": {filled(0, two, 2, 6, 8, 3), []float64{grey, white}},
		"6, 8, 3, 2": {filled(3, two, 6, 8, 3, 2), []float64{grey, white}},
	} {
		file := npy("|u1", "False", shape, c.data)
		t.Run(shape, func(t *testing.T) { isStack(t, saved(t, "a.npy", file), c.want...) })
	}
}

func npz(t *testing.T, members ...[]byte) []byte {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for i, member := range members {
		w, err := archive.Create(fmt.Sprintf("arr_%d.npy", i))
		if err == nil {
			_, err = w.Write(member)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestAnArchiveGivesItsPicturesAndNotItsSettings(t *testing.T) {
	settings := npy("|u1", "False", "3, 3", make([]byte, 9))
	names := npy("<U1", "False", "1,", make([]byte, 4))
	pictures := npy("|u1", "False", "2, 32, 32", filled(0, []byte{128, 255}, 2, 32, 32))
	ref := saved(t, "set.npz", npz(t, settings, pictures, names, pictures))
	isStack(t, ref, grey, white, grey, white)
	refused(t, ref.Image(5), "no image 5", "holds 4")
	hasNote(t, loaded(t, "set.npz", npz(t, pictures)), "set.npz#2")

	folder := filepath.Dir(string(ref))
	write(t, filepath.Join(folder, "settings.npz"), npz(t, settings))
	write(t, filepath.Join(folder, "names.npz"), npz(t, names))
	write(t, filepath.Join(folder, "shot #2"), cardPNG(t))
	expands(t, folder, "set.npz#1", "set.npz#2", "set.npz#3", "set.npz#4", "shot #2")
	upright.check(t, loaded(t, "shot #2", cardPNG(t)), exact)

	write(t, string(ref), npz(t, pictures))
	isStack(t, ref, grey, white)
}

func TestAMATLABArrayNumbersItsImagesLast(t *testing.T) {
	const double, bytesType = 6, 2
	matrix := pack(
		[]uint32{6, 8, double, 0}, []uint32{5, 12, 2, 2, 4, 0}, uint32(1<<16|1), "A\x00\x00\x00",
		[]uint32{bytesType, 16}, filled(0, []byte{0, 128, 255, 255}, 4, 2, 2),
	)
	element := deflated(t, pack(uint32(14), uint32(len(matrix)), matrix))
	file := pack(fmt.Sprintf("%-124s\x01\x00MI", "MATLAB 5.0"), uint32(15), uint32(len(element)), element)
	isStack(t, saved(t, "a.mat", file), 0, grey, white, white)
	refused(t, saved(t, "octave.mat", []byte("# Created by Octave")), "-v7")
}

func TestSignedValuesAreWhitenedOnlyIfTheirSpectrumIsFlat(t *testing.T) {
	for _, ref := range Builtins() {
		photo, err := Load(t.Context(), ref, Options{LongSide: 512})
		if err != nil {
			t.Fatal(err)
		}
		logarithm := plane.Log.Encode(photo.Linear)
		flat := patches.Flatten(logarithm, mask.Mask{}, 0.4)
		for want, p := range map[bool]plane.Plane{false: logarithm, true: flat} {
			got := loaded(t, "a.npy", npy(">f4", "False", fmt.Sprintf("%d, %d", p.H, p.W), pack(p.Pix)))
			if !got.Signed || got.Whitened != want {
				t.Errorf("%s: signed is %t and whitened is %t, want %t", ref, got.Signed, got.Whitened, want)
			}
			near(t, "correlation", stats.Correlation(got.Linear.Pix, p.Pix), 1, 1e-5)
		}
	}
}

func TestTheWorkingSizeDoesNotMakeATextureWhitened(t *testing.T) {
	gravel, err := Load(t.Context(), "builtin:gravel", Options{LongSide: 512})
	if err != nil {
		t.Fatal(err)
	}
	p := plane.Log.Encode(gravel.Linear)
	ref := saved(t, "a.npy", npy(">f4", "False", fmt.Sprintf("%d, %d", p.H, p.W), pack(p.Pix)))
	small, err := Load(t.Context(), ref, Options{LongSide: 256})
	if err != nil {
		t.Fatal(err)
	}
	if small.Whitened {
		t.Error("the logarithm of gravel passes for whitened")
	}
}
