package compress

import (
	"image"

	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
	"peel/models/numeric/parallel"
	"peel/models/signal/plane"
	"peel/models/uses/codec"
)

// file is the photo as one layer wrote it, and as it was read back from those bytes alone.
type file struct {
	data    []byte
	decoded plane.Plane
	rate    float64
	psnr    float64
}

func (s *snapshot) read(c coder, data []byte) (file, error) {
	decoded, err := c.decode(data)
	if err != nil {
		return file{}, err
	}
	return file{
		data:    data,
		decoded: decoded,
		rate:    s.rateOf(len(data)),
		psnr:    pictures.PSNR(decoded, s.source),
	}, nil
}

func (s *snapshot) rateOf(bytes int) float64 { return 8 * float64(bytes) / float64(len(s.source.Pix)) }

// budget returns the bytes that the rate allows.
func (s *snapshot) budget(j *lesson.Job) int { return bytesAt(rate.Of(j), len(s.source.Pix)) }

// eachLayer works on the layers side by side, the slowest first.
func eachLayer[T any](s *snapshot, work func(coder) (T, error)) (results [layerCount]T, err error) {
	coders, err := s.layers()
	if err != nil {
		return results, err
	}
	err = parallel.Try(len(coders), func(i int) (err error) {
		l := len(coders) - 1 - i
		results[l], err = work(coders[l])
		return err
	})
	return results, err
}

// filesKey is the rate of a set of files.
type filesKey float64

// files returns what each layer makes of the bytes that the rate allows.
func (s *snapshot) files(j *lesson.Job) ([layerCount]file, error) {
	pictures.NoteClipping(j, s.photo)
	return lesson.Derived(j, filesKey(rate.Of(j)), func(j *lesson.Job) ([layerCount]file, error) {
		return eachLayer(s, func(c coder) (file, error) {
			data, err := c.within(j, s.budget(j))
			if err != nil {
				return file{}, err
			}
			return s.read(c, data)
		})
	})
}

// hurried reports whether a preview must do without the files.
func hurried(j *lesson.Job) bool { return lesson.Hurried(j, filesKey(rate.Of(j))) }

// sketches stand in for the files. They have no data, and only the part around the box is coded.
func (s *snapshot) sketches(j *lesson.Job) ([layerCount]file, error) {
	j.Notef("So far only the part around the box is coded and measured, with about its share of the bytes.")
	box := s.around(pictures.MagnifierBox(j, s.source), 3*codec.Side)
	part := s.source.Crop(box)
	return eachLayer(s, func(c coder) (file, error) {
		decoded, length, err := c.sketch(j, part, s.budget(j))
		if err != nil {
			return file{}, err
		}
		return file{
			decoded: pictures.MagnifierInset(s.source, decoded, box.Min),
			rate:    s.rateOf(length),
			psnr:    pictures.PSNR(decoded, part),
		}, nil
	})
}

// around widens a box by a margin, and then to the grid of blocks.
func (s *snapshot) around(box image.Rectangle, margin int) image.Rectangle {
	part := box.Inset(-margin).Intersect(image.Rect(0, 0, s.source.W, s.source.H))
	part.Min = part.Min.Div(codec.Side).Mul(codec.Side)
	return part
}
