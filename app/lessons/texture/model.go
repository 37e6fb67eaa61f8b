package texture

import (
	"math"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/colour/opponent"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
	"peel/models/signal/spectrum"
	"peel/models/uses/texture"
	"peel/models/uses/texture/joint"
)

// snapshot is a sample on its way.
type snapshot struct {
	joint.Frame
	source *source
	// dyes colour the sample. There are none if it is grey.
	dyes []dye
}

// dye is one source's part in the sample's colour.
type dye struct {
	tint  *texture.Tint
	casts plane.Plane
	share float64
}

func learn(j *lesson.Job, yield func(snapshot, float64)) error {
	first, err := firstSource(j)
	if err != nil {
		return err
	}
	s := snapshot{source: first}
	options := synthesisOptions(j, first)
	target := first.statistics
	share := mix.Of(j)
	s.addDye(j, first, options, 1-share)
	if share > 0 {
		second, err := secondSource(j)
		if err != nil {
			return err
		}
		target = joint.Mix(target, second.statistics, share)
		s.addDye(j, second, options, share)
	}
	rough := j.Preview()
	return target.Synthesize(j, j.Rand("start"), options, func(frame joint.Frame) {
		s.Frame = frame
		if !rough || frame.Progress == 1 {
			yield(s, frame.Progress)
		}
	})
}

func synthesisOptions(j *lesson.Job, s *source) joint.Options {
	options := joint.Options{
		W:           tileSize.Of(j) * s.lightness.W,
		H:           tileSize.Of(j) * s.lightness.H,
		Families:    chosenFamilies(j),
		Evaluations: evaluations.Of(j),
		Enough:      2e-4,
		Frames:      40 / tileSize.Of(j),
	}
	if j.Preview() {
		const side, most = 96, 24
		options.W = min(options.W, side)
		options.H = min(options.H, side)
		options.Evaluations = min(options.Evaluations, most)
		j.Notef("So far this is a small sketch, repeated.")
	}
	return options
}

func (s *snapshot) addDye(j *lesson.Job, from *source, options joint.Options, share float64) {
	if from.tint == nil || share == 0 {
		return
	}
	white := spectrum.WhiteNoise(j.Rand("colour"), options.W, options.H)
	s.dyes = append(s.dyes, dye{from.tint, from.tint.Casts(white), share})
	j.Notef("The statistics are those of the lightness; colours are drawn from the source's at the same lightness.")
}

// displayed returns the sample within what a screen can show.
func (s snapshot) displayed() plane.Plane {
	p := s.Sample.Clone()
	vector.Clamp(p.Pix, p.Pix, 0, 1)
	return p
}

// picture shows the sample in its colours. A preview's is repeated, to keep the scale.
func (s snapshot) picture(j *lesson.Job, id, title string) *figure.Figure {
	f := figure.Picture(id, title, s.Sample, 0, 1)
	if s.dyes != nil {
		f = figure.ColourPicture(id, title, opponent.JoinDisplay(s.Sample, s.chroma()))
	}
	size := tileSize.Of(j)
	return repeated(f, size*s.source.lightness.W, size*s.source.lightness.H)
}

func (s snapshot) chroma() opponent.Chroma {
	sum := opponent.Chroma{plane.New(s.Sample.W, s.Sample.H), plane.New(s.Sample.W, s.Sample.H)}
	for _, d := range s.dyes {
		for i, axis := range d.tint.Chroma(s.Sample, d.casts) {
			vector.AddScaled(sum[i].Pix, axis.Pix, float32(d.share))
		}
	}
	return sum
}

// repeated returns a picture of w×h pixels that is covered with copies of another.
func repeated(tile *figure.Figure, w, h int) *figure.Figure {
	img := tile.Images[0]
	if img.Plane.W == w && img.Plane.H == h {
		return tile
	}
	if !img.IsColour() {
		return figure.Picture(tile.ID, tile.Title, texture.Repeat(img.Plane, w, h), 0, 1)
	}
	for i, channel := range img.Colour {
		img.Colour[i] = texture.Repeat(channel, w, h)
	}
	return figure.ColourPicture(tile.ID, tile.Title, img.Colour)
}

// comparison is an image against noise that has exactly its amplitude spectrum.
type comparison struct {
	texture.Modulation
	noise plane.Plane
}

func (s snapshot) compareSample(j *lesson.Job) (comparison, error) {
	type key struct{}
	return lesson.Derived(j, key{}, func(j *lesson.Job) (comparison, error) {
		noise := spectrum.RandomPhases(j.Rand("noise"), s.Sample)
		return comparison{texture.Modulate(s.Sample, noise), noise}, nil
	})
}

// chance is the V2 modulation that Gaussian noise of the source's size rarely passes.
func (s *source) chance() float64 {
	side := math.Sqrt(float64(len(s.lightness.Pix)))
	return 0.015 * math.Sqrt(fullSide/side)
}

// isGaussian reports whether the source has little that noise of its spectrum lacks.
func (s *source) isGaussian(j *lesson.Job) (bool, error) {
	type key struct {
		photo lesson.ImageKey
		seed  uint64
	}
	return lesson.Cached(j, key{s.photo.Key, j.Seed()}, func(j *lesson.Job) (bool, error) {
		const mostByChance = 4
		return joint.BeyondSpectrum(j.Rand("twins"), s.lightness) < mostByChance, nil
	})
}
