package format

import (
	"bytes"
	"errors"
	"image"

	"peel/app/input/photo/colour"
)

// sequence is what an HEVC sequence parameter set says of its pictures. Many HEIC
// files state their range and matrix nowhere else, and the decoder does not tell.
type sequence struct {
	size       image.Point
	bits       int
	monochrome bool
	shiftX     uint
	shiftY     uint
	cicp       colour.CICP
}

// sequenceParameters finds the parameter set in an hvcC box, and unescapes it.
func sequenceParameters(configuration []byte) []byte {
	const fixedBytes, sequenceUnit = 22, 33
	f := &fields{data: configuration}
	f.take(fixedBytes)
	for range f.bits(8) {
		kind := f.bits(8) & 0x3f
		for range f.bits(16) {
			unit := f.take(f.bits(16))
			if kind == sequenceUnit {
				return bytes.ReplaceAll(unit, []byte{0, 0, 3}, []byte{0, 0})
			}
		}
	}
	return nil
}

// golomb reads an exponential-Golomb number.
func (f *fields) golomb() int {
	zeros := 0
	for !f.flag() && !f.short {
		zeros++
		f.short = zeros > 31
	}
	return 1<<zeros - 1 + f.bits(zeros)
}

func (f *fields) skipGolombs(n int) {
	for ; n > 0 && !f.short; n-- {
		f.golomb()
	}
}

// readSequence follows ITU-T H.265, 7.3.2.2.1.
func readSequence(it *item) (s sequence, err error) {
	f := &fields{data: sequenceParameters(find(it.properties, "hvcC"))}
	f.bits(16 + 4) // The unit's header and the video parameter set.
	extraLayers := f.bits(3)
	f.flag()
	f.skipProfiles(extraLayers)
	f.golomb()
	switch f.golomb() {
	case 0:
		s.monochrome = true
	case 1:
		s.shiftX, s.shiftY = 1, 1
	case 2:
		s.shiftX = 1
	default:
		f.flag() // Separate colour planes.
	}
	s.size = image.Pt(f.golomb(), f.golomb())
	if f.flag() { // The conformance window.
		s.size = s.size.Sub(image.Pt((f.golomb()+f.golomb())<<s.shiftX, (f.golomb()+f.golomb())<<s.shiftY))
	}
	s.bits = 8 + f.golomb()
	f.golomb() // Chroma's depth.
	f.skipCodingTools(extraLayers)
	s.cicp = f.usability()
	if f.short {
		return s, errors.New("its coding parameters cannot be read")
	}
	return s, nil
}

// skipProfiles passes profile_tier_level (7.3.3).
func (f *fields) skipProfiles(extraLayers int) {
	const profileBits, levelBits = 88, 8
	f.bits(profileBits + levelBits)
	if extraLayers > 0 {
		rest := 0
		for range extraLayers {
			rest += profileBits*f.bits(1) + levelBits*f.bits(1)
		}
		f.bits(2*(8-extraLayers) + rest)
	}
}

func (f *fields) skipCodingTools(extraLayers int) {
	orderBits := 4 + min(f.golomb(), 12)
	f.skipGolombs(3 * (1 + extraLayers*f.bits(1))) // Buffering.
	f.skipGolombs(6)                               // Block sizes.
	enabled := f.flag()
	if enabled && f.flag() {
		f.skipScalingLists()
	}
	f.bits(2)
	if f.flag() { // PCM.
		f.bits(8)
		f.skipGolombs(2)
		f.flag()
	}
	f.skipReferenceSets()
	if f.flag() { // Long-term reference pictures.
		f.bits(min(f.golomb(), 32) * (orderBits + 1))
	}
	f.bits(2)
}

// skipScalingLists passes scaling_list_data (7.3.4).
func (f *fields) skipScalingLists() {
	lists := [...]int{6, 6, 6, 2}
	for size, values := range [...]int{16, 64, 65, 65} {
		for range lists[size] {
			if f.flag() {
				f.skipGolombs(values)
			} else {
				f.golomb()
			}
		}
	}
}

// skipReferenceSets passes each st_ref_pic_set (7.3.7).
func (f *fields) skipReferenceSets() {
	pictures := 0
	for i := range min(f.golomb(), 64) {
		if i == 0 || !f.flag() {
			pictures = min(f.golomb()+f.golomb(), 32)
			for range pictures {
				f.golomb()
				f.flag()
			}
			continue
		}
		f.flag() // Predicted from the set before.
		f.golomb()
		kept := 0
		for range pictures + 1 {
			used := f.flag()
			if used || f.flag() {
				kept++
			}
		}
		pictures = kept
	}
}

// usability reads the colour from vui_parameters (E.2.1). The default is limited range.
func (f *fields) usability() colour.CICP {
	c := colour.CICP{Primaries: colour.Unspecified, Transfer: colour.Unspecified, Matrix: colour.Unspecified}
	if !f.flag() {
		return c
	}
	const explicitAspect = 255
	if f.flag() && f.bits(8) == explicitAspect {
		f.bits(32)
	}
	if f.flag() { // Overscan.
		f.flag()
	}
	if f.flag() {
		f.bits(3)
		c.FullRange = f.flag()
		if f.flag() {
			c.Primaries = f.bits(8)
			c.Transfer = f.bits(8)
			c.Matrix = f.bits(8)
		}
	}
	return c
}
