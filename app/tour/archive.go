package tour

import (
	"archive/zip"
	"context"
	"errors"
	"io"
	"strings"
	"time"

	"peel/app/input"
	"peel/app/lesson"
)

// ArchiveExtension ends the name of a tour that is packed with its photos.
const ArchiveExtension = ".zip"

// packedFile is a file, with its name in an archive.
type packedFile struct {
	name string
	path string
}

// packed returns the tour with its files named as if they lay in one folder, and those files.
func (t Tour) packed(course lesson.Course, folder string) (_ Tour, files []packedFile) {
	names := map[string]string{}
	taken := fileNames{}
	t = t.withFiles(course, func(word string) string {
		file := string(input.Ref(word).File())
		if names[file] == "" {
			names[file] = folder + "/" + taken.next(file)
			files = append(files, packedFile{name: names[file], path: file})
		}
		return names[file] + strings.TrimPrefix(word, file)
	})
	return t, files
}

// Archive returns the encoder of a zip file that holds the tour, under a name, with its photos gathered.
// Missing ones are left out, so that the words can still be handed in, and so is any file that is no input.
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
			if err != nil || !isInput(file.path) {
				continue
			}
			if entry, err = add(file.name); err == nil {
				err = pour(ctx, entry, file.path)
			}
		}
		return errors.Join(err, archive.Close())
	}
}
