//go:build !js

// Peel runs live experiments in image statistics and efficient sensory coding.
package main

import (
	"context"
	"os"

	"peel/app/cli"
	"peel/app/gui"
	"peel/app/lessons"
)

// version is repeated in FyneApp.toml.
const version = "0.2.0"

func main() {
	window := gui.Config{Course: lessons.Course(), Columns: lessons.Columns(), Version: version}
	program := cli.Program{
		Course:  window.Course,
		Version: version,
		Window:  window.Open,
		Stdout:  os.Stdout,
		Stderr:  os.Stderr,
	}
	os.Exit(program.Run(context.Background(), os.Args[1:]))
}
