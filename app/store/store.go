// Package store keeps what must outlive Peel: the last session, drafts of tours
// and pasted pictures. Several windows can share one store.
package store

// Store holds entries by name, such as "drafts/1.peel". Any goroutine may use it.
type Store interface {
	// Read fails with fs.ErrNotExist if there is no such entry.
	Read(name string) ([]byte, error)
	// Write replaces an entry whole or not at all.
	Write(name string, content []byte) error
	// Remove does not mind a missing entry.
	Remove(name string) error
	// List returns the names of the entries in a folder, in order.
	List(folder string) []string
	// Path returns the name under which input.Files finds an entry.
	Path(name string) string
	// Claim reserves a name for this window, and reports false if a running one has it.
	// The claim ends with Release, or with the window, however that ends.
	Claim(name string) bool
	Release(name string)
}
