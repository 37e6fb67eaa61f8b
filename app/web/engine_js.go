package web

import (
	"encoding/json"
	"net/url"
	"path"
	"reflect"
	"runtime/debug"
	"syscall/js"

	"peel/app/experiment"
	"peel/app/export"
	"peel/app/input"
	"peel/app/input/photo/format"
	"peel/app/lesson"
	"peel/app/web/wire"
	"peel/app/workspace"
	"peel/assets"
	"peel/models/numeric/parallel"
)

// softMemoryLimit makes the collector work harder as the heap nears it. WebAssembly never gives memory back.
const softMemoryLimit = 300 << 20

// engine owns the workspace. The browser's calls only queue work for it, since they must not block.
type engine struct {
	workspace *workspace.Workspace
	files     *files
	encoder   wire.Encoder
	// queue needs no lock: there is one thread, and nothing pre-empts it.
	queue []func() workspace.View
	wake  chan struct{}
}

// Run serves the page until it closes.
func Run(course lesson.Course, columns []experiment.Column) {
	debug.SetMemoryLimit(softMemoryLimit)
	page, _ := url.Parse(host.Get("page").String()) // The browser made it.
	e := &engine{files: newFiles(page), wake: make(chan struct{}, 1)}
	parallel.Yield = newYield()
	input.Files = e.files
	export.WriteFile = download
	assets.Read = fetchingTogether(assets.Photos())
	format.DecodeHEIC = decodeHEIC
	format.DecodeAVIF = decodeAVIF
	kept := newStore(e.files, host.Get("kept"), host.Get("keptFiles"))
	e.workspace = workspace.New(workspace.Config{
		Course:    course,
		Columns:   columns,
		Store:     kept,
		Site:      workspace.Site{URL: page.String(), Root: siteRoot, Folder: path.Dir(page.Path)},
		Thumbnail: newThumbnails(),
		Later:     e.enqueue,
	})
	host.Call("listen", js.FuncOf(e.receive), js.FuncOf(e.files.receive), js.FuncOf(kept.follow))
	for range e.wake {
		e.drain()
	}
}

func (e *engine) enqueue(update func() workspace.View) {
	e.queue = append(e.queue, update)
	select {
	case e.wake <- struct{}{}:
	default:
	}
}

// receive takes an envelope, as JSON.
func (e *engine) receive(_ js.Value, args []js.Value) any {
	var envelope workspace.Envelope
	if err := json.Unmarshal([]byte(args[0].String()), &envelope); err != nil {
		envelope.Intent = workspace.Complain{Problem: err.Error()}
	}
	if envelope.Intent != nil {
		e.enqueue(func() workspace.View { return e.workspace.Do(envelope.Intent) })
	}
	return nil
}

// drain does all that waits. It sends the last view, and any before it that has effects.
func (e *engine) drain() {
	for len(e.queue) > 0 {
		update := e.queue[0]
		e.queue[0] = nil
		e.queue = e.queue[1:]
		view := update()
		if len(e.queue) == 0 || !reflect.ValueOf(view.Effects).IsZero() {
			e.send(view)
		}
	}
}

func (e *engine) send(view workspace.View) {
	parts, err := e.encoder.Changes(view)
	if err != nil {
		panic(err) // The page says that the engine has stopped.
	}
	if parts == nil {
		return
	}
	var texts, pictures []any
	for _, part := range parts {
		texts = append(texts, []any{part.Name, part.JSON})
		for id, img := range part.Pictures {
			pictures = append(pictures, map[string]any{"id": id, "width": img.Rect.Dx(), "pixels": toJS(img.Pix)})
		}
	}
	host.Call("post", map[string]any{"kind": "view", "parts": texts, "pictures": pictures})
}

func download(file string, content []byte) error {
	host.Call("post", map[string]any{"kind": "download", "name": path.Base(file), "content": toJS(content)})
	return nil
}
