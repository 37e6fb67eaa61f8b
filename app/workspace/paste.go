package workspace

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
	"strings"

	"peel/app/input"
)

func init() { register(Paste{}) }

var errNothingToPaste = errors.New("the clipboard holds neither a picture nor files")

// Paste opens what the clipboard holds: the files that Text names, one to a line, or else the Picture.
type Paste struct {
	Text    string
	Picture []byte
}

func (i Paste) apply(w *Workspace) {
	paths := pastedPaths(i.Text)
	switch {
	case paths != nil:
		w.open(paths...)
	case i.Picture != nil:
		// A file of its own lets a pasted picture be restored, pinned and put in a tour like any other.
		digest := sha256.Sum256(i.Picture)
		name := fmt.Sprintf("pasted/Pasted %x.png", digest[:4])
		if w.report(w.config.Store.Write(name, i.Picture)) {
			w.open(w.config.Store.Path(name))
		}
	case input.FromBrowser(strings.TrimSpace(i.Text)):
		w.report(input.ErrFromBrowser)
	default:
		w.report(errNothingToPaste)
	}
}

// pastedPaths reads file URIs and absolute paths, which Windows puts in quotation marks.
func pastedPaths(text string) (paths []string) {
	for line := range strings.Lines(text) {
		path := strings.Trim(line, "\" \r\n")
		if strings.HasPrefix(path, "file:") {
			path = PathOfURI(path)
		}
		if filepath.IsAbs(path) {
			paths = append(paths, path)
		}
	}
	return paths
}

// PathOfURI returns the path that a file URI names, or "".
func PathOfURI(uri string) string {
	parsed, err := url.Parse(uri)
	if err != nil || parsed.Scheme != "file" {
		return ""
	}
	onDrive := strings.TrimPrefix(parsed.Path, "/")
	if filepath.VolumeName(onDrive) != "" {
		return filepath.FromSlash(onDrive)
	}
	return filepath.FromSlash(parsed.Path)
}
