package input_test

import (
	"io/fs"
	"slices"
	"testing"
	"testing/fstest"

	"peel/app/input"
	"peel/app/input/photo"
	"peel/app/input/sound"
	"peel/app/input/table"
)

// memory serves files as a shell without a disk would.
type memory struct{ fstest.MapFS }

func (m memory) Resolve(name string) (string, error) { return name, nil }

func (m memory) Open(name string) (input.File, error) {
	file, err := m.MapFS.Open(name)
	if err != nil {
		return nil, err
	}
	reader, ok := file.(input.File)
	if !ok {
		return nil, fs.ErrInvalid
	}
	return reader, nil
}

func serve(t *testing.T, files map[string]string) memory {
	served := memory{fstest.MapFS{}}
	for name, content := range files {
		served.MapFS[name] = &fstest.MapFile{Data: []byte(content)}
	}
	disk := input.Files
	input.Files = served
	t.Cleanup(func() { input.Files = disk })
	return served
}

func TestFilesAreClassifiedByNameOrContent(t *testing.T) {
	serve(t, map[string]string{
		"picture":    "\xff\xd8\xff",
		"tagged":     "ID3",
		"wave.jpg":   "RIFF....WAVE",
		"broken.MP3": "text",
		"notes.txt":  "text",
		"cell.CSV":   "1,2",
		"a.peel/b":   "",
	})
	for ref, want := range map[input.Ref]input.Medium{
		"picture":     input.Photo,
		"builtin:cat": input.Photo,
		"notes.txt":   input.Photo,
		"missing":     input.Photo,
		"tagged":      input.Sound,
		"wave.jpg":    input.Sound,
		"broken.MP3":  input.Sound,
		"cell.CSV":    input.Table,
		"gone.peel":   input.Tour,
		"a.peel":      input.Folder,
	} {
		got := input.Classify(ref)
		if got != want {
			t.Errorf("%s is medium %d, want %d", ref, got, want)
		}
	}
}

func TestEveryMediumIsReadThroughTheSeam(t *testing.T) {
	wav, err := sound.WAV(slices.Repeat([]float32{0.5, 0.5, -0.5, -0.5}, sound.Rate/4))
	if err != nil {
		t.Fatal(err)
	}
	served := serve(t, map[string]string{"in/a.pgm": "P5 2 1 255\n\x00\xff", "b.wav": string(wav), "c.csv": "1,2\n"})
	refs, err := photo.Expand(t.Context(), "in")
	if err != nil || len(refs) != 1 {
		t.Fatalf("the folder gives %v, %v", refs, err)
	}
	picture, err := photo.Load(t.Context(), refs[0], photo.Options{LongSide: 256})
	if err != nil || picture.Width != 2 {
		t.Errorf("the photo gives %v, %v", picture, err)
	}
	heard, err := sound.Load(t.Context(), "b.wav", 2)
	if err != nil || len(heard.Samples) != sound.Rate {
		t.Errorf("the sound gives %d samples, %v", len(heard.Samples), err)
	}
	data, err := table.Read("c.csv")
	if err != nil || !slices.Equal(data.Series[0].Y, []float64{2}) {
		t.Errorf("the table gives %v, %v", data, err)
	}
	before := input.Ref("c.csv").Version()
	served.MapFS["c.csv"].Data = []byte("1,2\n3,4\n")
	if input.Ref("c.csv").Version() == before {
		t.Error("a changed file kept its version")
	}
}

func TestALivePhotosCompanionsArePassedOver(t *testing.T) {
	got := input.WithoutTwins([]string{"IMG_1.AAE", "IMG_1.HEIC", "IMG_1.MOV", "IMG_2.MOV"})
	if !slices.Equal(got, []string{"IMG_1.HEIC", "IMG_2.MOV"}) {
		t.Errorf("it kept %q", got)
	}
}
