package sound

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"time"

	"peel/app/input"
	"peel/models/numeric/vector"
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

func (t track) sample(seconds float64) (s Sound, err error) {
	budget := int(seconds * float64(t.rate))
	if t.length <= budget {
		if t.length > 0 {
			budget = t.length
		}
		s.Samples, err = t.excerpt(0, budget)
		return s, err
	}
	pieces := max(int(seconds/excerptSeconds), 1)
	each := budget / pieces
	for i := range pieces {
		piece, err := t.audibleExcerpt(i, pieces, each)
		if err != nil {
			return Sound{}, err
		}
		wave.Fade(piece, Rate/100)
		s.Samples = append(s.Samples, piece...)
	}
	whole := "its"
	if t.partial {
		whole = "its first"
	}
	s.Note = fmt.Sprintf("Sampled %.2g s of %s %v.", seconds, whole, time.Duration(t.length/t.rate)*time.Second)
	return s, nil
}

// audibleExcerpt returns n samples from the middle of one share of the track. If
// those are mostly silence, it returns the fullest of others spread over the share.
func (t track) audibleExcerpt(share, shares, n int) ([]float32, error) {
	const mostTries, enough = 32, 0.5
	best, err := t.excerpt(((2*share+1)*t.length/shares-n)/2, n)
	spare := t.length/shares - n
	tries := min(spare/max(n, 1)+2, mostTries)
	for try := 0; try < tries && err == nil && audible(best) < enough; try++ {
		var other []float32
		other, err = t.excerpt(share*t.length/shares+try*spare/(tries-1), n)
		if audible(other) > audible(best) {
			best = other
		}
	}
	return best, err
}

// audible returns the fraction of a sound, in steps of 10 ms, that is not silent.
func audible(samples []float32) float64 {
	heard := 0
	for step := range slices.Chunk(samples, Rate/100) {
		if slices.Max(step)-slices.Min(step) > 2*silence {
			heard += len(step)
		}
	}
	return float64(heard) / float64(max(len(samples), 1))
}

// excerpt returns n samples from start on, without any constant offset, at Rate.
func (t track) excerpt(start, n int) ([]float32, error) {
	samples := make([]float32, n)
	got, err := t.read(start, samples)
	samples = samples[:got]
	switch {
	case err != nil:
		return nil, err
	case got < n && t.length > 0:
		return nil, errCorrupt
	case got == 0:
		return nil, nil
	case !(stats.RMS(samples) < loudest):
		return nil, errors.New("some of its samples are not numbers, or are far out of range")
	}
	vector.Affine(samples, samples, 1, -float32(stats.Mean(samples)))
	return wave.Resample(samples, t.rate), nil
}
