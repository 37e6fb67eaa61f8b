package native

/*
#cgo LDFLAGS: -lX11
#include <poll.h>
#include <stdlib.h>
#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <X11/Xproto.h>

static XErrorHandler otherErrors;

// A program may ask for the clipboard and close before the answer comes. Xlib would then end Peel.
static int ignoreLostWindow(Display *display, XErrorEvent *error) {
	if (error->request_code == X_ChangeProperty || error->request_code == X_SendEvent) return 0;
	return otherErrors(display, error);
}

static void surviveLostWindows(void) {
	XErrorHandler previous = XSetErrorHandler(ignoreLostWindow);
	if (previous != ignoreLostWindow) otherErrors = previous;
}

// nextEvent waits some milliseconds, or for ever if that is -1. It returns the event's type, or 0.
static int nextEvent(Display *display, XEvent *event, int patience) {
	struct pollfd connection = {ConnectionNumber(display), POLLIN, 0};
	while (!XPending(display)) {
		if (poll(&connection, 1, patience) == 0) return 0;
	}
	XNextEvent(display, event);
	return event->type;
}
*/
import "C"

import (
	"errors"
	"unsafe"
)

// The X11 clipboard is done here because golang.design/x/clipboard needs libX11's development
// package, ends the program when a paster has gone, and reads neither files nor large pictures.

const (
	pasteMilliseconds = 5000
	mostPastedBytes   = 512 << 20
	pngType           = "image/png"
)

// BeforeCopying makes it safe to own the clipboard, through Fyne too.
func BeforeCopying() { C.surviveLostWindows() }

// connection is a hidden window on a connection of its own, which one goroutine uses at a time.
type connection struct {
	display *C.Display
	window  C.Window
}

func connect() (connection, error) {
	display := C.XOpenDisplay(nil)
	if display == nil {
		return connection{}, errors.New("the display's clipboard cannot be reached")
	}
	window := C.XCreateSimpleWindow(display, C.XDefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0)
	C.XSelectInput(display, window, C.PropertyChangeMask)
	return connection{display: display, window: window}, nil
}

func (c connection) atom(name string) C.Atom {
	text := C.CString(name)
	defer C.free(unsafe.Pointer(text))
	return C.XInternAtom(c.display, text, C.False)
}

// CopyPNG puts a picture on the clipboard, and hands it out until something else is copied.
func CopyPNG(png []byte) error {
	c, err := connect()
	if err != nil {
		return err
	}
	clipboard := c.atom("CLIPBOARD")
	C.XSetSelectionOwner(c.display, clipboard, c.window, C.CurrentTime)
	if C.XGetSelectionOwner(c.display, clipboard) != c.window {
		C.XCloseDisplay(c.display)
		return errors.New("another program holds the clipboard")
	}
	go c.serve(png)
	return nil
}

func (c connection) serve(png []byte) {
	defer C.XCloseDisplay(c.display)
	var event C.XEvent
	for {
		switch C.nextEvent(c.display, &event, -1) {
		case C.SelectionClear:
			return
		case C.SelectionRequest:
			c.answer(*(*C.XSelectionRequestEvent)(unsafe.Pointer(&event)), png)
		}
	}
}

func (c connection) answer(request C.XSelectionRequestEvent, png []byte) {
	give := func(kind C.Atom, bits C.int, data unsafe.Pointer, count int) {
		C.XChangeProperty(
			c.display, request.requestor, request.property, kind, bits, C.PropModeReplace,
			(*C.uchar)(data), C.int(count),
		)
	}
	offered := []C.Atom{c.atom("TARGETS"), c.atom(pngType)}
	switch request.target {
	case offered[0]:
		give(C.XA_ATOM, 32, unsafe.Pointer(&offered[0]), len(offered))
	case offered[1]:
		give(request.target, 8, unsafe.Pointer(unsafe.SliceData(png)), len(png))
	default:
		request.property = C.None
	}
	var event C.XEvent
	*(*C.XSelectionEvent)(unsafe.Pointer(&event)) = C.XSelectionEvent{
		_type:     C.SelectionNotify,
		requestor: request.requestor,
		selection: request.selection,
		target:    request.target,
		property:  request.property,
		time:      request.time,
	}
	C.XSendEvent(c.display, request.requestor, C.False, 0, &event)
}

// Paste returns the clipboard's text, which may name files, and its picture. Either may be empty.
func Paste() (text string, picture []byte, err error) {
	c, err := connect()
	if err != nil {
		return "", nil, err
	}
	defer C.XCloseDisplay(c.display)
	words, err := c.firstOf("text/uri-list", "UTF8_STRING")
	if err != nil {
		return "", nil, err
	}
	picture, err = c.firstOf(pngType, "image/jpeg", "image/tiff", "image/bmp")
	return string(words), picture, err
}

func (c connection) firstOf(types ...string) ([]byte, error) {
	for _, kind := range types {
		content, err := c.fetch(c.atom(kind))
		if err != nil || len(content) > 0 {
			return content, err
		}
	}
	return nil, nil
}

// fetch asks for the clipboard as one type. A large content arrives in parts, and ends with an empty one.
func (c connection) fetch(kind C.Atom) (content []byte, err error) {
	property := c.atom("PEEL_PASTE")
	C.XConvertSelection(c.display, c.atom("CLIPBOARD"), kind, property, c.window, C.CurrentTime)
	var event C.XEvent
	inParts := false
	for len(content) <= mostPastedBytes {
		arrived := C.nextEvent(c.display, &event, pasteMilliseconds)
		switch {
		case arrived == 0:
			return nil, errors.New("the program that holds the clipboard does not answer")
		case arrived == C.SelectionNotify:
			part, given := c.take(property)
			inParts = given == c.atom("INCR")
			if !inParts {
				return ofKind(part, given, kind), nil
			}
		case arrived == C.PropertyNotify && inParts:
			part, given := c.take(property)
			if given != C.None && len(part) == 0 {
				return ofKind(content, given, kind), nil
			}
			content = append(content, part...)
		}
	}
	return nil, errors.New("the clipboard holds more than 512 MB")
}

// ofKind drops what some programs give for any type that is asked of them.
func ofKind(content []byte, given, wanted C.Atom) []byte {
	if given != wanted {
		return nil
	}
	return content
}

// take reads and deletes a property. Its kind is None if it is not there.
func (c connection) take(property C.Atom) (content []byte, kind C.Atom) {
	var bits C.int
	var count, left C.ulong
	var data *C.uchar
	C.XGetWindowProperty(
		c.display, c.window, property, 0, mostPastedBytes/4, C.True, C.AnyPropertyType,
		&kind, &bits, &count, &left, &data,
	)
	defer C.XFree(unsafe.Pointer(data))
	return C.GoBytes(unsafe.Pointer(data), C.int(count)), kind
}
