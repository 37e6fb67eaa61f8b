package native

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"strings"

	"github.com/godbus/dbus/v5"

	"peel/app/workspace"
)

// The desktop portal. It is called directly because rymdport/portal turns each + in a path into a space.
const (
	portalName   = "org.freedesktop.portal.Desktop"
	portalPath   = "/org/freedesktop/portal/desktop"
	chooserName  = "org.freedesktop.portal.FileChooser"
	requestName  = "org.freedesktop.portal.Request"
	responseName = "Response"
)

// Choose shows the system's file dialog until ctx ends. It returns no paths if the user cancels.
func Choose(ctx context.Context, request Request) ([]string, error) {
	bus, err := dbus.SessionBusPrivateNoAutoStartup(dbus.WithContext(ctx))
	if err != nil {
		return nil, errors.Join(ErrNoDialog, err)
	}
	defer func() { _ = bus.Close() }() // The portal then closes the dialog.
	if err := errors.Join(bus.Auth(nil), bus.Hello()); err != nil {
		return nil, errors.Join(ErrNoDialog, err)
	}
	signals := make(chan *dbus.Signal, 8)
	bus.Signal(signals)
	if err := bus.AddMatchSignal(dbus.WithMatchInterface(requestName), dbus.WithMatchMember(responseName)); err != nil {
		return nil, errors.Join(ErrNoDialog, err)
	}
	method, parent := ".OpenFile", ""
	if request.SaveAs != "" {
		method = ".SaveFile"
	}
	if request.Window != 0 {
		parent = fmt.Sprintf("x11:%x", request.Window)
	}
	var handle dbus.ObjectPath
	call := bus.Object(portalName, portalPath).Call(chooserName+method, 0, parent, request.Title, request.options())
	if err := call.Store(&handle); err != nil {
		return nil, errors.Join(ErrNoDialog, err)
	}
	for signal := range signals {
		if signal.Path == handle {
			return chosenPaths(signal)
		}
	}
	return nil, ErrNoDialog
}

type glob struct {
	Kind    uint32
	Pattern string
}

type filter struct {
	Name  string
	Globs []glob
}

func (r Request) options() map[string]dbus.Variant {
	options := map[string]dbus.Variant{
		"handle_token":   dbus.MakeVariant(rand.Text()),
		"current_folder": dbus.MakeVariant([]byte(r.Folder + "\x00")),
	}
	if r.SaveAs != "" {
		options["current_name"] = dbus.MakeVariant(r.SaveAs)
	} else {
		options["multiple"] = dbus.MakeVariant(r.Several)
		options["directory"] = dbus.MakeVariant(r.OnlyFolder)
	}
	if r.Extensions != nil {
		offered := filter{Name: strings.Join(r.Extensions, " ")}
		for _, extension := range r.Extensions {
			for _, spelled := range []string{extension, strings.ToUpper(extension)} {
				offered.Globs = append(offered.Globs, glob{Pattern: "*" + spelled})
			}
		}
		options["filters"] = dbus.MakeVariant([]filter{offered})
	}
	return options
}

func chosenPaths(response *dbus.Signal) (paths []string, err error) {
	var status uint32 // 0 if something was chosen. Portals differ in what Esc gives.
	var results map[string]dbus.Variant
	if err := dbus.Store(response.Body, &status, &results); err != nil || status != 0 {
		return nil, err
	}
	uris, _ := results["uris"].Value().([]string)
	for _, uri := range uris {
		path := workspace.PathOfURI(uri)
		if path == "" {
			return nil, fmt.Errorf("%s is not a file on this computer", uri)
		}
		paths = append(paths, path)
	}
	return paths, nil
}
