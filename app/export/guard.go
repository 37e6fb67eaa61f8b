package export

import (
	"fmt"
	"io/fs"
	"os"
	"slices"
	"sync"

	"peel/app/input"
)

// Guard knows the user's input files, which no export may replace. The zero Guard knows none.
type Guard struct{ sets []func() fileSet }

// NewGuard returns a guard of some inputs. It looks at each only once, however many outputs it checks.
func NewGuard(inputs []string) Guard { return Guard{}.With(inputs) }

// With returns a guard of more inputs.
func (g Guard) With(inputs []string) Guard {
	set := sync.OnceValue(func() fileSet { return newFileSet(inputs) })
	return Guard{sets: append(slices.Clip(g.sets), set)}
}

// Check fails if path is one of the inputs, under any name.
func (g Guard) Check(path string) error {
	target, err := os.Stat(path)
	if err != nil {
		return nil //nolint:nilerr // A file that cannot be found is no input.
	}
	for _, set := range g.sets {
		if set().holds(path, target) {
			return fmt.Errorf("cannot write %s: it is one of the inputs", path)
		}
	}
	return nil
}

// likeness is what all names of one file share, and few other files do.
type likeness struct {
	size     int64
	modified int64
}

func likenessOf(info fs.FileInfo) likeness {
	return likeness{size: info.Size(), modified: info.ModTime().UnixNano()}
}

type fileSet struct {
	// names still knows a file that has been edited since.
	names map[string]bool
	alike map[likeness][]fs.FileInfo
}

func newFileSet(inputs []string) fileSet {
	set := fileSet{names: map[string]bool{}, alike: map[likeness][]fs.FileInfo{}}
	for _, word := range inputs {
		name := string(input.Ref(word).File())
		if set.names[name] {
			continue
		}
		info, err := os.Stat(name)
		if err == nil {
			set.names[name] = true
			set.alike[likenessOf(info)] = append(set.alike[likenessOf(info)], info)
		}
	}
	return set
}

func (s fileSet) holds(path string, target fs.FileInfo) bool {
	same := func(info fs.FileInfo) bool { return os.SameFile(info, target) }
	return s.names[path] || slices.ContainsFunc(s.alike[likenessOf(target)], same)
}
