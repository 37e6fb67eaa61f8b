package tour

import (
	"crypto/rand"
	"errors"
	"fmt"
	"path/filepath"
	"time"
)

// ErrOpenElsewhere means that the work to resume is another window's.
var ErrOpenElsewhere = errors.New("your answers to this worksheet are open in another tab; go on there, " +
	"or close it and reload this one")

func (e *Editor) useNewDraft() {
	e.useDraft(fmt.Sprintf("%s/%d-%.6s%s", DraftFolder, time.Now().UnixNano(), rand.Text(), Extension))
}

// Shelve starts on an empty tour, and leaves any draft for Resume.
func (e *Editor) Shelve() {
	e.Close()
	e.useNewDraft()
	e.start(Tour{}, File{})
}

// Resume starts on a draft of a student's work, if one is wanted: the one with the most answers, or else the newest.
func (e *Editor) Resume(wanted func(Tour, File) bool) (resumed bool, err error) {
	var best string
	var bestTour Tour
	var bestFile File
	most := 0
	for _, name := range e.store.List(DraftFolder) {
		var t Tour
		var file File
		content, err := e.store.Read(name)
		if err != nil || t.parse(content, draftFields(&file)...) != nil || !t.HasWork() || !wanted(t, file) {
			continue
		}
		answered, _ := t.Answered()
		if answered >= most {
			best, bestTour, bestFile, most = name, t, file, answered
		}
	}
	if best == "" {
		return false, nil
	}
	if !e.store.Claim(best) {
		return false, ErrOpenElsewhere
	}
	e.useDraft(best)
	e.start(bestTour.resolved(e.course, filepath.Dir(e.store.Path(best))), bestFile)
	e.saved = nil
	return true, nil
}
