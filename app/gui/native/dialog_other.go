//go:build windows || (darwin && cgo)

package native

import (
	"context"
	"errors"
	"strings"

	"github.com/sqweek/dialog"
)

// Choose shows the system's file dialog. It returns no paths if the user cancels.
func Choose(_ context.Context, request Request) ([]string, error) {
	file := dialog.File().Title(request.Title).SetStartDir(request.Folder)
	if request.Extensions != nil {
		names := strings.Join(request.Extensions, " ")
		file = file.Filter(names, strings.Fields(strings.ReplaceAll(names, ".", ""))...)
	}
	choose := file.Load
	switch {
	case request.Several:
		return nil, ErrNoDialog // The library takes one file at a time.
	case request.OnlyFolder:
		choose = dialog.Directory().Title(request.Title).SetStartDir(request.Folder).Browse
	case request.SaveAs != "":
		choose = file.SetStartFile(request.SaveAs).Save
	}
	path, err := choose()
	switch {
	case errors.Is(err, dialog.ErrCancelled):
		return nil, nil
	case err != nil:
		return nil, err
	}
	return []string{path}, nil
}
