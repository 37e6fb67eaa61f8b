package wire

import (
	"image"
	"strings"
	"testing"

	"peel/app/workspace"
)

func TestOnlyWhatHasChangedIsSent(t *testing.T) {
	var e Encoder
	var view workspace.View
	expect := func(names string, pictures int) (text string) {
		t.Helper()
		parts, err := e.Changes(view)
		var got []string
		for _, part := range parts {
			got = append(got, part.Name)
			text += part.JSON
			pictures -= len(part.Pictures)
		}
		if err != nil || strings.Join(got, " ") != names || pictures != 0 {
			t.Errorf("sent %v, want %s; %d pictures are missing (%v)", got, names, pictures, err)
		}
		return text
	}
	if _, err := e.Changes(view); err != nil {
		t.Fatal(err)
	}
	expect("", 0)

	view.Stage.Image = image.NewRGBA(image.Rect(0, 0, 2, 2))
	text := expect("Stage", 1)
	if !strings.Contains(text, `"Image":{"Picture":1}`) || !strings.Contains(text, `"Figures":[]`) {
		t.Errorf("the stage is sent as %s", text)
	}
	view.Stage.Pointer.Readout = "0.5"
	expect("Stage", 0)
	view.Stage.Revision++ // The same memory, drawn on again.
	expect("Stage", 1)

	first := workspace.Thumbnail{Image: image.NewRGBA(image.Rect(0, 0, 1, 1))}
	second := workspace.Thumbnail{Image: image.NewRGBA(image.Rect(0, 0, 1, 1))}
	view.Library.Photos = []workspace.Thumbnail{first}
	expect("Library", 1)
	view.Library.Photos = []workspace.Thumbnail{second, first}
	expect("Library", 1)

	view.Effects.CopyText = "twice"
	expect("Effects", 0)
	expect("Effects", 0)
}
