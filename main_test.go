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

func TestDataFlowsOneWay(t *testing.T) {
	rules := []struct{ within, except, forbidden string }{
		{`^models/`, `^$`, `^(peel/(app|widgets|assets)|gonum.org/v1/plot|image/(png|jpeg|gif)|encoding/(csv|json))`},
		{``, `^(app/gui|widgets)/`, `^fyne.io/`},
		{``, `^app/(figure|export|runner|cli)/|^widgets/|^bench/|^docs/`, `^gonum.org/v1/plot`},
		{`^(app|widgets)/`, `^app/lessons/`, `^peel/app/lessons$`},
		{``, `^$`, `^net(/http.*)?$`},
	}
	checked := 0
	err := filepath.WalkDir(".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && path != "." && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		path = filepath.ToSlash(path)
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		checked++
		for _, rule := range rules {
			applies := regexp.MustCompile(rule.within).MatchString(path) && !regexp.MustCompile(rule.except).MatchString(path)
			for _, imported := range file.Imports {
				name := strings.Trim(imported.Path.Value, `"`)
				if applies && regexp.MustCompile(rule.forbidden).MatchString(name) {
					t.Errorf("%s must not import %s", path, name)
				}
			}
		}
		return nil
	})
	if err != nil || checked == 0 {
		t.Fatalf("checked %d files: %v", checked, err)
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
