package photo

import (
	"context"
	"fmt"

	"peel/app/input"
)

// Expand returns the photos that a path stands for: itself, or those that
// input.List finds in a folder. With an error it still returns the photos that it found.
func Expand(ctx context.Context, path string) ([]input.Ref, error) {
	ref := input.Ref(path)
	if input.Classify(ref) != input.Folder {
		return []input.Ref{ref}, nil
	}
	found, err := input.List(ctx, ref, input.Photo)
	if found == nil && err == nil {
		return nil, fmt.Errorf("%s: there are no photos in this folder", path)
	}
	return found, err
}
