package input

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
)

var (
	// previewExtensions are sidecars that hold a small image.
	previewExtensions = []string{".thm", ".lrprev"}
	// systemFolders hold thumbnails and deleted files.
	systemFolders = []string{"@eaDir", "__MACOSX", "$RECYCLE.BIN", "System Volume Information"}
)

// List returns the files of one medium in a folder and its subfolders, in name order.
// A file counts by its name or its content, so damaged ones are left for their loader
// to report. Hidden files are passed over. With an error it still returns what it found.
func List(ctx context.Context, folder Ref, medium Medium) ([]Ref, error) {
	w := walk{medium: medium, visited: map[string]bool{}}
	w.folder(ctx, string(folder))
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return w.found, errors.Join(w.failures...)
}

type walk struct {
	medium   Medium
	found    []Ref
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
		w.visit(ctx, Ref(filepath.Join(path, name)))
	}
}

func (w *walk) visit(ctx context.Context, ref Ref) {
	info, err := Files.Stat(string(ref))
	switch {
	case err != nil: // A broken link is reported if its name is wanted.
		if ref.namedAs() == w.medium {
			w.found = append(w.found, ref)
		}
	case markedHidden(info):
	case info.IsDir():
		w.folder(ctx, string(ref))
	case info.Mode().IsRegular() && w.wants(ref):
		w.found = append(w.found, ref)
	}
}

// enter lists a folder in name order, unless it has been listed.
func (w *walk) enter(path string) ([]fs.DirEntry, error) {
	resolved, err := Files.Resolve(path)
	if err != nil || w.visited[resolved] {
		return nil, err
	}
	w.visited[resolved] = true
	return Files.ReadDir(path)
}

func (w *walk) wants(file Ref) bool {
	if slices.Contains(previewExtensions, file.Extension()) {
		return false
	}
	return file.namedAs() == w.medium || file.startsAs() == w.medium
}
