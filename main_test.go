//go:build !js

package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"peel/app/gui"
)

// importRule forbids some imports in some files. Each field is a regular expression.
type importRule struct{ within, except, forbidden string }

var importRules = []importRule{
	{
		within:    `^models/`,
		forbidden: `^(peel/(app|widgets|assets)|gonum.org/v1/plot|image/(png|jpeg|gif)|encoding/(csv|json))`,
	},
	{except: `^(app/gui|widgets)/`, forbidden: `^fyne.io/`},
	{except: `^(app/(figure|export|runner|workspace|cli)|widgets|bench|docs)/`, forbidden: `^gonum.org/v1/plot`},
	// No shell names a lesson, and no lesson leans on another.
	{within: `^(app|widgets)/`, except: `^app/lessons/`, forbidden: `^peel/app/lessons(/|$)`},
	{within: `^app/lessons/.*/`, forbidden: `^peel/app/lessons(/[^/]*)?$`},
	{within: `^app/`, except: `^app/gui/`, forbidden: `^peel/(app/gui|widgets)`},
	// Only the tool that serves the site on localhost may use the network.
	{except: `^app/web/site/serve\.go$`, forbidden: `^net(/http.*)?$`},
}

func (r importRule) forbids(file, imported string) bool {
	matches := func(pattern, text string) bool { return regexp.MustCompile(pattern).MatchString(text) }
	excepted := r.except != "" && matches(r.except, file)
	return matches(r.within, file) && !excepted && matches(r.forbidden, imported)
}

// sourceFiles lists the project's Go files, tests too.
func sourceFiles(t *testing.T) (files []string) {
	t.Helper()
	err := filepath.WalkDir(".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && path != "." && (strings.HasPrefix(entry.Name(), ".") || entry.Name() == "node_modules"):
			return fs.SkipDir
		case strings.HasSuffix(path, ".go"):
			files = append(files, filepath.ToSlash(path))
		}
		return nil
	})
	if err != nil || files == nil {
		t.Fatalf("found %d files: %v", len(files), err)
	}
	return files
}

func TestDataFlowsOneWay(t *testing.T) {
	for _, path := range sourceFiles(t) {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ImportsOnly)
		if err != nil {
			t.Fatal(err)
		}
		for _, imported := range file.Imports {
			name := strings.Trim(imported.Path.Value, `"`)
			for _, rule := range importRules {
				if rule.forbids(path, name) {
					t.Errorf("%s must not import %s", path, name)
				}
			}
		}
	}
}

func TestPackageMetadataMatchesTheProgram(t *testing.T) {
	metadata, err := os.ReadFile("FyneApp.toml")
	for _, line := range []string{`Version = "` + version + `"`, `ID = "` + gui.AppID + `"`} {
		if err != nil || !strings.Contains(string(metadata), line) {
			t.Errorf("FyneApp.toml lacks %s (%v)", line, err)
		}
	}
}
