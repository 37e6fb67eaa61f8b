package photo

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"peel/app/input"
	"peel/assets"
)

const maxFileBytes = 1 << 30

func open(ctx context.Context, ref input.Ref) (*input.Reader, error) {
	if ref.Builtin() {
		return openBuiltin(ctx, ref)
	}
	file, err := input.Open(ctx, ref)
	if err != nil {
		return nil, err
	}
	if file.Size() > maxFileBytes {
		file.Close()
		gigabytes := float64(file.Size()) / maxFileBytes
		return nil, fmt.Errorf("it is too large: the file has %.2f GB, and the limit is 1 GB", gigabytes)
	}
	return file, nil
}

func openBuiltin(ctx context.Context, ref input.Ref) (*input.Reader, error) {
	folder := "photos/"
	if slices.Contains(Textures, ref) {
		folder = "textures/"
	}
	file, err := assets.Photos.Open(folder + ref.Name() + ".png")
	if err != nil {
		var names []string
		for _, builtin := range append(Builtins(), Textures...) {
			names = append(names, builtin.Name())
		}
		return nil, fmt.Errorf("there is no such built-in photo; they are %s", strings.Join(names, ", "))
	}
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	return input.NewReader(ctx, file.(io.ReaderAt), info.Size()), nil // Every embedded file is one.
}
