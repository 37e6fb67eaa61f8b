package input

import (
	"errors"
	"regexp"
	"sync"
)

// ErrFromBrowser is the message for a drop that FromBrowser recognises.
var ErrFromBrowser = errors.New("this is a link to an image on the web, not a file; " +
	"save the image first, then open or drop the saved file")

// webAddress allows what a toolkit does to an address that it takes for a path:
// it may put file:// or a folder in front, and fold the double slash.
var webAddress = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)(^|[/\\])((https?|ftp):[/\\]|blob:|data:image[/\\])`)
})

// FromBrowser reports whether a dropped path or URI is really the address of an
// image that was dragged from a web page. A file that exists never is.
func FromBrowser(dropped string) bool {
	_, err := Files.Stat(dropped)
	return err != nil && webAddress().MatchString(dropped)
}
