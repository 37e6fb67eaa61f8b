package photo

import (
	"context"
	"runtime/debug"

	"golang.org/x/sync/semaphore"
)

const (
	// decodingBytes bounds the decoded images in memory at once. A larger image is decoded alone.
	decodingBytes = 256 << 20
	// smallBytes is the size of an image that need not queue behind large ones.
	smallBytes = 4 << 20
	// hugeBytes is the size of an image that is worth a garbage collection.
	hugeBytes = 100 << 20
)

var decoding = semaphore.NewWeighted(decodingBytes)

// reserve waits until there is room for a decoded image.
func reserve(ctx context.Context, bytes int64) (release func(), err error) {
	if bytes <= smallBytes {
		return func() {}, nil
	}
	bytes = min(bytes, decodingBytes)
	if err := decoding.Acquire(ctx, bytes); err != nil {
		return nil, err
	}
	return func() {
		if bytes > hugeBytes {
			// Left to itself, the collector would let the next image pile on top of this one.
			debug.FreeOSMemory()
		}
		decoding.Release(bytes)
	}, nil
}
