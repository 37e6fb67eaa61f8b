package sound

import (
	"context"
	"fmt"

	"peel/app/input"
)

// Expand returns the sounds that a path stands for: itself, or those that
// input.List finds in a folder. With an error it still returns the sounds that it found.
func Expand(ctx context.Context, path string) ([]input.Ref, error) {
	ref := input.Ref(path)
	if input.Classify(ref) != input.Folder {
		return []input.Ref{ref}, nil
	}
	found, err := input.List(ctx, ref, input.Sound)
	if found == nil && err == nil {
		return nil, fmt.Errorf("%s: there are no sounds in this folder", path)
	}
	return found, err
}
