package compress

import (
	"fmt"
	"math"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
)

func drawLayers(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	code, answer := s.files, s.layersAnswer
	if hurried(j) {
		code, answer = s.sketches, s.sketchAnswer
	}
	files, err := code(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	original, err := pictures.Original(j, s.photo, "layers-photo")
	if err != nil {
		return lesson.Scene{}, err
	}
	shown := []*figure.Figure{original}
	for l, f := range files {
		name := layerNames[l]
		picture, err := s.coloured(j, name.Name, name, f.psnr, f.decoded)
		if err != nil {
			return lesson.Scene{}, err
		}
		picture.Caption = s.inBytes(f.rate)
		shown = append(shown, picture)
	}
	return lesson.Scene{
		Answer:  answer(rate.Of(j), files),
		Figures: pictures.MagnifyAll(j, shown...),
		Stills:  pictures.Still("decoded_photo", shown[len(shown)-1]),
	}, nil
}

func (s *snapshot) inBytes(rate float64) string {
	bytes := math.Round(rate * float64(len(s.source.Pix)) / 8)
	if bytes < 1000 {
		return fmt.Sprintf("%.0f bytes", bytes)
	}
	return fmt.Sprintf("%.1f kB", bytes/1000)
}

func (s *snapshot) layersAnswer(wanted float64, files [layerCount]file) string {
	// No gain beyond this quality can be seen on an 8-bit screen.
	const flawless = 60
	marginal, context := files[byMarginals].psnr, files[byContext].psnr
	verdict := "Yes"
	switch {
	case marginal > flawless:
		verdict = "There are bytes to spare here"
	case context < marginal+0.15:
		verdict = "Not here"
	case context < marginal+0.35: // Random phases too leave a little correlation between signs.
		verdict = "Only a little here"
	case files[byJPEG].psnr > marginal && files[byJPEG].rate <= wanted:
		verdict = "Not at every step"
	}
	return verdict + ": " + s.scores(wanted, files)
}

// sketchAnswer gives no verdict on the whole photo.
func (s *snapshot) sketchAnswer(wanted float64, files [layerCount]file) string {
	return "Around the box: " + s.scores(wanted, files)
}

func (s *snapshot) scores(wanted float64, files [layerCount]file) string {
	jpeg := fmt.Sprintf("JPEG reaches *{%.1f dB}", files[byJPEG].psnr)
	if files[byJPEG].rate > wanted {
		jpeg = "no JPEG fits"
	}
	return fmt.Sprintf(
		"in %s, %s. Wavelets with one histogram a band reach *{%.1f dB}, "+
			"and predicting each coefficient from its neighbours, *{%.1f dB}.",
		s.inBytes(wanted), jpeg, files[byMarginals].psnr, files[byContext].psnr,
	)
}
