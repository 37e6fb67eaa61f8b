package store

import "sync"

// Writer keeps one entry up to date in the background. The newest content wins,
// so a burst of changes costs the caller nothing, and the disk little.
type Writer struct {
	store Store
	name  string
	// failed is called, on another goroutine, when writing stops working.
	failed func(error)

	mutex   sync.Mutex
	next    func() error
	running bool
	failing bool
	idle    sync.WaitGroup
}

// NewWriter returns the writer of an entry. One goroutine may use it.
func NewWriter(store Store, name string, failed func(error)) *Writer {
	return &Writer{store: store, name: name, failed: failed}
}

// Put writes what encode returns, unless something newer comes first. encode runs on another goroutine.
func (w *Writer) Put(encode func() ([]byte, error)) {
	w.queue(func() error {
		content, err := encode()
		if err != nil {
			return err
		}
		return w.store.Write(w.name, content)
	})
}

// Remove removes the entry.
func (w *Writer) Remove() { w.queue(func() error { return w.store.Remove(w.name) }) }

// Flush waits until the store has the newest content.
func (w *Writer) Flush() { w.idle.Wait() }

func (w *Writer) queue(job func() error) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.next = job
	if !w.running {
		w.running = true
		w.idle.Go(w.drain)
	}
}

func (w *Writer) take() func() error {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	job := w.next
	w.next = nil
	w.running = job != nil
	return job
}

func (w *Writer) drain() {
	for job := w.take(); job != nil; job = w.take() {
		err := job()
		if err != nil && !w.failing {
			w.failed(err)
		}
		w.failing = err != nil
	}
}
