package tour

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"peel/app/export"
	"peel/app/input"
	"peel/app/lesson"
)

// tooLargeError holds the limit that a tour has passed, in bytes.
type tooLargeError int64

func (most tooLargeError) Error() string {
	return fmt.Sprintf("a tour can have at most %d MB", most>>20)
}

// File is a tour's file, as it was when Peel last read or wrote it. The zero File is none.
type File struct {
	Path string
	// digest is the SHA-256 of the content.
	digest string
}

func fileWith(path string, content []byte) File {
	return File{Path: path, digest: fmt.Sprintf("%x", sha256.Sum256(content))}
}

// Changed reports whether something else has written to the file since. One that is gone has nothing to lose.
func (f File) Changed() bool {
	if _, err := input.Files.Stat(f.Path); err != nil {
		return false
	}
	content, err := read(f.Path, MostBytes)
	return err != nil || fileWith(f.Path, content) != f
}

func read(path string, mostBytes int64) ([]byte, error) {
	reader, err := input.Open(context.Background(), input.Ref(path))
	if err != nil {
		return nil, err
	}
	defer reader.Close()
	if reader.Size() > mostBytes {
		return nil, tooLargeError(mostBytes)
	}
	return io.ReadAll(reader)
}

// Open reads a tour. It fails only if the file cannot be read as a list of
// steps; Problems reports the steps that cannot be shown.
func Open(path string, course lesson.Course) (t Tour, file File, err error) {
	if path, err = filepath.Abs(path); err != nil {
		return t, file, err
	}
	content, err := read(path, MostBytes)
	if err == nil {
		err = t.parse(content)
	}
	if err != nil {
		return Tour{}, file, fmt.Errorf("%s: %w", filepath.Base(path), err)
	}
	return t.resolved(course, filepath.Dir(path)), fileWith(path, content), nil
}

// parse reads a tour, and any more keys at its top.
func (t *Tour) parse(content []byte, more ...field) (err error) {
	if content, _, err = transform.Bytes(unicode.BOMOverride(encoding.Nop.NewDecoder()), content); err != nil {
		return err
	}
	root, err := surveyFile(content)
	if err != nil {
		return err
	}
	var top table
	err = toml.Unmarshal(content, &top)
	if syntax, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := syntax.Position()
		const advice = "a tour is UTF-8 TOML; put paths with backslashes in 'single quotes'"
		return lineError{line: line, cause: fmt.Errorf("%w (%s)", err, advice)}
	}
	if err != nil {
		return err
	}
	steps, _ := top[keyStep].([]any)
	if len(steps) > MostSteps {
		return ErrTooManySteps
	}
	t.read(top, root, append(t.fields(), more...))
	if t.version == 0 {
		return fmt.Errorf("it is not a tour: it must begin with %s = %d", keyVersion, Version)
	}
	if t.misread(keyStep) != nil {
		return t.at(fmt.Errorf("each step must begin with [[%s]]", keyStep), keyStep)
	}
	if t.version == 1 {
		t.upgradeVersion1()
	}
	return nil
}

// encode writes a tour, and any more keys at its top. It refuses one that parse would.
func (t Tour) encode(more ...field) ([]byte, error) {
	if len(t.Steps) > MostSteps {
		return nil, ErrTooManySteps
	}
	t.version = max(t.version, Version)
	top := newPage("", t.comments)
	t.write(top, append(t.fields(), more...))
	content, err := top.appendTo(nil)
	if err != nil {
		return nil, err
	}
	if len(content) > MostBytes {
		return nil, tooLargeError(MostBytes)
	}
	_, err = surveyFile(content)
	return content, err
}

// Save writes the tour whole or not at all, naming its photos relative to path.
func (t Tour) Save(path string, course lesson.Course, guard export.Guard) (File, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return File{}, err
	}
	dir := filepath.Dir(path)
	content, err := t.withFiles(course, func(file string) string { return relative(dir, file) }).encode()
	err = guard.With(t.Files(course)).Save(path, export.Bytes(func() ([]byte, error) { return content, err }))
	return fileWith(path, content), err
}

// Join returns a tour with the steps of several.
func Join(tours ...Tour) (joined Tour, err error) {
	for _, t := range tours {
		joined.Steps = slices.Concat(joined.Steps, t.Steps)
	}
	if len(joined.Steps) > MostSteps {
		return Tour{}, ErrTooManySteps
	}
	return joined, nil
}

func (t Tour) resolved(course lesson.Course, dir string) Tour {
	return t.withFiles(course, func(name string) string { return resolve(dir, name) })
}

// resolve finds a file named in a tour that lies in dir. Windows users type backslashes.
func resolve(dir, name string) string {
	name = filepath.ToSlash(input.NameOnDisk(name))
	join := func(name string) string {
		onDrive := len(name) > 2 && name[1] == ':' && (name[2] == '/' || name[2] == '\\')
		if onDrive || filepath.IsAbs(name) {
			return name
		}
		return filepath.Join(dir, name)
	}
	if !strings.Contains(name, `\`) || CheckFile(join(name)) == nil {
		return join(name)
	}
	return join(withSlashes(name))
}

// relative names a file from a tour in dir. One on another drive keeps its full path.
func relative(dir, path string) string {
	if name, err := filepath.Rel(dir, path); err == nil {
		path = name
		if !isPath(path) {
			path = "./" + path
		}
	}
	return input.StoredName(filepath.ToSlash(path))
}
