package figure

import (
	"image"

	"peel/models/signal/plane"
)

// The size of a thumbnail in pixels: enough for a screen of scale 2.
const (
	ThumbnailWidth  = 112
	ThumbnailHeight = 88
)

// Thumbnail fills the frame with the middle of a picture in display values.
func Thumbnail(rgb [3]plane.Plane) *image.RGBA {
	const samples, opaque = 4, 255
	img := image.NewRGBA(image.Rect(0, 0, ThumbnailWidth, ThumbnailHeight))
	for channel, p := range rgb {
		cropWidth := max(p.H*ThumbnailWidth/ThumbnailHeight, 1)
		cropHeight := max(p.W*ThumbnailHeight/ThumbnailWidth, 1)
		small := p.Centre(cropWidth, cropHeight).Resize(ThumbnailWidth, ThumbnailHeight, plane.Tent)
		for i, v := range small.Pix {
			img.Pix[samples*i+channel] = uint8(255 * min(max(v, 0), 1))
			img.Pix[samples*i+len(rgb)] = opaque
		}
	}
	return img
}
