package retinafilter

import (
	"fmt"
	"image"
	"math"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/numeric/fourier"
	"peel/models/numeric/matrix"
	"peel/models/numeric/vector"
	"peel/models/retina/ganglion"
	"peel/models/signal/plane"
	"peel/models/signal/spectrum"
	"peel/models/statistics/pairs"
	"peel/models/statistics/stats"
)

// stimulus is a photo and unit white noise, mirrored at the borders and transformed.
type stimulus struct {
	photo        plane.Plane
	moments      stats.Moments
	scene, noise spectrum.Transform
}

func stimulusOf(j *lesson.Job, img lesson.Image) (stimulus, error) {
	type key struct {
		image lesson.ImageKey
		seed  uint64
	}
	return lesson.Cached(j, key{img.Key, j.Seed()}, func(j *lesson.Job) (stimulus, error) {
		const longSide, margin = 560, 40
		p := img.Fit(longSide)
		scene := spectrum.ForwardPadded(p, margin)
		return stimulus{
			p,
			stats.Describe(p.Pix),
			scene,
			spectrum.Forward(spectrum.WhiteNoise(j.Rand("cone noise"), scene.W, scene.H)),
		}, nil
	})
}

func drawPhoto(j *lesson.Job, s *design) (lesson.Scene, error) {
	stimulus, err := stimulusOf(j, s.photo)
	if err != nil {
		return lesson.Scene{}, err
	}
	p, scene := stimulus.photo, stimulus.scene
	perDegree := float64(max(p.W, p.H)) / viewWidth.Of(j)
	gains := func(at func(float64) float64) matrix.Matrix {
		return spectrum.RadialGains(scene.W, scene.H, func(f float64) float64 { return at(f * perDegree) })
	}
	var noise float64
	if coneNoise.Of(j) {
		noise = math.Sqrt(stimulus.moments.Variance * s.ConeNoise(perDegree))
	}
	caught, blur := spectrum.Transform{
		W:       scene.W,
		H:       scene.H,
		Complex: fourier.NewComplex(scene.Re.Rows, scene.Re.Cols),
	}, gains(ganglion.Fovea.Transfer)
	catch := func(dst, scene, white matrix.Matrix) {
		vector.MulElem(dst.Data, scene.Data, blur.Data)
		vector.AddScaled(dst.Data, white.Data, float32(noise))
	}
	catch(caught.Re, scene.Re, stimulus.noise.Re)
	catch(caught.Im, scene.Im, stimulus.noise.Im)
	cones, response := caught.Image().Centre(p.W, p.H), caught.Filter(gains(s.Gain)).Centre(p.W, p.H)
	response.Pix = stats.Standardize(response.Pix, 0, 1)

	photo, err := j.RegionPicture("photo", s.photo)
	return lesson.Scene{
		Answer: photoAnswer(p, cones, response, perDegree),
		Figures: figure.Row(
			figure.Column(photo, s.photo.Picture("cones", "In the cones at "+light(s.Luminance), cones)),
			figure.SignedPicture("response", "After the filter", response).Weighted(2)),
	}, err
}

func photoAnswer(photo, cones, response plane.Plane, perDegree float64) string {
	before, after := stats.Correlation(cones.Pix, photo.Pix), stats.Correlation(response.Pix, photo.Pix)
	if after > before+0.01 && after > 0.05 {
		return fmt.Sprintf(
			"It brings the signal closer to the scene: the cones correlate %.2f with the "+
				"photo, and the filtered signal *{%.2f}.",
			before,
			after,
		)
	}
	const degrees = 0.25
	shift := min(max(int(math.Round(degrees*perDegree)), 1), photo.W/2)
	before, after = pairs.Correlation(photo, image.Pt(shift, 0)), pairs.Correlation(response, image.Pt(shift, 0))
	verdict := "It removes what neighbours share"
	if after > before-0.05 {
		verdict = "It removes no redundancy here"
	}
	return fmt.Sprintf(
		"%s: points %.2g° apart correlate %.2f in the photo, and *{%.2f} after the filter.",
		verdict,
		float64(shift)/perDegree,
		before,
		after,
	)
}
