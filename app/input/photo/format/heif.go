package format

import (
	"cmp"
	"context"
	"errors"
	"image"
	"io"
	"math"
	"slices"
	"strings"

	"peel/app/input"
	"peel/app/input/photo/colour"
	"peel/app/input/photo/luma"
)

// openHEIF reads HEIC and AVIF, which share their container. The crop and the turn
// are the container's; EXIF only repeats them, and is not applied again.
func openHEIF(f *File, r *io.SectionReader) error {
	f.Format = "heif"
	primary, err := primaryItem(r)
	if errors.Is(err, errNoBox) {
		return unsupported("a HEIF sequence with no still image")
	}
	if err != nil {
		return err
	}
	return f.useItem(r, primary)
}

// OpenThumbnail is Open for the small copy that a phone keeps in a HEIC file, whose picture is slow to decode.
// It refuses a file that is cut short.
func OpenThumbnail(r *io.SectionReader) (*File, error) {
	const largestSide = 1024
	kind, _ := input.Identify(r)
	if kind != input.HEIF {
		return nil, errNoThumbnail
	}
	primary, err := primaryItem(r)
	if err != nil {
		return nil, err
	}
	if primary.incomplete() {
		return nil, errCutShort
	}
	small := primary.thumbnail
	if small == nil || small.kind != "hvc1" || !small.size().In(image.Rect(1, 1, largestSide+1, largestSide+1)) {
		return nil, errNoThumbnail
	}
	f := &File{Count: 1, space: colour.SRGB()}
	return f, f.useItem(r, small)
}

// ErrDecode is all that the HEIC and AVIF libraries say of a failure.
var ErrDecode = errors.New("decode failed")

const errNoThumbnail refusal = "it holds no thumbnail"

func (f *File) useItem(r *io.SectionReader, primary *item) error {
	coded := primary.tiles()[0]
	f.Size = primary.size()
	var cicp *colour.CICP
	f.profile, cicp = statedColour(slices.Concat(coded.properties, primary.properties))
	var decode func(context.Context) (luma.Raster, error)
	switch coded.kind {
	case "av01":
		f.Format = "avif"
		f.BytesPerPixel = 16
		decode = func(context.Context) (luma.Raster, error) { return f.decodeAVIF(r, primary) }
	case "hvc1":
		f.Format = "heic"
		f.BytesPerPixel = 4
		sequence, err := readSequence(coded)
		if err != nil {
			return err
		}
		cicp = cmp.Or(cicp, &sequence.cicp)
		if sequence.bits > 8 {
			f.notef("its %d bits were read as 8, which is all that the HEIC decoder gives", sequence.bits)
		}
		decode = func(ctx context.Context) (luma.Raster, error) { return f.decodeHEIC(ctx, primary, *cicp) }
	default:
		return unsupported("HEIF with an image of type %q", coded.kind)
	}
	view := f.useTransforms(primary.properties)
	f.decode = func(ctx context.Context) (luma.Raster, error) {
		pixels, err := decode(ctx)
		if err == nil && (view.Empty() || !view.In(image.Rect(0, 0, pixels.W, pixels.H))) {
			err = errors.New("its picture is smaller than it says")
		}
		if err != nil {
			return pixels, err
		}
		return pixels.Window(view), nil
	}
	if cicp == nil || f.profile != nil {
		return nil
	}
	return f.useCICP(*cicp)
}

// tiles returns the tiles of a grid, or else the item alone.
func (it *item) tiles() []*item {
	tiles := it.links["dimg"]
	if it.kind == "grid" && tiles != nil {
		return tiles
	}
	return []*item{it}
}

// incomplete reports whether the file ends before one of the item's tiles does.
func (it *item) incomplete() bool {
	return slices.ContainsFunc(it.tiles(), func(tile *item) bool { return tile.cut })
}

// statedColour returns the last profile and the last code points among the properties.
func statedColour(properties []box) (profile []byte, cicp *colour.CICP) {
	for _, property := range properties {
		if property.kind != "colr" {
			continue
		}
		f := &fields{data: property.body}
		kind := string(f.take(4))
		switch kind {
		case "prof", "rICC":
			profile = f.rest()
		case "nclx":
			cicp = &colour.CICP{Primaries: f.bits(16), Transfer: f.bits(16), Matrix: f.bits(16), FullRange: f.flag()}
		}
	}
	return profile, cicp
}

// useTransforms sets the turn, and returns the part of the stored pixels to show.
func (f *File) useTransforms(properties []box) image.Rectangle {
	view := image.Rectangle{Max: f.Size}
	for _, property := range properties {
		body := &fields{data: property.body}
		switch property.kind {
		case "irot": // Quarter turns anticlockwise.
			f.Turn = f.Turn.Then(luma.EXIFTurn([]int{1, 8, 3, 6}[body.bits(8)&3]))
		case "imir":
			leftRight := body.bits(8)&1 == 1
			f.Turn = f.Turn.Then(luma.Turn{FlipX: leftRight, FlipY: !leftRight})
		case "clap":
			view = f.aperture(body)
		}
	}
	return view
}

// aperture reads a crop, given as a size and its offset from the centre after the turns so far.
func (f *File) aperture(body *fields) image.Rectangle {
	fraction := func() float64 { return float64(int32(body.bits(32))) / float64(max(body.bits(32), 1)) }
	w := fraction()
	h := fraction()
	dx := fraction()
	dy := fraction()
	if f.Turn.FlipX {
		dx = -dx
	}
	if f.Turn.FlipY {
		dy = -dy
	}
	if f.Turn.Transpose {
		w, h, dx, dy = h, w, dy, dx
	}
	corner := image.Pt(int((float64(f.Size.X)-w)/2+dx), int((float64(f.Size.Y)-h)/2+dy))
	return image.Rect(0, 0, int(math.Round(w)), int(math.Round(h))).Add(corner)
}

func (f *File) decodeAVIF(r *io.SectionReader, primary *item) (luma.Raster, error) {
	if primary.incomplete() {
		return luma.Raster{}, errCutShort
	}
	img, err := DecodeAVIF(whole(r))
	if err == nil && primary.alpha() == nil {
		// When the AV1 data fail, the library reports nothing and returns transparent pixels.
		middle := img.Bounds().Size().Div(2)
		_, _, _, alpha := img.At(middle.X, middle.Y).RGBA()
		if alpha == 0 {
			err = ErrDecode
		}
	}
	return f.read(img, err)
}

// alpha returns the item that holds this one's opacity, or nil.
func (it *item) alpha() *item {
	for _, helper := range it.helpers {
		f, _, _ := versioned(find(helper.properties, "auxC"))
		role, _, _ := strings.Cut(string(f.rest()), "\x00")
		if role == "urn:mpeg:hevc:2015:auxid:1" || role == "urn:mpeg:mpegB:cicp:systems:auxiliary:alpha" {
			return helper
		}
	}
	return nil
}
