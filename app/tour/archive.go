package tour

import (
	"archive/zip"
	"context"
	"errors"
	"fmt"
	"io"
	"path"
	"path/filepath"
	"strings"
	"time"

	"peel/app/input"
	"peel/app/lesson"
)

// ArchiveExtension ends the name of a tour that is packed with its photos.
const ArchiveExtension = ".zip"

// mostUnpackedBytes limits what is taken out of one archive.
const mostUnpackedBytes = 1 << 30

var errNoTour = errors.New("it holds no tour")

// packedFile is a file, with its name in an archive.
type packedFile struct {
	name string
	path string
}

// packed returns the tour with its files named as if they lay in one folder, and those files.
func (t Tour) packed(course lesson.Course, folder string) (_ Tour, files []packedFile) {
	names := map[string]string{}
	taken := map[string]bool{}
	t = t.withFiles(course, func(word string) string {
		file := string(input.Ref(word).File())
		if names[file] == "" {
			name := filepath.Base(file)
			extension := filepath.Ext(name)
			stem := strings.TrimSuffix(name, extension)
			for n := 2; taken[strings.ToLower(name)]; n++ {
				name = fmt.Sprintf("%s %d%s", stem, n, extension)
			}
			taken[strings.ToLower(name)] = true
			names[file] = folder + "/" + name
			files = append(files, packedFile{name: names[file], path: file})
		}
		return names[file] + strings.TrimPrefix(word, file)
	})
	return t, files
}

// Archive returns the encoder of a zip file that holds the tour, under a name, with its photos gathered.
// Missing ones are left out, so that the words can still be handed in.
func (t Tour) Archive(ctx context.Context, course lesson.Course, name string) func(io.Writer) error {
	return func(w io.Writer) error {
		packed, files := t.packed(course, PhotoFolder(name+Extension))
		content, err := packed.encode()
		if err != nil {
			return err
		}
		archive := zip.NewWriter(w)
		add := func(name string) (io.Writer, error) {
			return archive.CreateHeader(&zip.FileHeader{Name: name, Modified: time.Now()})
		}
		entry, err := add(name + Extension)
		if err == nil {
			_, err = entry.Write(content)
		}
		for _, file := range files {
			if err != nil || CheckFile(file.path) != nil {
				continue
			}
			if entry, err = add(file.name); err == nil {
				err = pour(ctx, entry, file.path)
			}
		}
		return errors.Join(err, archive.Close())
	}
}

// inArchive calls use with a zip file's content.
func inArchive(ctx context.Context, file string, use func(*zip.Reader) error) error {
	reader, err := input.Open(ctx, input.Ref(file))
	if err != nil {
		return err
	}
	defer reader.Close()
	archive, err := zip.NewReader(reader, reader.Size())
	if err != nil {
		return err
	}
	return use(archive)
}

func readEntry(entry *zip.File) ([]byte, error) {
	reader, err := entry.Open()
	if err != nil {
		return nil, err
	}
	content, err := io.ReadAll(reader) // It fails if the entry is larger than it says.
	return content, errors.Join(err, reader.Close())
}

// openArchive reads the tour in a zip file that has a student's work. It names its files by their entries.
func openArchive(ctx context.Context, file string, course lesson.Course) (t Tour, err error) {
	err = inArchive(ctx, file, func(archive *zip.Reader) error {
		failure := errNoTour
		for _, entry := range archive.File {
			if !IsFile(entry.Name) || strings.HasPrefix(path.Base(entry.Name), ".") {
				continue
			}
			if entry.UncompressedSize64 > MostBytes {
				return errTooLarge
			}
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
				t = found.withFiles(course, func(name string) string { return path.Join(path.Dir(entry.Name), name) })
			}
			failure = nil
		}
		return failure
	})
	return t, err
}

// Unpack hands each file that an archived submission names to keep, which says where it has put it.
func (s Submission) Unpack(
	ctx context.Context, course lesson.Course, keep func(name string, content []byte) (string, error),
) (Tour, error) {
	moves := Moves{}
	err := inArchive(ctx, s.File, func(archive *zip.Reader) error {
		entries := map[string]*zip.File{}
		for _, entry := range archive.File {
			entries[entry.Name] = entry
		}
		kept := map[string]string{}
		room := uint64(mostUnpackedBytes)
		for _, word := range s.Tour.Files(course) {
			name := word
			if entries[name] == nil {
				name = imageNumber.ReplaceAllString(word, "")
			}
			entry := entries[name]
			if entry == nil {
				continue // Its step says that it is missing.
			}
			if kept[name] == "" {
				if entry.UncompressedSize64 > room {
					return fmt.Errorf("its photos have more than %d MB", mostUnpackedBytes>>20)
				}
				room -= entry.UncompressedSize64
				content, err := readEntry(entry)
				if err == nil {
					kept[name], err = keep(path.Base(strings.ReplaceAll(name, `\`, "/")), content)
				}
				if err != nil {
					return err
				}
			}
			moves[word] = kept[name] + strings.TrimPrefix(word, name)
		}
		return nil
	})
	if err != nil {
		err = fmt.Errorf("%s: %w", s.Name, err)
	}
	return s.Tour.Moved(course, moves), err
}
