// Package export writes figures, data and reports to files. Nothing that it
// writes holds a photo's metadata or the name of a folder.
package export

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/natefinch/atomic"
)

// Guard lists the user's input files, which no export may replace.
type Guard []string

// Check fails if path is one of the inputs, under any name.
func (g Guard) Check(path string) error {
	target, err := os.Stat(path)
	if err != nil {
		return nil //nolint:nilerr // A file that cannot be found is no input.
	}
	for _, input := range g {
		info, err := os.Stat(input)
		if err == nil && os.SameFile(info, target) {
			return fmt.Errorf("cannot write %s: it is one of the inputs", path)
		}
	}
	return nil
}

// Save writes a file whole or not at all.
func (g Guard) Save(path string, encode func(io.Writer) error) error {
	if err := g.Check(path); err != nil {
		return err
	}
	var content bytes.Buffer
	if err := encode(&content); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	_, missing := os.Stat(path)
	if err := atomic.WriteFile(path, &content); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	if errors.Is(missing, fs.ErrNotExist) {
		// The temporary file was private. Some file systems have no modes, and the content is safe.
		_ = os.Chmod(path, 0o644)
	}
	return nil
}

// Bytes returns an encoder of content that is already made.
func Bytes(content func() ([]byte, error)) func(io.Writer) error {
	return func(w io.Writer) error {
		data, err := content()
		if err == nil {
			_, err = w.Write(data)
		}
		return err
	}
}
