package photo

import (
	"context"
	"errors"
	"fmt"

	"peel/app/input"
	"peel/app/input/photo/format"
)

// Expand returns the photos that a path stands for: itself, the images of a stack,
// or those that input.List finds in a folder. With an error it still returns the
// photos that it found.
func Expand(ctx context.Context, path string) ([]input.Ref, error) {
	ref := input.Ref(path)
	if input.Classify(ref) != input.Folder {
		images, _ := imagesOf(ctx, ref)
		return images, nil
	}
	files, err := input.List(ctx, ref, input.Photo)
	var found []input.Ref
	for _, file := range files {
		images, onlyData := imagesOf(ctx, file)
		if !onlyData {
			found = append(found, images...)
		}
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if found == nil && err == nil {
		return nil, fmt.Errorf("%s: there are no photos in this folder", path)
	}
	return found, err
}

// imagesOf returns the images of a stack, or else the file alone, whose faults are for Load
// to report. MATLAB and NPZ files hold all kinds of results, so it says if one has no picture.
func imagesOf(ctx context.Context, ref input.Ref) (images []input.Ref, onlyData bool) {
	alone := []input.Ref{ref}
	if ref.Builtin() || ref.File() != ref {
		return alone, false
	}
	source, err := open(ctx, ref)
	if err != nil {
		return alone, false
	}
	defer source.Close()
	kind, _ := input.Identify(source)
	mixed := kind == input.MATLAB || kind == input.NPZ
	if !mixed && kind != input.NPY && kind != input.TIFF {
		return alone, false
	}
	file, err := format.Open(source.SectionReader, ref, format.Guess)
	if err != nil {
		return alone, mixed && errors.Is(err, format.ErrNoImage)
	}
	onlyData = mixed && !format.PictureSized(file.Size)
	if file.Count == 1 {
		return alone, onlyData
	}
	for i := range file.Count {
		images = append(images, ref.Image(i+1))
	}
	return images, onlyData
}
