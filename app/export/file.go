// Package export writes figures, data and reports to files. Nothing that it
// writes holds a photo's metadata or its path.
package export

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// WriteFile is the seam through which every saved file leaves. A shell that has no disk
// replaces it before it starts any work.
var WriteFile = replace

// Save writes a file whole or not at all, as an editor does: through a symbolic
// link, never over a read-only file, and with the mode that the file has or the umask gives.
func (g Guard) Save(path string, encode func(io.Writer) error) error {
	if err := g.Check(path); err != nil {
		return err
	}
	var content bytes.Buffer
	err := encode(&content)
	if err == nil {
		err = WriteFile(path, content.Bytes())
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok && failure.Op != "read" {
		err = failure.Err // Its path may be the temporary file's.
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}

func replace(path string, content []byte) error {
	path, err := linkTarget(path)
	if err != nil {
		return err
	}
	old, err := writable(path)
	if err != nil {
		return err
	}
	folder, _ := filepath.Split(path)
	temporary := folder + ".peel-" + rand.Text()
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if old != nil {
		_ = file.Chmod(old.Mode().Perm()) // Some file systems have no modes.
	}
	_, err = file.Write(content)
	err = errors.Join(err, file.Sync(), file.Close())
	if err == nil {
		err = atomic.ReplaceFile(temporary, path)
	}
	if err != nil {
		_ = os.Remove(temporary) // The first error is the one to tell.
	}
	return err
}

// linkTarget follows symbolic links, to a file that need not exist yet.
func linkTarget(path string) (string, error) {
	const mostLinks = 40
	for range mostLinks {
		target, err := os.Readlink(path)
		if err != nil {
			return path, nil //nolint:nilerr // It is no link.
		}
		if !filepath.IsAbs(target) {
			folder, _ := filepath.Split(path)
			target = folder + target // Join would drop a ".." that follows a linked folder.
		}
		path = target
	}
	return "", errors.New("its links go round in a circle")
}

// writable describes the file that is about to be replaced, or returns nil if there is none.
func writable(path string) (fs.FileInfo, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil //nolint:nilnil // A new file.
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not an ordinary file")
	case info.Mode().Perm()&0o222 == 0:
		return nil, errors.New("it is read-only")
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0) // A rename would not ask whose it is.
	if err != nil {
		return nil, err
	}
	return info, file.Close()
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
