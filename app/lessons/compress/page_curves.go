package compress

import (
	"context"
	"fmt"
	"math"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
)

func drawCurves(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	costs := s.costs(j)
	shown := basisShown.Of(j)
	picture, err := s.picture(j, "curves-"+shown.label().Name, shown, costs[shown])
	if err != nil {
		return lesson.Scene{}, err
	}
	curves, err := s.tradeOffs(j)
	if err != nil {
		return lesson.Scene{}, err
	}

	j.Notef("The wavelet coders owe up to 1 dB to better rounding.")

	// The saving is the gap between the DCT and the pixels, at the same quality.
	dct := costs[cosines]
	quality := psnr(dct)
	pixelRate := s.coders[pixels].RateFor(dct.Error)
	gap := figure.Series{
		X:     []float64{dct.Rate(), pixelRate},
		Y:     []float64{quality, quality},
		Mark:  figure.Dashed,
		Ink:   figure.Muted,
		Size:  0.6,
		Guide: true,
	}
	marker := figure.Marker(costs[shown].Rate(), psnr(costs[shown]))
	plot := s.rateDistortionPlot(curves)
	plot.Series = append(plot.Series, gap, marker)
	plot.Y.Max = max(plot.Y.Max, 10*math.Ceil(max(quality, psnr(costs[shown]))/10))

	verdict := "the DCT finds little or nothing to save in this image"
	if pixelRate > 1.1*dct.Rate() {
		verdict = "the difference pays for saying again what the neighbours have already said"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"To reach %.1f dB, the DCT needs *{%.2f bits/pixel} and the pixels need *{%.2f}: %s.",
			quality, dct.Rate(), pixelRate, verdict,
		),
		Figures: figure.Row(pictures.Magnified(j, picture), plot.Weighted(2.2)),
	}, nil
}

// rateDistortionPlot shows the quality that each basis and each layer reaches at every rate.
func (s *snapshot) rateDistortionPlot(curves [layerCount]figure.Series) *figure.Figure {
	plot := &figure.Figure{
		ID:       "rate_distortion",
		Title:    "Rate and distortion",
		Pointers: rate.PickX(),
		X:        figure.Axis{Label: "Rate", Unit: "bits/pixel", Max: rate.Max},
		Y:        figure.Axis{Label: "PSNR", Unit: "dB", Min: 10, Max: 60},
	}
	for b := range basisCount {
		var rates, qualities []float64
		for _, cost := range s.coders[b].Curve {
			rates = append(rates, cost.Rate())
			qualities = append(qualities, psnr(cost))
		}
		plot.Y.Min = min(plot.Y.Min, math.Floor(qualities[0]))
		plot.Series = append(plot.Series, b.series(rates, qualities))
	}
	inks := [layerCount]figure.Ink{byJPEG: figure.Pink, byMarginals: figure.Sky, byContext: figure.Plain}
	for l, curve := range curves {
		curve.Name = layerNames[l].Text
		curve.Size = 0.7
		plot.Series = append(plot.Series, curve.Styled(figure.Joined, inks[l]))
	}
	return plot
}

// tradeOffs returns each layer's PSNR against its rate. A preview does not wait for them.
func (s *snapshot) tradeOffs(j *lesson.Job) (none [layerCount]figure.Series, _ error) {
	type key struct{}
	if lesson.Hurried(j, key{}) {
		j.Notef("The three coders' curves are still to come.")
		return none, nil
	}
	return lesson.Derived(j, key{}, func(j *lesson.Job) ([layerCount]figure.Series, error) {
		return eachLayer(s, func(c coder) (figure.Series, error) { return s.tradeOff(j, c) })
	})
}

func (s *snapshot) tradeOff(ctx context.Context, c coder) (curve figure.Series, err error) {
	for _, setting := range c.settings() {
		data, err := c.encode(setting)
		if err != nil || ctx.Err() != nil {
			return curve, err
		}
		f, err := s.read(c, data)
		if err != nil {
			return curve, err
		}
		if curve.X == nil || f.rate > curve.X[len(curve.X)-1] {
			curve.X = append(curve.X, f.rate)
			curve.Y = append(curve.Y, f.psnr)
		}
	}
	return curve, nil
}
