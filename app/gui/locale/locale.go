// Package locale keeps Fyne from logging an error under the C.UTF-8 locale,
// which it would do at the start of every command. Import it for that effect.
//
// Go initialises packages in the order of their paths, each once its imports
// are ready. Fyne's waits for text/template, so this one, which needs only os
// and strings, runs first.
package locale

import (
	"cmp"
	"os"
	"strings"
)

func init() {
	language := cmp.Or(os.Getenv("LANGUAGE"), os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	if strings.HasPrefix(language, "C.") {
		_ = os.Setenv("LANGUAGE", "en") // The name and value are valid.
	}
}
