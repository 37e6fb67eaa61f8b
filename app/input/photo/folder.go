package photo

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"peel/app/input"
	"peel/app/input/photo/format"
)

var (
	// previewExtensions are sidecars that hold a small image.
	previewExtensions = []string{".thm", ".lrprev"}
	// systemFolders hold thumbnails and deleted files.
	systemFolders = []string{"@eaDir", "__MACOSX", "$RECYCLE.BIN", "System Volume Information"}
)

// Expand returns the photos that a path stands for: itself, or those in a
// folder and its subfolders, in file-name order. It passes over hidden files and
// those that are photos neither by name nor by content, and leaves damaged ones
// for Load to report. With an error it still returns the photos that it found.
func Expand(ctx context.Context, path string) ([]input.Ref, error) {
	if info, err := os.Stat(path); input.Ref(path).Builtin() || err != nil || !info.IsDir() {
		return []input.Ref{input.Ref(path)}, nil
	}
	w := walk{visited: map[string]bool{}}
	w.folder(ctx, path)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if w.found == nil && w.failures == nil {
		return nil, fmt.Errorf("%s: there are no photos in this folder", path)
	}
	return w.found, errors.Join(w.failures...)
}

type walk struct {
	found    []input.Ref
	failures []error
	// visited holds the real paths of folders, so that links lead to none twice.
	visited map[string]bool
}

func (w *walk) folder(ctx context.Context, path string) {
	entries, err := w.enter(path)
	if err != nil {
		w.failures = append(w.failures, fmt.Errorf("%s: %w", path, cause(err)))
	}
	for _, entry := range entries {
		name := entry.Name()
		if ctx.Err() != nil || strings.HasPrefix(name, ".") || slices.Contains(systemFolders, name) {
			continue
		}
		child := filepath.Join(path, name)
		switch info, err := os.Stat(child); {
		case err != nil: // A broken link is reported if it names a photo.
			if format.NamedAsPhoto(name) {
				w.found = append(w.found, input.Ref(child))
			}
		case markedHidden(info):
		case info.IsDir():
			w.folder(ctx, child)
		case info.Mode().IsRegular() && isPhoto(child):
			w.found = append(w.found, input.Ref(child))
		}
	}
}

// enter lists a folder in name order, unless it has been listed.
func (w *walk) enter(path string) ([]os.DirEntry, error) {
	resolved, err := filepath.Abs(path)
	if err == nil {
		resolved, err = filepath.EvalSymlinks(resolved)
	}
	if err != nil || w.visited[resolved] {
		return nil, err
	}
	w.visited[resolved] = true
	return os.ReadDir(path)
}

func isPhoto(path string) bool {
	if format.NamedAsPhoto(path) {
		return true
	}
	if slices.Contains(previewExtensions, strings.ToLower(filepath.Ext(path))) {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }() // Nothing was written.
	head, err := io.ReadAll(io.LimitReader(file, format.HeadBytes))
	return err == nil && format.StartsAsPhoto(head)
}
