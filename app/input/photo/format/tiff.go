package format

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io"

	"github.com/hhrutter/tiff" // Unlike x/image/tiff, it reads JPEG strips, CMYK and later pages.

	"peel/app/input/photo/luma"
)

// Tags of TIFF 6.0 and DNG.
const (
	tagSubfileType  tag = 254
	tagWidth        tag = 256
	tagHeight       tag = 257
	tagBits         tag = 258
	tagCompression  tag = 259
	tagPhotometric  tag = 262
	tagFillOrder    tag = 266
	tagStripOffsets tag = 273
	tagSamples      tag = 277
	tagRowsPerStrip tag = 278
	tagPlanar       tag = 284
	tagFaxOptions   tag = 292
	tagPredictor    tag = 317
	tagTileWidth    tag = 322
	tagTileHeight   tag = 323
	tagTileOffsets  tag = 324
	tagSubIFDs      tag = 330
	tagExtraSamples tag = 338
	tagSampleFormat tag = 339
	tagProfile      tag = 34675
	tagDNGVersion   tag = 50706
)

// Values of tagPhotometric.
const (
	photometricBlackIsZero = 1
	photometricRGB         = 2
	photometricCMYK        = 5
	photometricYCbCr       = 6
	photometricMosaic      = 32803
	photometricLinearRaw   = 34892
)

// Bits of tagFaxOptions.
const (
	faxTwoDimensional = 1
	faxFillBits       = 4
)

func openTIFF(f *File, r *io.SectionReader) error {
	f.Format = "tiff"
	d, err := firstDirectory(r)
	if err != nil {
		return err
	}
	if d.raw() {
		return errRaw
	}
	if d, err = f.choosePage(d); err != nil {
		return err
	}
	variant := d.variant()
	if variant != "" {
		return unsupported("TIFF with %s", variant)
	}
	f.Size = d.size()
	f.Turn = luma.EXIFTurn(d.number(tagOrientation, 1))
	if kind, ok := d.numberType(); ok {
		return f.useNumbers(d, kind)
	}
	f.BytesPerPixel = float64((d.number(tagSamples, 1) + 1) * max(d.number(tagBits, 1)/8, 1))
	f.profile, _ = d.value(tagProfile)
	f.decode = func(context.Context) (luma.Raster, error) { return f.read(d.decode()) }
	return nil
}

func (d directory) decode() (image.Image, error) {
	img, err := tiff.DecodeAt(whole(d.r), d.start)
	if variant, is := errors.AsType[tiff.UnsupportedError](err); is {
		return nil, unsupported("this kind of TIFF (%s)", string(variant))
	}
	if err != nil && d.fax() && d.number(tagFaxOptions, 0)&faxFillBits != 0 {
		return nil, unsupported("TIFF with Group 3 fax compression and fill bits")
	}
	// The decoder takes a fax's white runs for white, but they are only runs of zeros.
	page, isGrey := img.(*image.Gray)
	if isGrey && d.fax() && d.number(tagPhotometric, 0) == photometricBlackIsZero {
		for i, level := range page.Pix {
			page.Pix[i] = ^level
		}
	}
	return img, err
}

// choosePage returns the wanted page, and counts the pages as far as it has to.
// Thumbnails, masks and reduced copies of the first page are not counted.
func (f *File) choosePage(first directory) (chosen directory, err error) {
	chosen = first
	seen := map[int64]bool{first.start: true}
	for d := first; d.next != 0 && !seen[d.next] && (f.number == 0 || f.Count <= f.number); {
		if len(seen) == maxImages {
			return chosen, errTooManyImages
		}
		seen[d.next] = true
		if d, err = d.at(d.next); err != nil {
			f.notef("it is cut short or damaged after page %d", f.Count)
			break
		}
		const reducedOrMask = 0b101
		if d.number(tagSubfileType, 0)&reducedOrMask != 0 || reducedCopy(d.size(), first.size()) {
			continue
		}
		f.Count++
		if f.Count == f.number {
			chosen = d
		}
	}
	return chosen, nil
}

// reducedCopy reports whether a page has the shape of the full one, at half its size or less.
func reducedCopy(page, full image.Point) bool {
	height := page.X * full.Y / max(full.X, 1)
	return 2*page.X <= full.X+1 && max(height-page.Y, page.Y-height) <= 1
}

func (d directory) size() image.Point { return image.Pt(d.number(tagWidth, 0), d.number(tagHeight, 0)) }

// fax reports whether the page is coded in one of the three CCITT ways.
func (d directory) fax() bool {
	compression := d.number(tagCompression, 1)
	return compression >= 2 && compression <= 4
}

func (d directory) thumbnail() bool { return d.number(tagSubfileType, 0)&1 != 0 }

func (d directory) sensorData() bool {
	photometric := d.number(tagPhotometric, 0)
	return photometric == photometricMosaic || photometric == photometricLinearRaw
}

// raw recognises camera raw files. Most have a thumbnail in the first directory
// and the sensor's data in one below it.
func (d directory) raw() bool {
	if d.has(tagDNGVersion) || d.sensorData() {
		return true
	}
	if !d.has(tagSubIFDs) {
		return false
	}
	below, _ := d.at(int64(d.number(tagSubIFDs, 0))) // A damaged directory has no telling tags.
	return d.thumbnail() || !d.has(tagWidth) || below.sensorData()
}

// variant names a feature that the decoder would misread, or refuse without naming it.
func (d directory) variant() string {
	const oldJPEG = 6
	photometric := d.number(tagPhotometric, 0)
	samples := d.number(tagSamples, 1)
	bits := d.number(tagBits, 1)
	_, isArray := d.numberType()
	switch {
	case d.thumbnail():
		return "a thumbnail as its first page"
	case d.number(tagCompression, 1) == oldJPEG:
		return "the obsolete kind of JPEG compression"
	case d.fax() && d.number(tagFaxOptions, 0)&faxTwoDimensional != 0:
		return "two-dimensional Group 3 fax compression"
	case samples > 1 && d.number(tagPlanar, 1) != 1:
		return "one plane for each channel (planar)"
	case d.number(tagFillOrder, 1) != 1 && !d.fax():
		return "reversed bit order"
	case isArray:
	case d.number(tagSampleFormat, 1) != 1:
		return fmt.Sprintf("%d-bit floating-point, signed or complex samples", bits)
	case bits != 1 && bits != 8 && bits != 16:
		return fmt.Sprintf("%d-bit samples", bits)
	case photometric > photometricYCbCr:
		return "Lab colour"
	case photometric == photometricCMYK && samples == 4, photometric == photometricYCbCr:
	case photometric != photometricRGB && samples > 1, samples > 4, samples == 4 && d.number(tagExtraSamples, 0) == 0:
		return "extra channels"
	}
	return ""
}
