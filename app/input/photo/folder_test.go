package photo

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"peel/app/input"
)

func expands(t *testing.T, folder string, names ...string) {
	t.Helper()
	var want []input.Ref
	for _, name := range names {
		want = append(want, input.Ref(filepath.Join(folder, name)))
	}
	got, err := Expand(t.Context(), folder)
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}

func TestAFolderGivesItsPhotosInNameOrder(t *testing.T) {
	folder := filepath.Join(t.TempDir(), ".named on purpose")
	photo := cardJPEG(t)
	for name, data := range map[string][]byte{
		"b.JPG":            photo,
		"a/z.jpg":          photo,
		"a/deep/y.heic":    photo,
		"no extension":     photo,
		"damaged.png":      []byte("text"),
		"raw.nef":          nil,
		".hidden.jpg":      photo,
		"._b.JPG":          photo,
		".cache/c.jpg":     photo,
		"@eaDir/small.jpg": photo,
		"clip.THM":         photo,
		"b.xmp":            []byte("<x:xmpmeta/>"),
		"b.AAE":            nil,
		"notes.txt":        []byte("BMW P5 "),
		"clip.mov":         pack(uint32(16), "ftypqt  ", uint32(0)),
	} {
		write(t, filepath.Join(folder, name), data)
	}
	expands(t, folder, "a/deep/y.heic", "a/z.jpg", "b.JPG", "damaged.png", "no extension", "raw.nef")
}

func TestAFolderWithoutPhotosIsAnError(t *testing.T) {
	folder := filepath.Dir(string(saved(t, "notes.txt", nil)))
	_, err := Expand(t.Context(), folder)
	if err == nil || !strings.Contains(err.Error(), folder+": there are no photos") {
		t.Errorf("got %v", err)
	}
}

func TestAnythingButAFolderPassesThrough(t *testing.T) {
	for _, ref := range []input.Ref{Default, "missing.jpg", saved(t, ".notes.txt", nil)} {
		got, err := Expand(t.Context(), string(ref))
		if err != nil || !slices.Equal(got, []input.Ref{ref}) {
			t.Errorf("%s gave %v, %v", ref, got, err)
		}
	}
}

func TestExpandHonoursItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := Expand(ctx, t.TempDir())
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestARawFileIsPassedOverBesideItsTwin(t *testing.T) {
	folder := t.TempDir()
	for _, name := range []string{"IMG_1.CR2", "IMG_1.JPG", "IMG_2.CR2", "img_3.heic", "raw/IMG_3.dng"} {
		write(t, filepath.Join(folder, name), nil)
	}
	expands(t, folder, "IMG_1.JPG", "IMG_2.CR2", "img_3.heic")
}
