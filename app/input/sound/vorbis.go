package sound

import (
	"io"

	"github.com/gopxl/beep/v2/vorbis"
)

func openVorbis(file *io.SectionReader) (track, error) {
	stream, format, err := vorbis.Decode(seekable{file})
	if err != nil {
		return track{}, err
	}
	if stream.Len() == 0 { // The last page holds the length.
		return track{}, errCutShort
	}
	read := func(start int, dst []float32) (int, error) {
		if start != stream.Position() {
			if err := stream.Seek(start); err != nil {
				return 0, err
			}
		}
		return mixDown(stream, dst)
	}
	return track{rate: int(format.SampleRate), length: stream.Len(), read: read}, nil
}
