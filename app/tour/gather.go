package tour

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"peel/app/export"
	"peel/app/input"
	data "peel/app/input/table"
	"peel/app/lesson"
)

// Moves says where some files that a tour names are now.
type Moves map[string]string

// Moved returns the tour with its files named where they are now.
func (t Tour) Moved(course lesson.Course, moves Moves) Tour {
	t.Steps = slices.Clone(t.Steps)
	for i, step := range t.Steps {
		changed := false
		step = step.withFiles(course, func(file string) string {
			if moved, found := moves[file]; found {
				changed = true
				return moved
			}
			return file
		})
		if changed {
			t.Steps[i] = step.Copy()
		}
	}
	return t
}

// Outside lists the files that would be left behind if the folder of the tour at path were moved.
func (t Tour) Outside(course lesson.Course, path string) []string {
	dir := folderOf(path)
	return slices.DeleteFunc(t.Files(course), func(file string) bool { return liesIn(dir, file) || !isInput(file) })
}

// isInput reports whether a word names a photo, a sound or a table that is there. A tour
// from someone else could name any file, and nothing else may be copied and passed on.
func isInput(word string) bool {
	if CheckFile(word) != nil {
		return false
	}
	if input.Ref(word).File().HoldsMedia() {
		return true
	}
	_, err := data.Read(word)
	return err == nil
}

// fileNames gives files distinct names for one folder, also where capitals do not count.
// It holds the last number given to each name, in lower case.
type fileNames map[string]int

func (taken fileNames) next(file string) string {
	name := strings.ToValidUTF8(filepath.Base(file), "_")
	if !filepath.IsLocal(name) { // Such as NUL, on Windows.
		name = "file"
	}
	key := strings.ToLower(name)
	extension := filepath.Ext(name)
	stem := strings.TrimSuffix(name, extension)
	for taken[strings.ToLower(name)] > 0 {
		taken[key]++
		name = fmt.Sprintf("%s %d%s", stem, taken[key], extension)
	}
	taken[strings.ToLower(name)] = 1
	return name
}

// PhotoFolder is where the tour at path gathers its files.
func PhotoFolder(path string) string { return strings.TrimSuffix(path, filepath.Ext(path)) + " photos" }

// Gather copies files into a folder. It replaces nothing there, and copies nothing twice.
func Gather(ctx context.Context, files []string, folder string, progress func(done, total int)) (Moves, error) {
	folder, err := filepath.Abs(folder)
	if err == nil {
		err = os.MkdirAll(folder, 0o777)
	}
	if err != nil {
		return nil, err
	}
	moves := Moves{}
	copies := map[string]string{} // A stack's images share one file.
	tried := fileNames{}
	for i, word := range files {
		file := string(input.Ref(word).File())
		if copies[file] == "" {
			if copies[file], err = copyInto(ctx, folder, file, tried); err != nil {
				return nil, fmt.Errorf("cannot gather %s: %w", file, err)
			}
		}
		moves[word] = copies[file] + strings.TrimPrefix(word, file)
		progress(i+1, len(files))
	}
	return moves, nil
}

// copyInto numbers a copy whose name another file has.
func copyInto(ctx context.Context, folder, file string, tried fileNames) (string, error) {
	for {
		target := filepath.Join(folder, tried.next(file))
		if _, err := os.Lstat(target); err != nil {
			return target, export.Guard{}.Save(target, func(w io.Writer) error { return pour(ctx, w, file) })
		}
		if sameContent(ctx, file, target) {
			return target, nil
		}
	}
}

func pour(ctx context.Context, w io.Writer, file string) error {
	reader, err := input.Open(ctx, input.Ref(file))
	if err != nil {
		return err
	}
	defer reader.Close()
	_, err = io.Copy(w, reader)
	return err
}

func sameContent(ctx context.Context, a, b string) bool {
	first, second := sha256.New(), sha256.New()
	return pour(ctx, first, a) == nil && pour(ctx, second, b) == nil && slices.Equal(first.Sum(nil), second.Sum(nil))
}

// Missing lists the files that the tour names and that are not there.
func (t Tour) Missing(course lesson.Course) []string {
	return slices.DeleteFunc(t.Files(course), func(file string) bool { return CheckFile(file) == nil })
}

var imageNumber = regexp.MustCompile(`#\d+$`)

// Relink looks for missing files by name in a folder and its subfolders. Of namesakes it
// takes the one whose folders agree furthest with the old path, and none if that is a tie.
func Relink(ctx context.Context, missing []string, folder string) Moves {
	byName := map[string][]string{}
	for _, medium := range []input.Medium{input.Photo, input.Sound, input.Table} {
		refs, _ := input.List(ctx, input.Ref(folder), medium) // What cannot be listed stays missing.
		for _, ref := range refs {
			file := string(ref.File())
			name := filepath.Base(file)
			if !slices.Contains(byName[name], file) {
				byName[name] = append(byName[name], file)
			}
		}
	}
	moves := Moves{}
	for _, word := range missing {
		file := word
		if byName[filepath.Base(file)] == nil {
			file = imageNumber.ReplaceAllString(word, "")
		}
		found := closest(file, byName[filepath.Base(file)])
		if found != "" {
			moves[word] = found + strings.TrimPrefix(word, file)
		}
	}
	return moves
}

func closest(old string, candidates []string) (best string) {
	most := 0
	for _, candidate := range candidates {
		shared := 0
		for a, b := old, candidate; a != filepath.Dir(a) && filepath.Base(a) == filepath.Base(b); shared++ {
			a, b = filepath.Dir(a), filepath.Dir(b)
		}
		switch {
		case shared > most:
			best, most = candidate, shared
		case shared == most:
			best = ""
		}
	}
	return best
}
