package format

import (
	"errors"
	"image"
	"io"
)

// item is an image, a tile or a piece of metadata in a HEIF file (ISO/IEC 23008-12).
type item struct {
	kind       string
	properties []box
	extents    []*io.SectionReader
	// links lists, by kind of reference, the items that this one refers to.
	links map[string][]*item
	// helpers lists the items that are auxiliary to this one, such as its alpha.
	helpers []*item
	// thumbnail is a small copy of the image, or nil.
	thumbnail *item
	// cut says that the file ends before the item does.
	cut bool
}

func (it *item) data() (data []byte, err error) {
	if it.cut {
		return nil, errCutShort
	}
	for _, extent := range it.extents {
		part, err := readAll(extent)
		if err != nil {
			return nil, err
		}
		data = append(data, part...)
	}
	return data, nil
}

func (it *item) size() image.Point {
	extent, _, _ := versioned(find(it.properties, "ispe"))
	return image.Pt(extent.bits(32), extent.bits(32))
}

type items map[int]*item

func (all items) get(id int) *item {
	if all[id] == nil {
		all[id] = &item{links: map[string][]*item{}}
	}
	return all[id]
}

// primaryItem returns the image that the file is meant to show.
func primaryItem(r *io.SectionReader) (*item, error) {
	body, err := topBox(r, "meta")
	if err != nil {
		return nil, err
	}
	meta, _, _ := versioned(body)
	boxes := meta.boxes()
	all := items{}
	all.readKinds(find(boxes, "iinf"))
	all.readLinks(find(boxes, "iref"))
	all.readProperties(find(boxes, "iprp"))
	if err := all.readLocations(find(boxes, "iloc"), r, inMemory(find(boxes, "idat"))); err != nil {
		return nil, err
	}
	f, version, _ := versioned(find(boxes, "pitm"))
	primary := all.get(f.narrowOrWide(version > 0))
	if primary.kind == "" {
		return nil, errors.New("it names no primary image")
	}
	return primary, nil
}

func (all items) readKinds(body []byte) {
	list, version, _ := versioned(body)
	list.narrowOrWide(version > 0) // The count.
	for _, entry := range list.boxes() {
		f, version, _ := versioned(entry.body)
		it := all.get(f.narrowOrWide(version > 2))
		f.bits(16) // Protection.
		it.kind = string(f.take(4))
	}
}

func (all items) readLinks(body []byte) {
	list, version, _ := versioned(body)
	for _, link := range list.boxes() {
		f := &fields{data: link.body}
		from := all.get(f.narrowOrWide(version > 0))
		for n := f.bits(16); n > 0 && !f.short; n-- {
			to := all.get(f.narrowOrWide(version > 0))
			from.links[link.kind] = append(from.links[link.kind], to)
			switch link.kind {
			case "auxl":
				to.helpers = append(to.helpers, from)
			case "thmb":
				to.thumbnail = from
			}
		}
	}
}

func (all items) readProperties(body []byte) {
	boxes := (&fields{data: body}).boxes()
	properties := (&fields{data: find(boxes, "ipco")}).boxes()
	for _, b := range boxes {
		if b.kind != "ipma" {
			continue
		}
		f, version, flags := versioned(b.body)
		for n := f.bits(32); n > 0 && !f.short; n-- {
			it := all.get(f.narrowOrWide(version > 0))
			for range f.bits(8) {
				f.flag() // Essential.
				index := f.bits(7 + 8*(flags&1))
				if index >= 1 && index <= len(properties) {
					it.properties = append(it.properties, properties[index-1])
				}
			}
		}
	}
}

func (all items) readLocations(body []byte, file, inline *io.SectionReader) error {
	f, version, _ := versioned(body)
	offsetBits := 8 * f.bits(4)
	lengthBits := 8 * f.bits(4)
	baseBits := 8 * f.bits(4)
	indexBits := 8 * f.bits(4) * min(version, 1)
	for n := f.narrowOrWide(version > 1); n > 0 && !f.short; n-- {
		it := all.get(f.narrowOrWide(version > 1))
		source := file
		if version > 0 && f.bits(16)&0xf == 1 {
			source = inline
		}
		f.bits(16) // The data reference.
		base := f.bits(baseBits)
		for extents := f.bits(16); extents > 0 && !f.short; extents-- {
			f.bits(indexBits)
			offset := int64(base + f.bits(offsetBits))
			length := int64(f.bits(lengthBits))
			if length == 0 { // To the end.
				length = source.Size() - offset
				extents = 1
			}
			it.cut = it.cut || offset < 0 || length <= 0 || length > source.Size()-offset
			it.extents = append(it.extents, io.NewSectionReader(source, offset, length))
		}
	}
	if f.short {
		return errors.New("its list of contents is incomplete")
	}
	return nil
}
