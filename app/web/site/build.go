package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"

	"peel/app/lesson"
	"peel/app/workspace"
	"peel/assets"
)

const loopsFolder = "models/numeric/internal/loops/wasm"

// site is the folder being written.
type site string

// build writes the site over whatever is in a folder, and leaves the rest, such as an instructor's tours.
func build(folder string) error {
	s := site(folder)
	for _, step := range []func() error{s.copyFiles, s.writePhotos, s.writeThumbnails, s.writeAbout, s.writeEngine} {
		if err := step(); err != nil {
			return err
		}
	}
	fmt.Println("The site is in", folder)
	return nil
}

func (s site) write(name string, content []byte) error {
	file := filepath.Join(string(s), name)
	if err := os.MkdirAll(filepath.Dir(file), 0o777); err != nil {
		return err
	}
	return os.WriteFile(file, content, 0o666)
}

func (s site) copyFiles() error {
	goRoot, rootErr := runGo(nil, "env", "GOROOT")
	heic, heicErr := moduleFolder("github.com/gen2brain/heic")
	avif, avifErr := moduleFolder("github.com/gen2brain/avif")
	page, pageErr := os.ReadDir("app/web/page")
	if err := errors.Join(rootErr, heicErr, avifErr, pageErr); err != nil {
		return err
	}
	// Servers that see .gz at the end of a name may unpack the file, or may not.
	sources := map[string]string{
		"wasm_exec.js":   goRoot + "/lib/wasm/wasm_exec.js",
		"heif.wasm.gzip": heic + "/lib/heif.wasm.gz",
		"avif.wasm.gzip": avif + "/lib/decode.wasm.gz",
		"icon.svg":       "assets/icon.svg",
		"LICENSE":        "LICENSE",
		assets.Speech:    "assets/" + assets.Speech,
	}
	for _, name := range []string{"link.js", "links.wasm", "loops.wasm", "fused.wasm"} {
		sources[name] = loopsFolder + "/" + name
	}
	for _, file := range page {
		sources[file.Name()] = "app/web/page/" + file.Name()
	}
	for name, source := range sources {
		content, err := os.ReadFile(source)
		if err == nil {
			err = s.write(name, content)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// writePhotos compresses the photos, which the desktop stores plain to read them sooner. The pixels stay the same.
func (s site) writePhotos() error {
	folder := os.DirFS("assets")
	names, _ := fs.Glob(folder, "*/*.png") // The pattern is valid.
	for _, name := range names {
		content, err := fs.ReadFile(folder, name)
		if err != nil {
			return err
		}
		photo, err := png.Decode(bytes.NewReader(content))
		if err == nil {
			err = s.writePNG(name, photo)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s site) writePNG(name string, picture image.Image) error {
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		return err
	}
	return s.write(name, file.Bytes())
}

// writeThumbnails spares the page from fetching every photo to fill its strip.
func (s site) writeThumbnails() error {
	for _, in := range lesson.BuiltinSet() {
		thumbnail, err := workspace.MakeThumbnail(context.Background(), nil, in)
		if err == nil {
			err = s.writePNG("thumbnails/"+in.Name()+".png", thumbnail)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// writeAbout fills in the version, the credits and the notices.
func (s site) writeAbout() error {
	page, pageErr := os.ReadFile("app/web/page/about.html")
	notices, noticesErr := os.ReadFile("fyne-cross/NOTICES.md")
	metadata, metadataErr := os.ReadFile("FyneApp.toml")
	var app struct{ Details struct{ Version string } }
	var credits strings.Builder
	markdown := goldmark.New(goldmark.WithExtensions(extension.Table))
	err := errors.Join(
		pageErr, noticesErr, metadataErr,
		toml.Unmarshal(metadata, &app),
		markdown.Convert([]byte(assets.Credits+"\n"+string(notices)), &credits),
	)
	if err != nil {
		return err
	}
	filled := strings.NewReplacer("<!-- version -->", app.Details.Version, "<!-- credits -->", credits.String())
	return s.write("about.html", []byte(filled.Replace(string(page))))
}
