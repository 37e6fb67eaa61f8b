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
	// companionExtensions are a live photo's video, and the records of edits.
	companionExtensions = []string{".mov", ".mp4", ".aae", ".xmp"}
	// systemFolders hold thumbnails and deleted files.
	systemFolders = []string{"@eaDir", "__MACOSX", "$RECYCLE.BIN", "System Volume Information"}
)

// List returns the files of one medium in a folder and its subfolders, in name order.
// A file counts by its name or its content, so damaged ones are left for their loader
// to report. Hidden files, raw twins and Peel's figures are passed over, and the pictures and sounds
// that it made count only where there are no others. With an error it still returns what it found.
func List(ctx context.Context, folder Ref, medium Medium) ([]Ref, error) {
	w := walk{medium: medium, visited: map[string]bool{}}
	w.folder(ctx, string(folder))
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if w.found == nil {
		w.found = w.copies
	}
	return WithoutTwins(w.found), errors.Join(w.failures...)
}

// MostlyHolds returns Sound for a folder with more sounds than photos, and otherwise Photo.
// So an album's cover and a holiday's voice memo are both passed over.
func MostlyHolds(ctx context.Context, folder Ref) Medium {
	sounds, _ := List(ctx, folder, Sound) // Failures are reported when the folder is opened.
	if len(sounds) == 0 {
		return Photo
	}
	photos, _ := List(ctx, folder, Photo)
	if len(sounds) > len(photos) {
		return Sound
	}
	return Photo
}

// WithoutTwins returns the files less each raw file, video or sidecar that has the same name as a finished photo.
func WithoutTwins[Name ~string](files []Name) []Name {
	stem := func(file Name) string {
		name := strings.ToLower(Ref(file).Name())
		return strings.TrimSuffix(name, filepath.Ext(name))
	}
	finished := map[string]bool{}
	for _, file := range files {
		if slices.Contains(photoExtensions, Ref(file).Extension()) {
			finished[stem(file)] = true
		}
	}
	isTwin := func(file Name) bool {
		ref := Ref(file)
		accompanies := ref.NamedAsRaw() || slices.Contains(companionExtensions, ref.Extension())
		return accompanies && finished[stem(file)]
	}
	return slices.DeleteFunc(slices.Clone(files), isTwin)
}

type walk struct {
	medium Medium
	found  []Ref
	// copies holds the pictures and sounds that Peel made.
	copies   []Ref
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
	case info.Mode().IsRegular() && !slices.Contains(previewExtensions, ref.Extension()):
		w.file(ref)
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

func (w *walk) file(ref Ref) {
	content, origin := ref.examine()
	switch {
	case content != w.medium && ref.namedAs() != w.medium, origin == Result:
	case origin == Foreign:
		w.found = append(w.found, ref)
	default:
		w.copies = append(w.copies, ref)
	}
}
