package photo

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"peel/app/input"
	"peel/assets"
)

const maxFileBytes = 1 << 30

// source is an open file whose reads fail once the context ends, which stops a decoder midway.
type source struct {
	ctx  context.Context
	file fs.File
	size int64
}

func open(ctx context.Context, ref input.Ref) (*source, error) {
	if ref.Builtin() {
		return openBuiltin(ctx, ref)
	}
	// Look before opening: to open a pipe would wait for its writer.
	info, err := os.Stat(string(ref))
	switch {
	case err != nil && FromBrowser(string(ref)):
		return nil, ErrFromBrowser
	case err != nil:
		return nil, cause(err)
	case info.IsDir():
		return nil, errors.New("it is a folder, not a photo")
	case !info.Mode().IsRegular():
		return nil, errors.New("it is a pipe or a device, not a file; save the image to a file first")
	case info.Size() > maxFileBytes:
		return nil, fmt.Errorf(
			"it is too large: the file has %.2f GB, and the limit is 1 GB", float64(info.Size())/maxFileBytes,
		)
	}
	file, err := os.Open(string(ref))
	if err != nil {
		return nil, cause(err)
	}
	return &source{ctx, file, info.Size()}, nil
}

func openBuiltin(ctx context.Context, ref input.Ref) (*source, error) {
	file, err := assets.Photos.Open("photos/" + ref.Name() + ".png")
	if err != nil {
		var names []string
		for _, builtin := range Builtins() {
			names = append(names, builtin.Name())
		}
		return nil, fmt.Errorf("there is no such built-in photo; they are %s", strings.Join(names, ", "))
	}
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	return &source{ctx, file, info.Size()}, nil
}

// cause strips a file error of its path, which the caller adds.
func cause(err error) error {
	if failure, is := errors.AsType[*fs.PathError](err); is {
		return fmt.Errorf("it cannot be read: %w", failure.Err)
	}
	return err
}

func (s *source) reader() *io.SectionReader { return io.NewSectionReader(s, 0, s.size) }

func (s *source) ReadAt(p []byte, offset int64) (int, error) {
	if err := s.ctx.Err(); err != nil {
		return 0, err
	}
	return s.file.(io.ReaderAt).ReadAt(p, offset) // Both kinds of file are.
}

func (s *source) close() { _ = s.file.Close() } // Nothing was written.
