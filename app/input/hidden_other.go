//go:build !windows

package input

import "io/fs"

// markedHidden is for systems where more than the name hides a file.
func markedHidden(fs.FileInfo) bool { return false }
