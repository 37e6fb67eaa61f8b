package format

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io"

	"golang.org/x/image/tiff"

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
	tagSamples      tag = 277
	tagPlanar       tag = 284
	tagSubIFDs      tag = 330
	tagExtraSamples tag = 338
	tagSampleFormat tag = 339
	tagProfile      tag = 34675
	tagDNGVersion   tag = 50706
)

// Values of tagPhotometric.
const (
	photometricRGB       = 2
	photometricCMYK      = 5
	photometricMosaic    = 32803
	photometricLinearRaw = 34892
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
	variant := d.variant()
	if variant != "" {
		return unsupported("TIFF with %s", variant)
	}
	f.Size = image.Pt(d.number(tagWidth, 0), d.number(tagHeight, 0))
	f.Turn = luma.EXIFTurn(d.number(tagOrientation, 1))
	f.BytesPerPixel = float64((d.number(tagSamples, 1) + 1) * max(d.number(tagBits, 1)/8, 1))
	f.profile, _ = d.value(tagProfile)
	f.decode = func(context.Context) (luma.Raster, error) {
		img, err := tiff.Decode(whole(r))
		if variant, is := errors.AsType[tiff.UnsupportedError](err); is {
			err = unsupported("this kind of TIFF (%s)", string(variant))
		}
		return f.read(img, err)
	}
	return nil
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
	const oldJPEG, newJPEG = 6, 7
	compression := d.number(tagCompression, 1)
	photometric := d.number(tagPhotometric, 0)
	samples := d.number(tagSamples, 1)
	bits := d.number(tagBits, 1)
	fax := compression == 3 || compression == 4
	switch {
	case d.thumbnail():
		return "a thumbnail as its first page"
	case compression == oldJPEG || compression == newJPEG:
		return "JPEG compression"
	case d.number(tagSampleFormat, 1) != 1:
		return "floating-point or signed samples"
	case bits != 1 && bits != 8 && bits != 16:
		return fmt.Sprintf("%d-bit samples", bits)
	case samples > 1 && d.number(tagPlanar, 1) != 1:
		return "one plane for each channel (planar)"
	case photometric == photometricCMYK:
		return "CMYK colour"
	case photometric > photometricCMYK:
		return "YCbCr or Lab colour"
	case photometric != photometricRGB && samples > 1, samples > 4, samples == 4 && d.number(tagExtraSamples, 0) == 0:
		return "extra channels"
	case d.number(tagFillOrder, 1) != 1 && !fax:
		return "reversed bit order"
	}
	return ""
}
