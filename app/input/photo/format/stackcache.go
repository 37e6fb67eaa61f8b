package format

import (
	"sync"
	"time"

	"peel/app/input"
)

// stackCache holds the stack that was read last, for a short time. Without it
// each image would inflate and scan the whole of its file again.
type stackCache struct {
	sync.Mutex
	ref     input.Ref
	version input.Version
	images  []arrayImage
	expiry  *time.Timer
}

var recent stackCache

func (c *stackCache) get(ref input.Ref, list func() ([]arrayImage, error)) ([]arrayImage, error) {
	const lifetime = 3 * time.Second
	version := ref.Version()
	c.Lock()
	defer c.Unlock()
	if c.images == nil || c.ref != ref || c.version != version {
		images, err := list()
		if err != nil || len(images) == 1 {
			return images, err
		}
		for _, img := range images { // The file will be closed, so read it now.
			if _, err := img.values(); err != nil {
				return nil, err
			}
		}
		c.ref = ref
		c.version = version
		c.images = images
	}
	if c.expiry != nil {
		c.expiry.Stop()
	}
	c.expiry = time.AfterFunc(lifetime, c.forget)
	return c.images, nil
}

func (c *stackCache) forget() {
	c.Lock()
	defer c.Unlock()
	c.images = nil
}
