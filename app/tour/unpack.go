package tour

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"peel/app/input"
	"peel/app/lesson"
)

// mostUnpackedBytes limits what is taken out of one archive.
const mostUnpackedBytes = 1 << 30

var (
	errNoTour     = errors.New("it holds no tour")
	errBadArchive = errors.New("it is damaged, or is not a zip file")
)

// inArchive calls use with a zip file's content.
func inArchive(ctx context.Context, file string, use func(*zip.Reader) error) error {
	reader, err := input.Open(ctx, input.Ref(file))
	if err != nil {
		return err
	}
	defer reader.Close()
	archive, err := zip.NewReader(reader, reader.Size())
	if err != nil {
		return cmp.Or(ctx.Err(), errBadArchive)
	}
	return use(archive)
}

// readEntry takes as much memory as the entry declares, so its caller checks that first.
func readEntry(entry *zip.File) ([]byte, error) {
	content := bytes.NewBuffer(make([]byte, 0, entry.UncompressedSize64+bytes.MinRead))
	reader, err := entry.Open()
	if err == nil {
		_, err = content.ReadFrom(reader) // It fails if the entry is larger than it says.
		err = errors.Join(err, reader.Close())
	}
	if err != nil {
		return nil, fmt.Errorf("%s cannot be unpacked: %w", entry.Name, err)
	}
	return content.Bytes(), nil
}

// fit reports whether some entries have at most so many bytes in all.
func fit(entries []*zip.File, room uint64) bool {
	for _, entry := range entries {
		if entry.UncompressedSize64 > room {
			return false
		}
		room -= entry.UncompressedSize64
	}
	return true
}

func isTourEntry(entry *zip.File) bool {
	return IsFile(entry.Name) && !strings.HasPrefix(path.Base(withSlashes(entry.Name)), ".")
}

// openArchive reads the tour in a zip file that has a student's work. It names its files beneath the zip file.
func openArchive(ctx context.Context, file string, course lesson.Course) (t Tour, err error) {
	err = inArchive(ctx, file, func(archive *zip.Reader) error {
		tours := slices.DeleteFunc(archive.File, func(entry *zip.File) bool { return !isTourEntry(entry) })
		if len(tours) == 0 {
			return errNoTour
		}
		if !fit(tours, mostSubmissionBytes) {
			return tooLargeError(mostSubmissionBytes)
		}
		for _, entry := range tours {
			var found Tour
			content, err := readEntry(entry)
			if err == nil {
				err = found.parse(content)
			}
			if err != nil {
				return err
			}
			if t.HasWork() && found.HasWork() {
				return errors.New("it holds several submissions: unpack it first")
			}
			if !t.HasWork() {
				folder := path.Dir(withSlashes(entry.Name))
				t = found.withFiles(course, func(name string) string { return beneath(file, folder+"/"+name) })
			}
		}
		return nil
	})
	return t, err
}

// namedEntries returns the entries that the submission names, each once, and the words that name each.
// What the archive lacks is left for its step to say.
func (s Submission) namedEntries(
	course lesson.Course, archive *zip.Reader,
) (named []*zip.File, words map[*zip.File][]string) {
	entries := map[string]*zip.File{}
	for _, entry := range archive.File {
		entries[beneath(s.File, entry.Name)] = entry
	}
	words = map[*zip.File][]string{}
	for _, word := range s.Tour.Files(course) {
		entry := cmp.Or(entries[word], entries[imageNumber.ReplaceAllString(word, "")])
		if entry == nil {
			continue
		}
		if words[entry] == nil {
			named = append(named, entry)
		}
		words[entry] = append(words[entry], word)
	}
	return named, words
}

// Unpack hands each file that an archived submission names to keep, which says where it has put it.
// The names are distinct, and have no folder.
func (s Submission) Unpack(
	ctx context.Context, course lesson.Course, keep func(name string, content []byte) (string, error),
) (Tour, error) {
	moves := Moves{}
	err := inArchive(ctx, s.File, func(archive *zip.Reader) error {
		entries, words := s.namedEntries(course, archive)
		if !fit(entries, mostUnpackedBytes) {
			return fmt.Errorf("its photos have more than %d MB", mostUnpackedBytes>>20)
		}
		names := fileNames{}
		for _, entry := range entries {
			file := beneath(s.File, entry.Name)
			content, err := readEntry(entry)
			if err != nil {
				return err
			}
			kept, err := keep(names.next(file), content)
			if err != nil {
				return err
			}
			for _, word := range words[entry] {
				moves[word] = kept + strings.TrimPrefix(word, file)
			}
		}
		return nil
	})
	if err != nil {
		err = fmt.Errorf("%s: %w", s.Name, err)
	}
	return s.Tour.Moved(course, moves), err
}
