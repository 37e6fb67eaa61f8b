package web

import (
	"io/fs"
	"maps"
	"path"
	"slices"
	"syscall/js"
	"unicode/utf8"
)

// storeRoot is the folder of files in which the store's entries can be opened.
const storeRoot = "/.kept"

// sessionEntry is not kept. The address holds the view, so that a link opens the same one for
// everybody, and the photos that a session names are gone after a reload.
const sessionEntry = "session.json"

// store is a store.Store whose texts the page keeps in the browser's local storage.
type store struct {
	files   *files
	entries map[string][]byte
}

// newStore starts from a list of [name, text].
func newStore(f *files, kept js.Value) *store {
	s := &store{files: f, entries: map[string][]byte{}}
	for i := range kept.Length() {
		s.put(kept.Index(i).Index(0).String(), []byte(kept.Index(i).Index(1).String()))
	}
	return s
}

func (s *store) put(name string, content []byte) {
	s.entries[name] = content
	blob := js.Global().Get("File").New([]any{toJS(content)}, name)
	s.files.put(s.Path(name), newEntry(name, blob))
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
	if name != sessionEntry && utf8.Valid(content) {
		host.Call("post", map[string]any{"kind": "keep", "name": name, "text": string(content)})
	}
	return nil
}

func (s *store) Remove(name string) error {
	delete(s.entries, name)
	delete(s.files.entries, s.Path(name))
	host.Call("post", map[string]any{"kind": "keep", "name": name, "text": nil})
	return nil
}

func (s *store) List(folder string) []string {
	elsewhere := func(name string) bool { return path.Dir(name) != folder }
	return slices.DeleteFunc(slices.Sorted(maps.Keys(s.entries)), elsewhere)
}

func (s *store) Path(name string) string { return path.Join(storeRoot, name) }

// Claim always succeeds: only the editor of tours needs claims, and the page has none.
func (s *store) Claim(string) bool { return true }
func (s *store) Release(string)    {}
