package web

import (
	"io/fs"
	"maps"
	"path"
	"slices"
	"syscall/js"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"

	"peel/app/input"
	"peel/app/tour"
)

// storeRoot is the folder of files in which the store's entries can be opened.
const storeRoot = "/.kept"

// store is a store.Store whose drafts the page keeps in the browser's local storage. The user's files that
// a draft names are kept too. The session is not: the address holds the view, so that a link opens the
// same one for everybody.
type store struct {
	files   *files
	entries map[string][]byte
	// named holds the paths in each draft, and keptFiles those that the browser was last asked to keep.
	named     map[string][]string
	keptFiles []string
}

// newStore starts from lists of [name, text] and of [path, Blob].
func newStore(f *files, texts, blobs js.Value) *store {
	s := &store{files: f, entries: map[string][]byte{}, named: map[string][]string{}}
	s.adopt(blobs)
	for i := range texts.Length() {
		s.put(texts.Index(i).Index(0).String(), []byte(texts.Index(i).Index(1).String()))
	}
	return s
}

// adopt takes on the kept files that this tab lacks, so that it neither erases them nor gives their paths to others.
func (s *store) adopt(blobs js.Value) {
	for i := range blobs.Length() {
		file := blobs.Index(i).Index(0).String()
		if s.files.entries[file] == nil {
			s.files.put(file, newEntry(file, blobs.Index(i).Index(1)))
		}
	}
}

// follow takes the name and the text, or null, of an entry that another tab has written, and the files now kept.
func (s *store) follow(_ js.Value, args []js.Value) any {
	s.adopt(args[2])
	if args[1].IsNull() {
		s.drop(args[0].String())
	} else {
		s.put(args[0].String(), []byte(args[1].String()))
	}
	return nil
}

func isDraft(name string) bool { return path.Dir(name) == tour.DraftFolder }

func (s *store) put(name string, content []byte) {
	s.entries[name] = content
	blob := js.Global().Get("File").New([]any{toJS(content)}, name)
	s.files.put(s.Path(name), newEntry(name, blob))
	var draft any
	if isDraft(name) && toml.Unmarshal(content, &draft) == nil {
		s.named[name] = pathsIn(draft)
	}
}

func (s *store) drop(name string) {
	delete(s.entries, name)
	delete(s.named, name)
	s.files.remove(s.Path(name))
}

func pathsIn(value any) (paths []string) {
	switch v := value.(type) {
	case string:
		if path.IsAbs(v) {
			return []string{v}
		}
	case map[string]any:
		return pathsIn(slices.Collect(maps.Values(v)))
	case []any:
		for _, item := range v {
			paths = append(paths, pathsIn(item)...)
		}
	}
	return paths
}

// keep has the page keep a draft's text, or forget it for nil, and the files that the drafts now name.
func (s *store) keep(name string, text any) error {
	// The text goes last: other tabs look for its files when they hear of it.
	defer host.Call("post", map[string]any{"kind": "keep", "name": name, "text": text})
	blobs := map[string]any{}
	for _, word := range slices.Concat(slices.Collect(maps.Values(s.named))...) {
		file := string(input.Ref(word).File())
		if e := s.files.entries[file]; e != nil && !e.IsDir() {
			blobs[file] = e.blob
		}
	}
	wanted := slices.Sorted(maps.Keys(blobs))
	if slices.Equal(wanted, s.keptFiles) && text != nil {
		return nil
	}
	s.keptFiles = wanted
	_, err := await(host.Call("keepFiles", blobs))
	return err
}

func (s *store) Read(name string) ([]byte, error) {
	content, found := s.entries[name]
	if !found {
		return nil, fs.ErrNotExist
	}
	return content, nil
}

func (s *store) Write(name string, content []byte) error {
	s.put(name, content)
	if !isDraft(name) || !utf8.Valid(content) {
		return nil
	}
	return s.keep(name, string(content))
}

func (s *store) Remove(name string) error {
	_, found := s.entries[name]
	s.drop(name)
	if !found || !isDraft(name) {
		return nil
	}
	return s.keep(name, nil)
}

func (s *store) List(folder string) []string {
	elsewhere := func(name string) bool { return path.Dir(name) != folder }
	return slices.DeleteFunc(slices.Sorted(maps.Keys(s.entries)), elsewhere)
}

func (s *store) Path(name string) string { return path.Join(storeRoot, name) }

// Claim succeeds where the browser has no locks.
func (s *store) Claim(name string) bool {
	granted, err := await(host.Call("claim", name))
	return err != nil || granted.Bool()
}

func (s *store) Release(name string) { _, _ = await(host.Call("release", name)) } // It ends with the tab at the latest.
