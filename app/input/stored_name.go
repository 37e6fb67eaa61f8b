package input

import (
	"strings"
	"unicode/utf8"
)

// A file's name can hold any bytes, but TOML and JSON only UTF-8. So a byte from 0x80 to 0xFF
// that is no part of a character is stored as the private-use character U+EF80 to U+EFFF.
const escapedBytes = 0xEF00

func isEscapedByte(r rune) bool { return r >= escapedBytes+utf8.RuneSelf && r <= escapedBytes+0xFF }

// StoredName returns a file's name as valid UTF-8. Ordinary names stay as they are.
func StoredName(name string) string {
	var stored strings.Builder
	for name != "" {
		r, size := utf8.DecodeRuneInString(name)
		if r == utf8.RuneError && size == 1 || isEscapedByte(r) {
			r, size = escapedBytes+rune(name[0]), 1
		}
		stored.WriteRune(r)
		name = name[size:]
	}
	return stored.String()
}

// NameOnDisk undoes StoredName.
func NameOnDisk(stored string) string {
	var name strings.Builder
	for _, r := range stored {
		if isEscapedByte(r) {
			name.WriteByte(byte(r - escapedBytes))
		} else {
			name.WriteRune(r)
		}
	}
	return name.String()
}
