//go:build !linux && !windows && !(darwin && cgo)

package native

import "context"

// Choose has no dialog to show in this build, so Peel shows its own.
func Choose(context.Context, Request) ([]string, error) { return nil, ErrNoDialog }
