package workspace

import (
	"testing"

	"peel/app/input"
)

// slowDisk opens no file until it is ready.
type slowDisk struct {
	input.FileSystem
	ready chan struct{}
}

func (d slowDisk) Open(name string) (input.File, error) {
	<-d.ready
	return d.FileSystem.Open(name)
}

func TestOneSlowPhotoShowsThatItIsLoading(t *testing.T) {
	disk := slowDisk{FileSystem: input.Files, ready: make(chan struct{})}
	input.Files = disk
	t.Cleanup(func() { input.Files = disk.FileSystem })
	s := newShell(t)
	s.send(Drop{Paths: []string{s.photo("slow.png", 90)}})
	func() {
		defer close(disk.ready)
		s.until("the bar", func() bool { return s.view.Tasks.Title == "Loading photos" })
	}()
	s.settle()
	s.expectTitle("slow.png")
}
