package web

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"slices"

	"peel/app/lesson"
)

// fetchOwn returns one of the files that are published with the page.
func fetchOwn(name string) ([]byte, error) {
	blob, err := fetch(name)
	if err != nil {
		return nil, fmt.Errorf("%s could not be fetched from this site: %w", name, err)
	}
	return readBlob(blob, 0, sizeOf(blob))
}

// fetchingTogether returns fetchOwn for a set that is often read whole, and in turn. When a second of its
// files is wanted, all are asked for, or each would wait for the network on its own.
func fetchingTogether(set []string) func(name string) ([]byte, error) {
	first := ""
	return func(name string) ([]byte, error) {
		switch {
		case name == first || !slices.Contains(set, name):
		case first == "":
			first = name
		default:
			for _, other := range append([]string{name}, set...) {
				host.Call("fetch", other) // The worker keeps the answer.
			}
			set = nil
		}
		return fetchOwn(name)
	}
}

func thumbnailName(in lesson.Input) string { return "thumbnails/" + in.Name() + ".png" }

// newThumbnails returns a reader of the built-in photos' ready-made thumbnails.
func newThumbnails() func(lesson.Input) (*image.RGBA, error) {
	var names []string
	for _, in := range lesson.BuiltinSet() {
		names = append(names, thumbnailName(in))
	}
	read := fetchingTogether(names)
	return func(in lesson.Input) (*image.RGBA, error) {
		content, err := read(thumbnailName(in))
		if err != nil {
			return nil, err
		}
		decoded, err := png.Decode(bytes.NewReader(content))
		if err != nil {
			return nil, err
		}
		thumbnail := image.NewRGBA(decoded.Bounds())
		draw.Draw(thumbnail, thumbnail.Rect, decoded, image.Point{}, draw.Src)
		return thumbnail, nil
	}
}
