package format

import (
	"context"
	"image"
	"image/gif"
	"io"

	"peel/app/input/photo/luma"
)

func openGIF(f *File, r *io.SectionReader) error {
	f.Format = "gif"
	f.BytesPerPixel = 2
	f.decode = func(context.Context) (luma.Raster, error) {
		frame, err := gif.Decode(stream(r))
		first, err := f.read(frame, err)
		if err != nil {
			return first, err
		}
		return f.onCanvas(first, frame.Bounds().Min), nil
	}
	return f.measure(gif.DecodeConfig(whole(r)))
}

// onCanvas places an animation's first frame, which need not fill the picture.
func (f *File) onCanvas(frame luma.Raster, corner image.Point) luma.Raster {
	return frame.Window(image.Rectangle{Max: f.Size}.Sub(corner))
}
