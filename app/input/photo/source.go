package photo

import (
	"bytes"
	"context"
	"fmt"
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
	known := append(Builtins(), Textures...)
	if !slices.Contains(known, ref) {
		var names []string
		for _, builtin := range known {
			names = append(names, builtin.Name())
		}
		return nil, fmt.Errorf("there is no such built-in photo; they are %s", strings.Join(names, ", "))
	}
	content, err := assets.Read(folder + ref.Name() + ".png")
	if err != nil {
		return nil, err
	}
	return input.NewReader(ctx, bytes.NewReader(content), int64(len(content))), nil
}
