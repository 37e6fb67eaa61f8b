package workspace

import (
	"context"
	"crypto/rand"
	"strings"

	"peel/app/tour"
)

// unpackedFolder holds the photos of the archived submission on show, and no longer.
const (
	unpackedFolder = "submission"
	markExtension  = ".open"
)

// unpacking is one archive's photos on their way into the store.
type unpacking struct {
	// mark is an empty entry, claimed while the folder of its name is in use.
	mark string
	done bool
}

func (w *Workspace) removeUnpacked(mark string) {
	kept := w.config.Store
	folder := strings.TrimSuffix(mark, markExtension)
	for _, entry := range append(kept.List(folder), folder, mark) {
		_ = kept.Remove(entry) // Nothing is lost if a copy stays.
	}
	kept.Release(mark)
}

// clearUnpacked removes the photos that a window left when it closed.
func (w *Workspace) clearUnpacked() {
	for _, mark := range w.config.Store.List(unpackedFolder) {
		if strings.HasSuffix(mark, markExtension) && w.config.Store.Claim(mark) {
			w.removeUnpacked(mark)
		}
	}
}

func (w *Workspace) unpack(submission tour.Submission) {
	m := w.marking
	kept := w.config.Store
	folder := unpackedFolder + "/" + rand.Text()
	u := &unpacking{mark: folder + markExtension}
	m.unpacking = u
	kept.Claim(u.mark)
	w.report(kept.Write(u.mark, nil))
	var unpacked tour.Tour
	keep := func(name string, content []byte) (string, error) {
		return kept.Path(folder + "/" + name), kept.Write(folder+"/"+name, content)
	}
	do := func(ctx context.Context, _ progressFunc) (err error) {
		unpacked, err = submission.Unpack(ctx, w.config.Course, keep)
		return err
	}
	w.runTask("Unpacking", do, func(err error) {
		u.done = true
		if m.unpacking != u {
			w.removeUnpacked(u.mark)
			return
		}
		w.report(err)
		m.shown = unpacked
		w.showAnswer(m.student, m.step)
	})
}
