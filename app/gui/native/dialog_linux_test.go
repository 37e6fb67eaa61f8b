//go:build desktop

package native

import (
	"bufio"
	"errors"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/godbus/dbus/v5"

	"peel/app/lesson/lessontest"
)

const privateBus = `<busconfig><type>session</type><listen>unix:dir=DIR</listen><policy context="default">
<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>`

// portal stands in for the desktop's, on the test's own bus.
type portal struct{ bus *dbus.Conn }

func (p portal) OpenFile(_, title string, options map[string]dbus.Variant) (dbus.ObjectPath, *dbus.Error) {
	const handle = portalPath + "/request/1"
	status, results := uint32(2), map[string]dbus.Variant{}
	if title == "Open" && options["multiple"].Value() == true {
		status, results["uris"] = 0, dbus.MakeVariant([]string{"file:///a+b%20c.png", "file:///d.png"})
	}
	if err := p.bus.Emit(handle, requestName+"."+responseName, status, results); err != nil {
		return "", dbus.MakeFailedError(err)
	}
	return handle, nil
}

func TestRealWindowDialogsComeFromThePortalIfThereIsOne(t *testing.T) {
	dir := t.TempDir()
	config := lessontest.File(t, filepath.Join(dir, "bus.conf"), strings.Replace(privateBus, "DIR", dir, 1))
	daemon := exec.CommandContext(t.Context(), "dbus-daemon", "--config-file", config, "--print-address")
	output, err := daemon.StdoutPipe()
	if err := errors.Join(err, daemon.Start()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = daemon.Wait() })
	line, _ := bufio.NewReader(output).ReadString('\n')
	bus, err := dbus.Connect(strings.TrimSpace(line))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = bus.Close() }()
	t.Setenv("DBUS_SESSION_BUS_ADDRESS", strings.TrimSpace(line))
	if _, err := Choose(t.Context(), Request{Title: "Open"}); !errors.Is(err, ErrNoDialog) {
		t.Errorf("without a portal: %v", err)
	}
	_, err = bus.RequestName(portalName, 0)
	if err := errors.Join(err, bus.Export(portal{bus}, portalPath, chooserName)); err != nil {
		t.Fatal(err)
	}
	for title, want := range map[string][]string{"Open": {"/a+b c.png", "/d.png"}, "Cancel": nil} {
		paths, err := Choose(t.Context(), Request{Title: title, Several: true, Extensions: []string{".png"}})
		if err != nil || !slices.Equal(paths, want) {
			t.Errorf("%s gave %q, %v", title, paths, err)
		}
	}
}
