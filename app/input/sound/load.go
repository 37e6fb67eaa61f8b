package sound

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math"

	"peel/app/input"
	"peel/models/signal/wave"
	"peel/models/statistics/stats"
)

// Rate is the sample rate of every Sound, in Hz.
const Rate = wave.Rate

// Shortest is the least that a file must last, in seconds.
const Shortest = 0.5

const (
	lowestRate, highestRate = 1000, 768000
	// excerptSeconds is about the length of each piece taken from a long file.
	excerptSeconds = 2.5
	// silence is an RMS of one 16-bit step, which dither alone stays under.
	silence = 1.0 / (1 << 15)
	// loudest allows floating-point files that hold unscaled integers.
	loudest = 1 << 32
)

// Sound is a decoded file.
type Sound struct {
	// Samples are mono, at Rate, with full scale at ±1.
	Samples []float32
	// Note says, in a sentence, if only part of the file was read.
	Note string
}

// track is an opened file.
type track struct {
	rate int
	// length is in samples, and 0 if the file does not say.
	length int
	// partial is true if the file goes on beyond length.
	partial bool
	// read fills dst with mono samples from start on, and returns how many.
	read func(start int, dst []float32) (int, error)
}

var (
	errCutShort = errors.New("it is cut short")
	errCorrupt  = errors.New("part of it is missing or corrupt")
)

// unsupportedError names a format that Peel recognises and cannot read.
type unsupportedError string

func (e unsupportedError) Error() string { return string(e) }

// Load reads at most seconds of a file: all of it, or evenly spaced excerpts.
// An error names the file and the cause.
func Load(ctx context.Context, path string, seconds float64) (Sound, error) {
	ref := input.Ref(path)
	file, err := input.Open(ctx, ref)
	if err != nil {
		return Sound{}, fmt.Errorf("%s: %w", ref.Name(), err)
	}
	defer file.Close()
	return decode(ctx, ref.Name(), file, seconds)
}

// Decode is Load for a file in memory.
func Decode(ctx context.Context, name string, data []byte, seconds float64) (Sound, error) {
	file := input.NewReader(ctx, bytes.NewReader(data), int64(len(data)))
	return decode(ctx, name, file, seconds)
}

func decode(ctx context.Context, name string, file *input.Reader, seconds float64) (Sound, error) {
	const readable = "WAV (PCM or float), FLAC, MP3, Ogg Vorbis or Opus"
	const advice = "convert it to WAV with Audacity, or with ffmpeg -i FILE sound.wav"
	format, body := identify(file.SectionReader)
	s, err := decodeAs(format, body, seconds)
	other, unsupported := errors.AsType[unsupportedError](err)
	lasts := float64(len(s.Samples)) / Rate
	switch {
	case ctx.Err() != nil:
		err = ctx.Err()
	case file.Size() == 0:
		err = fmt.Errorf("%s is empty", name)
	case format == input.Unknown:
		err = fmt.Errorf("%s is not a %s sound; if it holds one, %s", name, readable, advice)
	case unsupported:
		err = fmt.Errorf("%s is %w, which Peel cannot read; %s", name, other, advice)
	case errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF):
		err = fmt.Errorf("%s is a damaged %s file: %w", name, format, errCutShort)
	case err != nil:
		err = fmt.Errorf("%s is a damaged %s file: %w", name, format, err)
	case lasts < Shortest:
		lasts = math.Floor(100*lasts) / 100
		err = fmt.Errorf("%s is too short: it lasts %.2f s, and Peel needs at least %g s", name, lasts, Shortest)
	case stats.RMS(s.Samples) < silence:
		err = fmt.Errorf("%s is silent", name)
	default:
		return s, nil
	}
	return Sound{}, err
}

func decodeAs(format input.Format, body *io.SectionReader, seconds float64) (s Sound, err error) {
	open := openers[format]
	if open == nil {
		return s, unsupportedError(format)
	}
	defer func() {
		if recover() != nil { // The decoders index by what they read, unchecked.
			err = errCorrupt
		}
	}()
	t, err := open(body)
	if err != nil {
		return s, err
	}
	if t.rate < lowestRate || t.rate > highestRate {
		return s, unsupportedError(fmt.Sprintf("sampled at %d Hz", t.rate))
	}
	return t.sample(seconds)
}
