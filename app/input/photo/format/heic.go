package format

import (
	"context"
	"errors"
	"image"

	"peel/app/input/photo/colour"
	"peel/app/input/photo/luma"
	"peel/models/numeric/parallel"
)

// The heic library is given one tile at a time, each wrapped as a file of its own.
// So every brand opens, tiles decode on all cores and can be cancelled, and the
// planes come back as coded, to be read at their true range and matrix.

// reading says what to make of a tile's planes.
type reading struct {
	cicp  colour.CICP
	space colour.Space
	// lumaOnly ignores any chroma.
	lumaOnly bool
}

func (f *File) decodeHEIC(ctx context.Context, primary *item, cicp colour.CICP) (luma.Raster, error) {
	pixels, err := f.decodeItem(ctx, primary, reading{cicp: cicp, space: f.colours(false)})
	mask := primary.alpha()
	if err != nil || mask == nil {
		return pixels, err
	}
	if primary.links["prem"] != nil || mask.size() != primary.size() {
		return pixels, unsupported("HEIC with premultiplied or scaled transparency")
	}
	alpha, err := f.decodeItem(ctx, mask, reading{
		cicp:     colour.CICP{Matrix: colour.Unspecified, FullRange: true},
		space:    colour.Linear(),
		lumaOnly: true,
	})
	pixels.Alpha = alpha.Luminance
	return pixels, err
}

// decodeItem decodes an image or a grid of them.
func (f *File) decodeItem(ctx context.Context, it *item, how reading) (luma.Raster, error) {
	tiles := it.tiles()
	columns := 1
	if it.kind == "grid" {
		layout, err := it.data()
		if err != nil || len(layout) < 4 {
			return luma.Raster{}, errCutShort
		}
		columns = int(layout[3]) + 1
	}
	size := it.size()
	tileSize := tiles[0].size()
	rows := len(tiles) / columns
	covers := func(count, each, whole int) bool { return (count-1)*each < whole && whole <= count*each }
	const largestSpare = 4096
	if rows*columns != len(tiles) || !covers(columns, tileSize.X, size.X) || !covers(rows, tileSize.Y, size.Y) ||
		max(tileSize.X-size.X, tileSize.Y-size.Y) > largestSpare {
		return luma.Raster{}, errors.New("its tiles do not make up the picture")
	}
	decoded := make([]luma.Raster, len(tiles))
	err := parallel.Try(len(tiles), func(i int) (err error) {
		if err := ctx.Err(); err != nil {
			return err
		}
		decoded[i], err = decodeTile(tiles[i], tileSize, how)
		return err
	})
	if err != nil {
		return luma.Raster{}, err
	}
	return luma.Mosaic(decoded, columns).Window(image.Rectangle{Max: size}), nil
}

func decodeTile(tile *item, size image.Point, how reading) (luma.Raster, error) {
	s, err := readSequence(tile)
	if err != nil {
		return luma.Raster{}, err
	}
	spare := s.size.Sub(size)
	if !spare.In(image.Rect(0, 0, smallestPlane+1, smallestPlane+1)) {
		return luma.Raster{}, errors.New("its coded picture has the wrong size")
	}
	data, err := tile.data()
	if err != nil {
		return luma.Raster{}, err
	}
	grey := how.lumaOnly || s.monochrome
	coding := luma.Coding{Limited: !how.cicp.FullRange, GBR: grey || how.cicp.Matrix == 0}
	coding.Red, coding.Blue, err = how.cicp.Luma()
	if err != nil && !coding.GBR {
		return luma.Raster{}, unsupported("HEIC with %v", err)
	}
	p, err := decodePlanes(find(tile.properties, "hvcC"), data, s, coding)
	if err != nil {
		return luma.Raster{}, err
	}
	p.W, p.H = size.X, size.Y
	if grey {
		p.Cb = p.Y
		p.Cr = p.Y
		p.CStride = p.YStride
		p.ShiftX = 0
		p.ShiftY = 0
	}
	return p.Raster(coding, how.space), nil
}
