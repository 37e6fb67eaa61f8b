package main

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/image/draw"

	"peel/assets"
)

// jpegs returns the user's photos if there are any. Otherwise it makes count
// mosaics of the built-in photos, each enlarged zoom times.
func (b *bench) jpegs(count int, size image.Point, zoom int) (paths []string, err error) {
	if b.photos != "" {
		return jpegsIn(b.photos)
	}
	tiles, err := builtinPhotos()
	if err != nil {
		return nil, err
	}
	for i := range count {
		var file bytes.Buffer
		first := i % len(tiles)
		picture := mosaic(size, zoom, slices.Concat(tiles[first:], tiles[:first]))
		if err := jpeg.Encode(&file, picture, &jpeg.Options{Quality: 95}); err != nil {
			return nil, err
		}
		paths = append(paths, filepath.Join(b.scratch, fmt.Sprintf("mosaic-%d-%d.jpg", size.X, i)))
		if err := os.WriteFile(paths[i], file.Bytes(), 0o644); err != nil {
			return nil, err
		}
	}
	return paths, nil
}

func jpegsIn(folder string) (paths []string, err error) {
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		extension := strings.ToLower(filepath.Ext(entry.Name()))
		if extension == ".jpg" || extension == ".jpeg" {
			paths = append(paths, filepath.Join(folder, entry.Name()))
		}
	}
	if err == nil && paths == nil {
		err = fmt.Errorf("%s holds no JPEG files", folder)
	}
	return paths, err
}

func builtinPhotos() (photos []image.Image, err error) {
	for _, name := range assets.Photos() {
		data, err := assets.Read(name)
		if err != nil {
			return nil, err
		}
		photo, err := png.Decode(bytes.NewReader(data))
		if err != nil {
			return nil, err
		}
		photos = append(photos, photo)
	}
	return photos, err
}

func mosaic(size image.Point, zoom int, tiles []image.Image) image.Image {
	picture, side, next := image.NewRGBA(image.Rectangle{Max: size}), 512*zoom, 0
	for y := 0; y < size.Y; y += side {
		for x := 0; x < size.X; x += side {
			tile := tiles[next%len(tiles)]
			draw.ApproxBiLinear.Scale(picture, image.Rect(x, y, x+side, y+side), tile, tile.Bounds(), draw.Src, nil)
			next++
		}
	}
	return picture
}
