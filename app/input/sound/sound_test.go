package sound

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"math"
	"math/cmplx"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"peel/app/input"
	"peel/models/numeric/random"
)

// Each tones file lasts 2 s, and holds a sine of amplitude ½ in each channel: 440 Hz and 1 kHz.
func fixture(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func tones(channel int, seconds float64) float64 {
	return 0.5 * math.Sin(2*math.Pi*[]float64{440, 1000}[channel]*seconds)
}

// wavFile writes a stereo file, with an odd-sized chunk to skip.
func wavFile(
	encoding, bits, rate int, extensible bool, seconds float64, value func(channel int, seconds float64) float64,
) []byte {
	var data []byte
	for i := range 2 * int(seconds*float64(rate)) {
		v := value(i%2, float64(i/2)/float64(rate))
		word := uint64(int64(math.Round(v * math.Exp2(float64(bits-1)))))
		switch {
		case encoding == wavFloat && bits == 32:
			word = uint64(math.Float32bits(float32(v)))
		case encoding == wavFloat:
			word = math.Float64bits(v)
		case bits == 8:
			word += 128
		}
		data = append(data, little.AppendUint64(nil, word)[:bits/8]...)
	}
	format, _ := binary.Append(nil, little, wavFormat{
		uint16(encoding), 2, uint32(rate), uint32(rate * bits / 4), uint16(bits / 4), uint16(bits),
	})
	if extensible {
		little.PutUint16(format, wavExtensible)
		format = slices.Concat(format, []byte{22, 0, byte(bits), 0, 3, 0, 0, 0, byte(encoding)}, make([]byte, 15))
	}
	chunk := func(name string, body []byte) []byte {
		return slices.Concat(little.AppendUint32([]byte(name), uint32(len(body))), body, make([]byte, len(body)%2))
	}
	return chunk(
		"RIFF", slices.Concat([]byte("WAVE"), chunk("fmt ", format), chunk("LIST", []byte("odd")), chunk("data", data)),
	)
}

func amplitudeAt(x []float32, hertz float64) float64 {
	var sum complex128
	for i, v := range x {
		sum += cmplx.Rect(float64(v), 2*math.Pi*hertz*float64(i)/Rate)
	}
	return 2 * cmplx.Abs(sum) / float64(len(x))
}

func TestEveryKindOfWAVGivesTheSameSamples(t *testing.T) {
	for _, c := range []struct{ encoding, bits, rate int }{
		{wavInteger, 8, 8000},
		{wavInteger, 16, 44100},
		{wavInteger, 24, 48000},
		{wavInteger, 32, 16000},
		{wavFloat, 32, 96000},
		{wavFloat, 64, 12347},
	} {
		for _, extensible := range []bool{false, true} {
			s, err := Decode(t.Context(), "made", wavFile(c.encoding, c.bits, c.rate, extensible, 1, tones), 10)
			if err != nil || len(s.Samples) != Rate {
				t.Fatalf("%+v gives %d samples and %v", c, len(s.Samples), err)
			}
			for i := 100; i < Rate-100; i++ {
				at := float64(i) / Rate
				want := (tones(0, at) + tones(1, at)) / 2
				if math.Abs(float64(s.Samples[i])-want) > 5e-4+math.Exp2(float64(1-c.bits)) {
					t.Fatalf("%+v: sample %d is %g, want %g", c, i, s.Samples[i], want)
				}
			}
		}
	}
}

func TestCompressedFilesGiveTheirTonesWholeOrSampled(t *testing.T) {
	tag := slices.Concat([]byte("ID3\x03\x00\x00\x00\x00\x01\x00"), make([]byte, 128))
	for name, data := range map[string][]byte{
		"flac":        fixture(t, "tones.flac"),
		"mp3":         fixture(t, "tones.mp3"),
		"opus":        fixture(t, "tones.opus"),
		"ogg":         fixture(t, "tones.ogg"),
		"tagged flac": append(tag, fixture(t, "tones.flac")...),
	} {
		for limit, lasts := range map[float64]float64{10: 2, 1: 1} {
			s, err := Decode(t.Context(), name, data, limit)
			if err != nil || math.Abs(float64(len(s.Samples))/Rate-lasts) > 0.1 || (s.Note == "") != (limit > lasts) {
				t.Fatalf("%s gives %d samples, %q and %v", name, len(s.Samples), s.Note, err)
			}
			for _, hertz := range []float64{440, 1000} {
				// The MP3 encoder lowers the level by 5%.
				got := amplitudeAt(s.Samples[Rate/4:][:Rate/2], hertz)
				if math.Abs(got-0.25) > 0.015 {
					t.Errorf("%s has amplitude %.3f at %g Hz, want 0.25", name, got, hertz)
				}
			}
		}
	}
}

func TestALongFileIsSampledFromStartToEnd(t *testing.T) {
	rising := func(_ int, at float64) float64 { return 0.5 * math.Sin(2*math.Pi*100*(1+math.Floor(at/15))*at) }
	s, err := Decode(t.Context(), "long", wavFile(wavInteger, 8, 2000, false, 60, rising), 10)
	if err != nil || len(s.Samples) != 10*Rate || s.Note != "Sampled 10 s of its 1m0s." {
		t.Fatalf("got %d samples, %q and %v", len(s.Samples), s.Note, err)
	}
	for i, piece := range slices.Collect(slices.Chunk(s.Samples, len(s.Samples)/4)) {
		got := amplitudeAt(piece, 100*float64(i+1))
		if got < 0.49 {
			t.Errorf("excerpt %d has amplitude %.2f at its quarter's pitch", i, got)
		}
	}
}

func TestSilenceWhereAFileIsSampledDoesNotHideItsSound(t *testing.T) {
	for name, c := range map[string]struct {
		seconds float64
		silent  func(at float64) bool
	}{
		"a pause":   {11, func(at float64) bool { return at > 4 && at < 7 }},
		"one burst": {60, func(at float64) bool { return at < 50 || at > 53 }},
	} {
		data := wavFile(wavInteger, 16, 4000, false, c.seconds, func(_ int, at float64) float64 {
			if c.silent(at) {
				return 0
			}
			return tones(0, at)
		})
		s, err := Decode(t.Context(), name, data, 2)
		if err != nil || amplitudeAt(s.Samples, 440) < 0.24 {
			t.Errorf("%s gives amplitude %.2f and %v", name, amplitudeAt(s.Samples, 440), err)
		}
	}
}

// mp4 returns the outline of a file with one track, in a brand that videos use too.
func mp4(track, codec string) []byte {
	index := "moov....hdlr" + string(make([]byte, 8)) + track + codec
	return []byte("\x00\x00\x00\x10ftypmp42....\x00\x00\x00\x0cmdat....\x00\x00\x00\x20" + index)
}

func TestAFolderGivesItsSounds(t *testing.T) {
	folder := t.TempDir()
	for name, content := range map[string][]byte{
		"a.wav":     nil,
		"cover.jpg": nil,
		"film.mp4":  mp4("vide", "avc1"),
		"memo.mp4":  mp4("soun", "mp4a"),
	} {
		if err := os.WriteFile(filepath.Join(folder, name), content, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	got, err := Expand(t.Context(), folder)
	if err != nil || len(got) != 2 || got[0].Name() != "a.wav" || got[1].Name() != "memo.mp4" {
		t.Errorf("got %v, %v", got, err)
	}
	if input.MostlyHolds(t.Context(), input.Ref(folder)) != input.Sound {
		t.Error("the cover made it a folder of photos")
	}
}

func TestBadFilesAreRefusedWithNameAndCause(t *testing.T) {
	good := wavFile(wavInteger, 16, 8000, false, 1, tones)
	flac := fixture(t, "tones.flac")
	ogg := fixture(t, "tones.ogg")
	constant := func(v float64) func(int, float64) float64 { return func(int, float64) float64 { return v } }
	for cause, data := range map[string][]byte{
		"is empty":                                nil,
		"is not a WAV":                            []byte("some text"),
		"is silent":                               wavFile(wavInteger, 16, 44100, false, 1, constant(0.25)),
		"is too short: it lasts 0.10 s":           wavFile(wavInteger, 16, 8000, false, 0.1, tones),
		"is too short: it lasts 0.00 s":           wavFile(wavInteger, 16, 8000, false, 0, tones),
		"is a damaged WAV file: it is cut short":  good[:len(good)/2],
		"is a damaged WAV file: it has no data":   good[:40],
		"is a damaged WAV file: some of its":      wavFile(wavFloat, 32, 8000, false, 1, constant(math.NaN())),
		"is a damaged FLAC file: it is cut short": flac[:len(flac)/2],
		"is a damaged Ogg Vorbis file":            ogg[:len(ogg)*3/4],
		"is a damaged MP3 file":                   []byte("\xff\xfb\x90\x00"),
		"is compressed WAV":                       wavFile(7, 8, 8000, false, 1, tones),
		"is sampled at 50 Hz":                     wavFile(wavInteger, 16, 50, false, 1, tones),
		"is a damaged Opus file":                  fixture(t, "tones.opus")[:3000],
		"is AAC, which Peel cannot read; convert": mp4("soun", "mp4a"),
		"is M4A (Apple Lossless":                  mp4("soun", "alac"),
		"is MP3 at 22.05 kHz and 32 kbit/s":       fixture(t, "misread.mp3"),
	} {
		_, err := Decode(t.Context(), "a.wav", data, 10)
		if err == nil || !strings.HasPrefix(err.Error(), "a.wav "+cause) {
			t.Errorf("got %v, want: a.wav %s", err, cause)
		}
	}
}

func TestCorruptionGivesASoundOrANamedError(t *testing.T) {
	rng := random.New(1, "corruption")
	for _, good := range [][]byte{
		wavFile(wavInteger, 16, 8000, true, 1, tones),
		fixture(t, "tones.flac"),
		fixture(t, "tones.mp3"),
		fixture(t, "tones.ogg"),
		fixture(t, "tones.opus"),
	} {
		for trial := range 30 {
			data := bytes.Clone(good)
			for range 3 {
				data[rng.IntN([]int{80, len(data)}[trial%2])] = byte(rng.Uint32())
			}
			s, err := Decode(t.Context(), "a", data, 1)
			if len(s.Samples) > Rate || err != nil && !strings.HasPrefix(err.Error(), "a is ") {
				t.Errorf("got %d samples and %v", len(s.Samples), err)
			}
		}
	}
}

func TestWrittenFilesAreReadBackAndKnownByContent(t *testing.T) {
	samples := make([]float32, Rate)
	for i := range samples {
		samples[i] = float32(3 * tones(1, float64(i)/Rate))
	}
	data, err := WAV(samples)
	dir := t.TempDir()
	for name, content := range map[string][]byte{
		"nameless":   data,
		"broken.MP3": []byte("text"),
		"photo.jpg":  []byte("\xff\xd8\xff\xe0"),
	} {
		err = errors.Join(err, os.WriteFile(filepath.Join(dir, name), content, 0o600))
	}
	s, loadErr := Load(t.Context(), filepath.Join(dir, "nameless"), 10)
	if err = errors.Join(err, loadErr); err != nil {
		t.Fatal(err)
	}
	for i, v := range samples {
		if math.Abs(float64(s.Samples[i]-min(max(v, -1), 1))) > 1e-4 {
			t.Fatalf("sample %d is %g, want %g clipped", i, s.Samples[i], v)
		}
	}
	for name, want := range map[string]bool{
		"nameless":   true,
		"broken.MP3": true,
		"photo.jpg":  false,
		".":          false,
	} {
		if (input.Classify(input.Ref(filepath.Join(dir, name))) == input.Sound) != want {
			t.Errorf("that %s is a sound is not %t", name, want)
		}
	}
	_, err = Load(t.Context(), filepath.Join(dir, "missing.wav"), 10)
	if !errors.Is(err, os.ErrNotExist) || !strings.Contains(err.Error(), "missing.wav") {
		t.Errorf("a missing file gives %v", err)
	}
}

func TestDecodingStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := Decode(ctx, "a", fixture(t, "tones.mp3"), 10)
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
