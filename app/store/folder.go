package store

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"
)

const lockExtension = ".lock"

// Folder is one window's Store in a folder on disk. Its claims are file locks,
// which the system releases when a process dies.
type Folder struct {
	root  string
	mutex sync.Mutex
	locks map[string]*flock.Flock
}

// NewFolder returns the store in a folder, which is made when it is first needed.
func NewFolder(root string) *Folder { return &Folder{root: root, locks: map[string]*flock.Flock{}} }

// Path implements Store.
func (f *Folder) Path(name string) string { return filepath.Join(f.root, filepath.FromSlash(name)) }

// Read implements Store.
func (f *Folder) Read(name string) ([]byte, error) { return os.ReadFile(f.Path(name)) }

func (f *Folder) makeRoomFor(name string) error {
	return os.MkdirAll(filepath.Dir(f.Path(name)), 0o700)
}

// Write implements Store. Only the user can read what it writes.
func (f *Folder) Write(name string, content []byte) error {
	if err := f.makeRoomFor(name); err != nil {
		return err
	}
	return atomic.WriteFile(f.Path(name), bytes.NewReader(content))
}

// Remove implements Store.
func (f *Folder) Remove(name string) error {
	err := os.Remove(f.Path(name))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

// List implements Store.
func (f *Folder) List(folder string) (names []string) {
	entries, _ := os.ReadDir(f.Path(folder)) // There is no folder until its first entry.
	for _, entry := range entries {
		if !entry.IsDir() && !strings.HasSuffix(entry.Name(), lockExtension) {
			names = append(names, path.Join(folder, entry.Name()))
		}
	}
	return names
}

// Claim implements Store. Where files cannot be locked, every claim succeeds.
func (f *Folder) Claim(name string) bool {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.locks[name] != nil || f.makeRoomFor(name) != nil {
		return true
	}
	lock := flock.New(f.Path(name) + lockExtension)
	locked, err := lock.TryLock()
	if locked {
		f.locks[name] = lock
	}
	return locked || err != nil
}

// Release implements Store.
func (f *Folder) Release(name string) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	lock := f.locks[name]
	if lock == nil {
		return
	}
	delete(f.locks, name)
	_ = lock.Unlock() // It ends with the process at the latest.
	if _, err := os.Stat(f.Path(name)); err != nil {
		_ = os.Remove(lock.Path()) // Nobody claims a name that has no entry.
	}
}
