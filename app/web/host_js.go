package web

import (
	"errors"
	"io/fs"
	"syscall/js"
	"time"
)

// host is what page/worker.js offers.
var host = js.Global().Get("peelHost")

// newYield returns a function that parks its caller, every so often, until the worker has read its
// messages. Go in WebAssembly never pre-empts, and returns to the browser only when all goroutines wait.
func newYield() func() {
	const turn = 10 * time.Millisecond
	var gate chan struct{}
	began := time.Now()
	channel := js.Global().Get("MessageChannel").New() // A timer would be held to 4 ms or more.
	channel.Get("port1").Set("onmessage", js.FuncOf(func(js.Value, []js.Value) any {
		close(gate)
		gate = nil
		began = time.Now()
		return nil
	}))
	return func() {
		if gate == nil && time.Since(began) >= turn {
			gate = make(chan struct{})
			channel.Get("port2").Call("postMessage", 0)
		}
		if gate != nil {
			<-gate
		}
	}
}

// await parks the goroutine until a promise settles.
func await(promise js.Value) (result js.Value, err error) {
	settled := make(chan struct{})
	resolve := js.FuncOf(func(_ js.Value, args []js.Value) any {
		result = args[0]
		close(settled)
		return nil
	})
	defer resolve.Release()
	reject := js.FuncOf(func(_ js.Value, args []js.Value) any {
		err = errors.New(args[0].Get("message").String())
		close(settled)
		return nil
	})
	defer reject.Release()
	promise.Call("then", resolve, reject)
	<-settled
	return result, err
}

func toJS(content []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(content))
	js.CopyBytesToJS(array, content)
	return array
}

func fromJS(array js.Value) []byte {
	content := make([]byte, array.Length())
	js.CopyBytesToGo(content, array)
	return content
}

// fetch returns a file of the page's own site as a Blob.
func fetch(address string) (js.Value, error) {
	blob, err := await(host.Call("fetch", address))
	if err == nil && blob.IsNull() {
		err = fs.ErrNotExist
	}
	return blob, err
}

// readBlob returns the bytes of a Blob from one offset to another.
func readBlob(blob js.Value, from, to int64) ([]byte, error) {
	buffer, err := await(blob.Call("slice", from, to).Call("arrayBuffer"))
	if err != nil {
		return nil, err
	}
	return fromJS(js.Global().Get("Uint8Array").New(buffer)), nil
}

func sizeOf(blob js.Value) int64 { return int64(blob.Get("size").Float()) }
