package workspace

import (
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// captionLetters is how many fit under a thumbnail.
const captionLetters = 9

// shortNames returns a short name for each file, no two alike. Each keeps the part
// in which it differs from the others, which may be its folder.
func shortNames(files []string) []string {
	names := distinctNames(files)
	sorted := slices.Sorted(slices.Values(names))
	taken := map[string]int{}
	short := make([]string, len(names))
	for i, name := range names {
		at, _ := slices.BinarySearch(sorted, name)
		shared := 0
		for _, neighbour := range []int{at - 1, at + 1} {
			if inRange(neighbour, sorted) {
				shared = max(shared, len([]rune(commonPrefix(name, sorted[neighbour]))))
			}
		}
		caption := shortened([]rune(name), shared)
		taken[caption]++
		short[i] = caption
		if taken[caption] > 1 {
			short[i] = fmt.Sprintf("%d: %s", taken[caption], caption)
		}
	}
	return short
}

// distinctNames drops each file's extension, and its folders unless another file has its name.
func distinctNames(files []string) []string {
	stem := func(file string) string { return strings.TrimSuffix(filepath.Base(file), filepath.Ext(file)) }
	counts := map[string]int{}
	shared := map[string]string{}
	for _, file := range files {
		name := stem(file)
		if counts[name] == 0 {
			shared[name] = filepath.ToSlash(file)
		}
		counts[name]++
		shared[name] = commonPrefix(shared[name], filepath.ToSlash(file))
	}
	names := make([]string, len(files))
	for i, file := range files {
		names[i] = stem(file)
		if counts[names[i]] > 1 {
			folder, _ := path.Split(shared[names[i]])
			names[i] = strings.TrimPrefix(filepath.ToSlash(file), folder)
		}
	}
	return names
}

func commonPrefix(a, b string) string {
	for at, letter := range a {
		if !strings.HasPrefix(b[min(at, len(b)):], string(letter)) {
			return a[:at]
		}
	}
	return a
}

// shortened keeps the start of a name, and the letter after those that it shares with another.
func shortened(name []rune, shared int) string {
	const head, tail = 2, captionLetters - 3
	switch {
	case len(name) <= captionLetters:
		return string(name)
	case shared < captionLetters-1:
		return string(name[:captionLetters-1]) + "…"
	}
	end := min(shared+tail/2, len(name))
	return string(name[:head]) + "…" + string(name[end-tail:end])
}
