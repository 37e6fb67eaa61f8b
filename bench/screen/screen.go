// Package screen drives real windows on a virtual X display, for the window's
// test and its benchmark. It needs Xvfb, openbox and xdotool.
package screen

import (
	"bufio"
	"bytes"
	"context"
	"encoding/binary"
	"fmt"
	"image"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"time"
)

// Screen is a display with a window manager. After its first failure it does
// nothing more, and Err gives the cause.
type Screen struct {
	Err error

	ctx      context.Context
	stop     context.CancelFunc
	env      []string
	children []*exec.Cmd
	pixels   *os.File
	// first and stride locate the rows in the file of pixels.
	first, stride int64
	input         io.Writer
}

// New starts a display that keeps its files, and its programs' settings, in dir.
func New(ctx context.Context, dir string, size image.Point) *Screen {
	s := new(Screen)
	s.ctx, s.stop = context.WithCancel(ctx)
	server := s.command(
		"Xvfb", "-displayfd", "1", "-screen", "0", fmt.Sprintf("%dx%dx24", size.X, size.Y), "-fbdir", dir, "-noreset",
	)
	output, err := server.StdoutPipe()
	if s.fail(err) || !s.launch(server) {
		return s
	}
	display, err := bufio.NewReader(output).ReadString('\n')
	s.fail(err)
	s.env = []string{
		"DISPLAY=:" + strings.TrimSpace(display),
		"HOME=" + dir,
		"XDG_CONFIG_HOME=" + dir,
		"XDG_CACHE_HOME=" + dir,
		"XDG_DATA_HOME=" + dir,
		"DBUS_SESSION_BUS_ADDRESS=unix:path=" + filepath.Join(dir, "no-bus"), // Or dialogs would open on the desktop.
		"FYNE_SCALE=1",
	}
	s.Start("openbox")
	s.Until("the window manager", 50*time.Millisecond, func() bool {
		return s.command("xdotool", "get_num_desktops").Run() == nil
	})
	pointer := s.command("xdotool", "-")
	s.input, err = pointer.StdinPipe()
	if !s.fail(err) {
		s.launch(pointer)
	}

	var header struct { // The XWD format.
		Size    uint32
		_       [11]uint32
		Stride  uint32
		_       [6]uint32
		Colours uint32
	}
	s.pixels, err = os.Open(filepath.Join(dir, "Xvfb_screen0"))
	if !s.fail(err) {
		s.fail(binary.Read(s.pixels, binary.BigEndian, &header))
	}
	s.first, s.stride = int64(header.Size+12*header.Colours), int64(header.Stride)
	return s
}

// Close ends every program that the screen started.
func (s *Screen) Close() {
	s.stop()
	for _, child := range s.children {
		_ = child.Wait() // It ends by a signal.
	}
	_ = s.pixels.Close() // It was only read.
}

func (s *Screen) fail(err error) bool {
	if s.Err == nil {
		s.Err = err
	}
	return s.Err != nil
}

func (s *Screen) command(args ...string) *exec.Cmd {
	cmd := exec.CommandContext(s.ctx, args[0], args[1:]...)
	cmd.Env, cmd.WaitDelay = append(os.Environ(), s.env...), 5*time.Second
	cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGTERM) }
	return cmd
}

func (s *Screen) launch(cmd *exec.Cmd) bool {
	if s.Err != nil || s.fail(cmd.Start()) {
		return false
	}
	s.children = append(s.children, cmd)
	return true
}

// Start runs a program on the screen. Its process is nil after a failure.
func (s *Screen) Start(args ...string) *os.Process {
	cmd := s.command(args...)
	s.launch(cmd)
	return cmd.Process
}

// Until polls until done holds.
func (s *Screen) Until(what string, every time.Duration, done func() bool) {
	for deadline := time.Now().Add(2 * time.Minute); s.Err == nil && !done(); time.Sleep(every) {
		if time.Now().After(deadline) {
			s.fail(fmt.Errorf("never saw %s", what))
		}
	}
}

// Do queues an xdotool command, and does not wait for it.
func (s *Screen) Do(format string, args ...any) {
	if s.Err == nil {
		_, err := fmt.Fprintf(s.input, format+"\n", args...)
		s.fail(err)
	}
}

// Window waits for a window whose title matches a pattern, and returns its ID.
func (s *Screen) Window(title string) (id string) {
	s.Until("a window called "+title, 100*time.Millisecond, func() bool {
		search := s.command("xdotool", "search", "--onlyvisible", "--name", title)
		output, _ := search.Output() // It fails until there is one.
		id = strings.TrimSpace(string(output))
		return id != ""
	})
	return id
}

// Row is a stretch of one line of the screen.
type Row struct{ Y, Left, Right int }

// Changed waits until a row shows a picture other than before, and returns it.
func (s *Screen) Changed(row Row, before []byte) []byte {
	now := make([]byte, 4*(row.Right-row.Left))
	s.Until("the picture change", 500*time.Microsecond, func() bool {
		_, err := s.pixels.ReadAt(now, s.first+int64(row.Y)*s.stride+4*int64(row.Left))
		edges := 0
		for i := 4; i < len(now); i += 4 {
			if now[i] != now[i-4] {
				edges++
			}
		}
		return s.fail(err) || !bytes.Equal(now, before) && edges > len(now)/16
	})
	return now
}

// Settled is Changed, but waits until the row has also been still for a while.
func (s *Screen) Settled(row Row, before []byte) []byte {
	for last := []byte(nil); s.Err == nil; time.Sleep(500 * time.Millisecond) {
		now := s.Changed(row, before)
		if bytes.Equal(now, last) {
			return now
		}
		last = now
	}
	return nil
}
