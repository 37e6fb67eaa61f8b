package photo

import "peel/app/input"

// ErrFromBrowser is input.ErrFromBrowser. Use that.
var ErrFromBrowser = input.ErrFromBrowser

// FromBrowser is input.FromBrowser. Use that.
func FromBrowser(dropped string) bool { return input.FromBrowser(dropped) }
