package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"peel/assets"
)

func runGo(environment []string, args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), environment...)
	command.Stderr = os.Stderr
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(output)), nil
}

// moduleFolder is for a module that this tool links, and that has therefore been downloaded.
func moduleFolder(module string) (string, error) {
	return runGo(nil, "list", "-m", "-f", "{{.Dir}}", module)
}

// writeEngine compiles Peel for the browser. The page unpacks it, since many servers do not compress.
func (s site) writeEngine() error {
	work, err := os.MkdirTemp("", "peel-site-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(work) }()
	program := filepath.Join(work, "peel.wasm")
	_, err = runGo(
		[]string{"GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0"},
		"build", "-trimpath", "-buildvcs=false", "-tags", "simd128,nodynamic",
		"-ldflags", "-s -w -X peel/assets.photos="+strings.Join(assets.Photos(), ","),
		"-o", program, ".",
	)
	if err != nil {
		return err
	}
	code, err := os.ReadFile(program)
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, packErr := packer.Write(code)
	if err := errors.Join(err, packErr, packer.Close()); err != nil {
		return err
	}
	return s.write("peel.wasm.gzip", packed.Bytes())
}
