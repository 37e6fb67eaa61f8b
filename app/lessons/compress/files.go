package compress

import (
	"cmp"
	"image"
	"math"

	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
	"peel/models/numeric/curve"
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

func (s *snapshot) read(l layer, data []byte) (file, error) {
	decoded, err := s.layers[l].decode(data)
	if err != nil {
		return file{}, err
	}
	return file{
		data:    data,
		decoded: decoded,
		rate:    8 * float64(len(data)) / float64(len(decoded.Pix)),
		psnr:    pictures.PSNR(decoded, s.source),
	}, nil
}

// eachLayer works on the layers side by side.
func eachLayer[T any](work func(layer) (T, error)) (results [layerCount]T, err error) {
	var failures [layerCount]error
	parallel.Each(len(results), func(i int) { results[i], failures[i] = work(layer(i)) })
	return results, cmp.Or(failures[:]...)
}

// filesKey is the rate of a set of files.
type filesKey float64

// files returns what each layer makes of the bytes that the rate allows.
func (s *snapshot) files(j *lesson.Job) ([layerCount]file, error) {
	wanted := rate.Of(j)
	pictures.NoteClipping(j, s.photo)
	return lesson.Derived(j, filesKey(wanted), func(j *lesson.Job) ([layerCount]file, error) {
		return eachLayer(func(l layer) (file, error) {
			data, err := s.layers[l].within(j, bytesAt(wanted, len(s.source.Pix)))
			if err != nil {
				return file{}, err
			}
			return s.read(l, data)
		})
	})
}

// tradeOff is what a layer spends and achieves at some settings.
type tradeOff struct {
	rates       []float64
	psnrs       []float64
	logRates    []float64
	logSettings []float64
}

func (t tradeOff) settingAt(rate float64) float64 {
	return math.Exp(curve.Between(t.logRates, t.logSettings, math.Log(rate)))
}

func (s *snapshot) tradeOffs(j *lesson.Job) ([layerCount]tradeOff, error) {
	type key struct{}
	return lesson.Derived(j, key{}, func(j *lesson.Job) ([layerCount]tradeOff, error) {
		return eachLayer(func(l layer) (t tradeOff, err error) {
			for _, setting := range s.layers[l].settings() {
				data, err := s.layers[l].encode(setting)
				if err != nil || j.Err() != nil {
					return t, err
				}
				f, err := s.read(l, data)
				if err != nil {
					return t, err
				}
				if t.rates == nil || f.rate > t.rates[len(t.rates)-1] {
					t.rates = append(t.rates, f.rate)
					t.psnrs = append(t.psnrs, f.psnr)
					t.logRates = append(t.logRates, math.Log(f.rate))
					t.logSettings = append(t.logSettings, math.Log(setting))
				}
			}
			return t, nil
		})
	})
}

// shownFiles is files for a page. While the rate is dragged it codes only a part of the
// photo, with the settings that the whole would get, and reads the numbers off the curves.
func (s *snapshot) shownFiles(j *lesson.Job) (files [layerCount]file, err error) {
	curves, err := s.tradeOffs(j)
	if err != nil {
		return files, err
	}
	wanted := rate.Of(j)
	if !lesson.Hurried(j, filesKey(wanted)) {
		return s.files(j)
	}
	j.Notef("While the slider moves, only the part around the box is coded.")
	part := s.around(pictures.MagnifierBox(j, s.source), 2*codec.Side)
	coders, err := newCoders(s.source.Crop(part), s.shift)
	if err != nil {
		return files, err
	}
	return eachLayer(func(l layer) (file, error) {
		t := curves[l]
		data, err := coders[l].encode(t.settingAt(wanted))
		if err != nil {
			return file{}, err
		}
		decoded, err := coders[l].decode(data)
		if err != nil {
			return file{}, err
		}
		return file{
			decoded: pictures.MagnifierInset(s.source, decoded, part.Min),
			rate:    curve.Between(t.rates, t.rates, wanted),
			psnr:    curve.Between(t.rates, t.psnrs, wanted),
		}, nil
	})
}

// around widens a box by a margin, and then to the grid of blocks.
func (s *snapshot) around(box image.Rectangle, margin int) image.Rectangle {
	part := box.Inset(-margin).Intersect(image.Rect(0, 0, s.source.W, s.source.H))
	part.Min = part.Min.Div(codec.Side).Mul(codec.Side)
	return part
}
