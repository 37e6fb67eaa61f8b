//go:build !linux || !cgo

package native

import "golang.design/x/clipboard"

// BeforeCopying does nothing on this system.
func BeforeCopying() {}

// CopyPNG puts a picture on the clipboard.
func CopyPNG(png []byte) error {
	err := clipboard.Init()
	if err == nil {
		clipboard.Write(clipboard.FmtImage, png)
	}
	return err
}

// Paste returns the clipboard's text, which may name files, and its picture. Either may be empty.
func Paste() (text string, picture []byte, err error) {
	if err := clipboard.Init(); err != nil {
		return "", nil, err
	}
	return string(clipboard.Read(clipboard.FmtText)), clipboard.Read(clipboard.FmtImage), nil
}
