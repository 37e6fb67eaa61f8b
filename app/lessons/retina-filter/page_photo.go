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
	"peel/models/signal/mask"
	"peel/models/signal/plane"
	"peel/models/signal/spectrum"
	"peel/models/statistics/stats"
)

// stimulus is a photo and unit white noise, mirrored at the borders and transformed.
type stimulus struct {
	photo    plane.Plane
	mask     mask.Mask
	variance float64
	scene    spectrum.Transform
	noise    spectrum.Transform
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
		kept := img.Mask.Resize(p.W, p.H)
		return stimulus{
			photo:    p,
			mask:     kept,
			variance: stats.Describe(kept.Select(p)).Variance,
			scene:    scene,
			noise:    spectrum.Forward(spectrum.WhiteNoise(j.Rand("cone noise"), scene.W, scene.H)),
		}, nil
	})
}

// viewing is a stimulus on its way through the eye.
type viewing struct {
	stimulus
	perDegree float64
	cones     plane.Plane
	response  plane.Plane
	// clean is the response without cone noise.
	clean plane.Plane
}

func (s *design) look(j *lesson.Job, at stimulus) viewing {
	p, scene := at.photo, at.scene
	v := viewing{stimulus: at, perDegree: float64(max(p.W, p.H)) / viewWidth.Of(j)}
	gains := func(gain func(float64) float64) matrix.Matrix {
		return spectrum.RadialGains(scene.W, scene.H, func(f float64) float64 { return gain(f * v.perDegree) })
	}
	blur, filter := gains(ganglion.Fovea.Transfer), gains(s.Gain)
	caught := spectrum.Transform{
		W:       scene.W,
		H:       scene.H,
		Complex: fourier.NewComplex(scene.Re.Rows, scene.Re.Cols),
	}
	vector.MulElem(caught.Re.Data, scene.Re.Data, blur.Data)
	vector.MulElem(caught.Im.Data, scene.Im.Data, blur.Data)
	v.clean = caught.Filter(filter).Centre(p.W, p.H)
	v.response = v.clean
	if coneNoise.Of(j) {
		deviation := float32(math.Sqrt(at.variance * s.ConeNoise(v.perDegree)))
		vector.AddScaled(caught.Re.Data, at.noise.Re.Data, deviation)
		vector.AddScaled(caught.Im.Data, at.noise.Im.Data, deviation)
		v.response = caught.Filter(filter).Centre(p.W, p.H)
	}
	v.cones = caught.Image().Centre(p.W, p.H)
	v.response.Pix = stats.Standardize(v.response.Pix, 0, 1)
	return v
}

func drawPhoto(j *lesson.Job, s *design) (lesson.Scene, error) {
	stimulus, err := stimulusOf(j, s.photo)
	if err != nil {
		return lesson.Scene{}, err
	}
	v := s.look(j, stimulus)
	photo, err := j.RegionPicture("photo", s.photo)
	cones := s.photo.Picture("cones", "In the cones at "+light(s.Luminance), v.cones)
	response := figure.SignedPicture("response", "After the filter", v.response)
	if coneNoise.Of(j) {
		response.Caption = "With simulated cone noise"
	}
	return lesson.Scene{
		Answer:  v.answer(),
		Figures: figure.Row(figure.Column(photo, cones), response.Weighted(2)),
	}, err
}

func (v viewing) answer() string {
	const degrees = 0.25
	shift := min(max(int(math.Round(degrees*v.perDegree)), 1), v.photo.W/2)
	// The filter reaches about as far again as the neighbour lies.
	kept := v.mask.Clear(2 * shift)

	photo := kept.Select(v.photo)
	before := stats.Correlation(kept.Select(v.cones), photo)
	after := stats.Correlation(kept.Select(v.response), photo)
	if after > before+0.01 && after > 0.05 {
		return fmt.Sprintf(
			"It averages the simulated noise away, which brings the signal closer to the scene: "+
				"the cones correlate %.2f with the photo, and the filtered signal *{%.2f}.",
			before, after,
		)
	}

	// Noise would lower the correlation by itself, so this is measured without it.
	before = neighbourCorrelation(v.photo, kept, shift)
	after = neighbourCorrelation(v.clean, kept, shift)
	var verdict string
	switch {
	case before < 0.1:
		verdict = "It removes no redundancy, because there is next to none"
	case after > 0.9*before:
		verdict = "It removes next to no redundancy here"
	case after > 0.5*before:
		verdict = "It removes part of what neighbours share"
	default:
		verdict = "It removes most of what neighbours share"
	}
	return fmt.Sprintf(
		"%s: points %.2g° apart correlate %.2f in the photo, and *{%.2f} in the noise-free response.",
		verdict, float64(shift)/v.perDegree, before, after,
	)
}

// neighbourCorrelation is that between each kept pixel and the one shift pixels to its right.
func neighbourCorrelation(p plane.Plane, kept mask.Mask, shift int) float64 {
	left := image.Rect(0, 0, p.W-shift, p.H)
	right := left.Add(image.Pt(shift, 0))
	kept = kept.Crop(left)
	return stats.Correlation(kept.Select(p.Crop(left)), kept.Select(p.Crop(right)))
}
