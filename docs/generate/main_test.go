package main

import (
	"os"
	"path/filepath"
	"testing"
)

func TestTheLessonPagesAreCurrent(t *testing.T) {
	pages, pictures, err := manual(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range pages {
		got, err := os.ReadFile(filepath.Join("../lessons", name))
		if err != nil || string(got) != want {
			t.Errorf("docs/lessons/%s is out of date; run `make docs`", name)
		}
	}
	files, _ := os.ReadDir("../lessons")
	if len(files) != len(pages)+len(pictures) {
		t.Errorf("docs/lessons has %d files, want %d", len(files), len(pages)+len(pictures))
	}
}
