package tour

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"io"
	"strings"
	"time"

	"peel/app/input"
	"peel/app/input/photo/format"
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

// Archive returns the encoder of a zip file that holds a student's work, under a name, with the photos that it
// shows. Missing ones are left out, so that the words can still be handed in, and so is any file that is no input.
func (t Tour) Archive(ctx context.Context, course lesson.Course, name string) func(io.Writer) error {
	name = strings.ToValidUTF8(name, "_")
	return func(w io.Writer) error {
		seen, onShow := t.handedIn(course)
		packed, files := seen.packed(course, PhotoFolder(name+Extension))
		archive := zip.NewWriter(w)
		content, err := packed.encode()
		if err == nil {
			err = addEntry(archive, name+Extension, content)
		}
		for _, file := range files {
			if err == nil && onShow[file.path] && isInput(file.path) {
				err = file.addTo(ctx, archive)
			}
		}
		return errors.Join(err, archive.Close())
	}
}

func (f packedFile) addTo(ctx context.Context, archive *zip.Writer) error {
	var content bytes.Buffer
	if err := pour(ctx, &content, f.path); err != nil {
		return err
	}
	return addEntry(archive, f.name, format.StripMetadata(content.Bytes()))
}

func addEntry(archive *zip.Writer, name string, content []byte) error {
	entry, err := archive.CreateHeader(&zip.FileHeader{Name: name, Modified: time.Now()})
	if err == nil {
		_, err = entry.Write(content)
	}
	return err
}
