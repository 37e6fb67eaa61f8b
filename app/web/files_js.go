package web

import (
	"io"
	"io/fs"
	"maps"
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"
	"syscall/js"
	"time"

	"peel/app/input"
)

// siteRoot is the folder that holds the web server's files. Only a link, or a tour from there, names it.
const siteRoot = "/.site"

// files is an input.FileSystem of Blobs: those that the user has handed over, and the site's.
type files struct {
	origin url.URL
	// entries holds the user's files and their folders, by path.
	entries map[string]*entry
}

func newFiles(page *url.URL) *files {
	return &files{origin: url.URL{Scheme: page.Scheme, Host: page.Host}, entries: map[string]*entry{}}
}

// entry is a file or a folder. It implements fs.FileInfo.
type entry struct {
	name     string
	blob     js.Value
	size     int64
	modified time.Time
	// children is nil for a file.
	children map[string]*entry
}

func newEntry(file string, blob js.Value) *entry {
	e := &entry{name: path.Base(file), blob: blob, size: sizeOf(blob)}
	if modified := blob.Get("lastModified"); modified.Truthy() {
		e.modified = time.UnixMilli(int64(modified.Float()))
	}
	return e
}

func (e *entry) Name() string       { return e.name }
func (e *entry) Size() int64        { return e.size }
func (e *entry) ModTime() time.Time { return e.modified }
func (e *entry) IsDir() bool        { return e.children != nil }
func (e *entry) Sys() any           { return nil }

func (e *entry) Mode() fs.FileMode {
	if e.IsDir() {
		return fs.ModeDir
	}
	return 0
}

func (f *files) put(file string, e *entry) {
	f.entries[file] = e
	folder := path.Dir(file)
	if folder == "/" {
		return
	}
	if f.entries[folder] == nil {
		f.put(folder, &entry{name: path.Base(folder), children: map[string]*entry{}})
	}
	f.entries[folder].children[e.name] = e
}

func (f *files) remove(file string) {
	delete(f.entries, file)
	if folder := f.entries[path.Dir(file)]; folder != nil {
		delete(folder.children, path.Base(file))
	}
}

// receive takes a list of [relative path, File], and returns the paths of the files and folders at its top.
// They go in a numbered folder if a name is taken: a camera calls every photo image.jpg.
func (f *files) receive(_ js.Value, args []js.Value) any {
	arrived := map[string]*entry{}
	var names []string
	for i := range args[0].Length() {
		pair := args[0].Index(i)
		name := path.Join("/", pair.Index(0).String())
		for arrived[name] != nil {
			name = "/again" + name
		}
		arrived[name] = newEntry(name, pair.Index(1))
		names = append(names, name)
	}
	folder := ""
	for number := 2; f.clashes(folder, arrived); number++ {
		folder = "/" + strconv.Itoa(number)
	}
	var tops []any
	for _, name := range names {
		f.put(folder+name, arrived[name])
		top, _, _ := strings.Cut(name[1:], "/")
		top = folder + "/" + top
		if !slices.Contains(tops, any(top)) {
			tops = append(tops, top)
		}
	}
	return tops
}

// clashes reports whether files would hide others in a folder, or mingle with an earlier folder's.
func (f *files) clashes(folder string, arrived map[string]*entry) bool {
	if old := f.entries[folder]; old != nil && !old.IsDir() {
		return true
	}
	for name, e := range arrived {
		top, _, _ := strings.Cut(name[1:], "/")
		old := f.entries[folder+name]
		same := old != nil && !old.IsDir() && old.size == e.size && old.modified.Equal(e.modified)
		if !same && (f.entries[folder+"/"+top] != nil || folder+"/"+top == siteRoot) {
			return true
		}
	}
	return false
}

func (f *files) find(name string) (*entry, error) {
	name = path.Clean(name)
	if e := f.entries[name]; e != nil {
		return e, nil
	}
	onSite, isSites := strings.CutPrefix(name, siteRoot+"/")
	if !isSites {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	}
	address := f.origin
	address.Path = "/" + onSite
	blob, err := fetch(address.String())
	if err != nil {
		return nil, &fs.PathError{Op: "open", Path: name, Err: err}
	}
	return newEntry(name, blob), nil
}

// Stat implements input.FileSystem.
func (f *files) Stat(name string) (fs.FileInfo, error) {
	e, err := f.find(name)
	if err != nil {
		return nil, err
	}
	return e, nil
}

// Open implements input.FileSystem.
func (f *files) Open(name string) (input.File, error) {
	e, err := f.find(name)
	if err != nil {
		return nil, err
	}
	return &openFile{entry: e}, nil
}

// ReadDir implements input.FileSystem.
func (f *files) ReadDir(name string) (listed []fs.DirEntry, err error) {
	folder, err := f.find(name)
	if err != nil {
		return nil, err
	}
	for _, child := range slices.Sorted(maps.Keys(folder.children)) {
		listed = append(listed, fs.FileInfoToDirEntry(folder.children[child]))
	}
	return listed, nil
}

// Resolve implements input.FileSystem.
func (f *files) Resolve(name string) (string, error) { return path.Clean(name), nil }

// openFile reads ahead, since each read of a Blob is a trip through the browser.
type openFile struct {
	*entry
	start  int64
	window []byte
}

func (o *openFile) ReadAt(p []byte, offset int64) (int, error) {
	const firstWindow, laterWindow = 64 << 10, 1 << 20
	if offset < 0 || offset >= o.size {
		return 0, io.EOF
	}
	end := min(offset+int64(len(p)), o.size)
	if offset < o.start || end > o.start+int64(len(o.window)) {
		ahead := int64(laterWindow)
		if o.window == nil {
			ahead = firstWindow // Most files are opened only to see what they are.
		}
		window, err := readBlob(o.blob, offset, max(end, offset+ahead))
		if err != nil {
			return 0, err
		}
		o.start, o.window = offset, window
	}
	n := copy(p, o.window[offset-o.start:])
	if n < len(p) {
		return n, io.EOF
	}
	return n, nil
}

func (o *openFile) Close() error { return nil }
