package tour

import (
	"path"
	"path/filepath"
	"slices"
	"strings"

	"peel/app/input"
	"peel/app/lesson"
)

// Confined returns someone else's tour, from a file, so that it can read nothing outside that
// file's folder. What it named elsewhere is missing.
func (t Tour) Confined(course lesson.Course, file string) Tour {
	return t.withFiles(course, func(word string) string {
		if staysIn(folderOf(file), word) {
			return word
		}
		return beneath(file, filepath.Base(word))
	})
}

// Strays reports whether a tour, from a file, has a student's work and names anything outside that file's folder.
func (t Tour) Strays(course lesson.Course, file string) bool {
	leaves := func(word string) bool { return !staysIn(folderOf(file), word) }
	return t.HasWork() && slices.ContainsFunc(t.Files(course), leaves)
}

func folderOf(file string) string {
	dir, _ := filepath.Abs(filepath.Dir(file)) // Without one, nothing lies in it.
	return dir
}

func liesIn(dir, file string) bool {
	name, err := filepath.Rel(dir, file)
	return err == nil && filepath.IsLocal(name)
}

// staysIn is liesIn, with any links followed.
func staysIn(dir, word string) bool {
	if !liesIn(dir, word) {
		return false
	}
	target, err := input.Files.Resolve(string(input.Ref(word).File()))
	if err != nil {
		return true // It is missing.
	}
	dir, err = input.Files.Resolve(dir)
	return err == nil && liesIn(dir, target)
}

// beneath places any name below a file, where nothing on the disk can lie.
func beneath(file, name string) string { return filepath.Join(file, path.Clean("/"+withSlashes(name))) }

func withSlashes(name string) string { return strings.ReplaceAll(name, `\`, "/") }
