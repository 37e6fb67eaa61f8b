package input

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"strings"
)

var (
	rawExtensions = strings.Fields(`.3fr .arw .cr2 .cr3 .crw .dcr .dng .erf .fff .gpr .iiq .kdc .mef .mos
		.mrw .nef .nrw .orf .pef .raf .raw .rw2 .rwl .sr2 .srf .srw .x3f`)
	photoExtensions = strings.Fields(`.avif .bmp .gif .heic .heif .hif .imc .iml .jfif .jpe .jpeg .jpg .mpo .npy
		.pgm .png .pnm .ppm .tif .tiff .webp`)
	soundExtensions = strings.Fields(`.wav .flac .mp3 .ogg .oga .opus .m4a .aac .aif .aiff .wma .amr .caf`)
)

// Classify says what the user means by a reference: Photo, Sound, Table, Tour or Folder.
// What is none of them, or is missing, counts as a Photo, whose loader then says why it is not.
func Classify(ref Ref) Medium {
	if ref.Builtin() {
		return Photo
	}
	info, err := Files.Stat(string(ref))
	if err == nil && info.IsDir() {
		return Folder
	}
	named := ref.namedAs()
	if named != None && named != Photo {
		return named
	}
	content, _ := ref.examine()
	return cmp.Or(content, Photo)
}

// HoldsMedia reports whether the name or the content is that of a photo or a sound, readable or not.
func (r Ref) HoldsMedia() bool {
	medium := r.namedAs()
	if medium == None {
		medium, _ = r.examine()
	}
	return medium == Photo || medium == Sound
}

// Extension returns the end of the name in lower case, such as ".jpg".
func (r Ref) Extension() string { return strings.ToLower(filepath.Ext(string(r))) }

// NamedAsRaw reports whether the name is that of a camera raw file.
func (r Ref) NamedAsRaw() bool { return slices.Contains(rawExtensions, r.Extension()) }

// namedAs returns the medium that the name promises, readable or not.
func (r Ref) namedAs() Medium {
	extension := r.Extension()
	switch {
	case extension == ".peel":
		return Tour
	case extension == ".csv", extension == ".tsv":
		return Table
	case slices.Contains(soundExtensions, extension):
		return Sound
	case slices.Contains(photoExtensions, extension), r.NamedAsRaw():
		return Photo
	}
	return None
}

// examine returns the medium that the content promises, readable or not, and any mark of Peel's.
func (r Ref) examine() (Medium, Origin) {
	file, err := Open(context.Background(), r)
	if err != nil {
		return None, Foreign
	}
	defer file.Close()
	_, medium := Identify(file)
	return medium, OriginOf(file)
}
