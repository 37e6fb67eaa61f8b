package input

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// FileSystem holds the user's files. Names are paths as the user gives them.
type FileSystem interface {
	// Stat follows links.
	Stat(name string) (fs.FileInfo, error)
	Open(name string) (File, error)
	// ReadDir lists a folder in name order.
	ReadDir(name string) ([]fs.DirEntry, error)
	// Resolve returns the one name that all links to a file or folder share.
	Resolve(name string) (string, error)
}

// File is an open file of a FileSystem.
type File interface {
	io.ReaderAt
	io.Closer
}

// Files is the seam through which every input is opened, listed and examined.
// A shell that has no disk replaces it before it starts any work.
var Files FileSystem = disk{}

type disk struct{}

func (disk) Stat(name string) (fs.FileInfo, error)      { return os.Stat(name) }
func (disk) Open(name string) (File, error)             { return os.Open(name) }
func (disk) ReadDir(name string) ([]fs.DirEntry, error) { return os.ReadDir(name) }

func (disk) Resolve(name string) (string, error) {
	absolute, err := filepath.Abs(name)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(absolute)
}

// Version changes when a file does, so that caches do not serve the old one.
type Version struct {
	size     int64
	modified int64
}

// Version is zero for a built-in input, and for a missing file, which Open reports.
func (r Ref) Version() Version {
	if r.Builtin() {
		return Version{}
	}
	info, err := Files.Stat(string(r.File()))
	if err != nil {
		return Version{}
	}
	return Version{size: info.Size(), modified: info.ModTime().UnixNano()}
}
