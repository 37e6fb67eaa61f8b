package input

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
)

// Reader is an open input. Its reads fail once its context ends, which stops a decoder midway.
type Reader struct {
	*io.SectionReader
	file File
}

// Open opens a user's file. Its errors give the cause, and leave the name to the caller.
func Open(ctx context.Context, ref Ref) (*Reader, error) {
	// Look before opening: to open a pipe would wait for its writer.
	info, err := Files.Stat(string(ref))
	switch {
	case err != nil && FromBrowser(string(ref)):
		return nil, ErrFromBrowser
	case err != nil:
		return nil, cause(err)
	case info.IsDir():
		return nil, errors.New("it is a folder, not a file")
	case !info.Mode().IsRegular():
		return nil, errors.New("it is a pipe or a device, not a file; save it to a file first")
	}
	file, err := Files.Open(string(ref))
	if err != nil {
		return nil, cause(err)
	}
	reader := NewReader(ctx, file, info.Size())
	reader.file = file
	return reader, nil
}

// NewReader returns a Reader of data that is already at hand, such as a built-in input.
func NewReader(ctx context.Context, data io.ReaderAt, size int64) *Reader {
	source := cancellable{ctx: ctx, data: data}
	return &Reader{SectionReader: io.NewSectionReader(source, 0, size)}
}

// Close releases the file.
func (r *Reader) Close() {
	if r.file != nil {
		_ = r.file.Close() // Nothing was written.
	}
}

type cancellable struct {
	ctx  context.Context
	data io.ReaderAt
}

func (c cancellable) ReadAt(p []byte, offset int64) (int, error) {
	if err := c.ctx.Err(); err != nil {
		return 0, err
	}
	return c.data.ReadAt(p, offset)
}

// cause strips a file error of its path, which the caller adds.
func cause(err error) error {
	if failure, is := errors.AsType[*fs.PathError](err); is {
		return fmt.Errorf("it cannot be read: %w", failure.Err)
	}
	return err
}
