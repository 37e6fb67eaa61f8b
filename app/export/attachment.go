package export

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"regexp"
	"strconv"

	"peel/app/input"
)

// A PDF that is handed in carries its answers as data too. They are a stream in an incremental
// update (ISO 32000-1, 7.5.6), so viewers ignore them, and Peel finds them from the file's end.
var (
	pdfTrailer = regexp.MustCompile(`trailer\s*<<\s*/Size (\d+)([^>]*)>>\s*startxref\s*(\d+)\s*%%EOF\s*$`)
	attachedAt = regexp.MustCompile(`/PeelWork \d+ 0 R /PeelWorkSpan \[(\d+) (\d+)\]`)
)

const pdfTailBytes = 512

var errNothingAttached = errors.New("it is not a PDF as Peel hands it in, so its answers cannot be read")

func attach(pdf, content []byte) ([]byte, error) {
	trailer := pdfTrailer.FindSubmatch(pdf[max(len(pdf)-pdfTailBytes, 0):])
	if trailer == nil {
		return nil, errors.New("internal error: the PDF has no trailer")
	}
	object, _ := strconv.Atoi(string(trailer[1])) // It is digits.
	file := bytes.NewBuffer(pdf)
	objectAt := file.Len()
	fmt.Fprintf(file, "%d 0 obj\n<< /Length %d >>\nstream\n", object, len(content))
	contentAt := file.Len()
	fmt.Fprintf(file, "%s\nendstream\nendobj\n", content)
	tableAt := file.Len()
	fmt.Fprintf(file, "xref\n0 1\n0000000000 65535 f \n%d 1\n%010d 00000 n \n", object, objectAt)
	fmt.Fprintf(file, "trailer\n<< /Size %d%s/Prev %s\n", object+1, trailer[2], trailer[3])
	fmt.Fprintf(file, "/PeelWork %d 0 R /PeelWorkSpan [%d %d] >>\n", object, contentAt, len(content))
	fmt.Fprintf(file, "startxref\n%d\n%%%%EOF\n", tableAt)
	return file.Bytes(), nil
}

// Attached returns the Attachment of a Printout's file, if it has at most some bytes.
func Attached(path string, mostBytes int64) ([]byte, error) {
	reader, err := input.Open(context.Background(), input.Ref(path))
	if err != nil {
		return nil, err
	}
	defer reader.Close()
	tail := make([]byte, min(reader.Size(), pdfTailBytes))
	_, err = reader.ReadAt(tail, reader.Size()-int64(len(tail)))
	span := attachedAt.FindSubmatch(tail)
	if err != nil || span == nil {
		return nil, errNothingAttached
	}
	start, _ := strconv.ParseInt(string(span[1]), 10, 64) // Too large a number fails below.
	length, _ := strconv.ParseInt(string(span[2]), 10, 64)
	if length > mostBytes {
		return nil, errNothingAttached
	}
	content := make([]byte, length)
	if _, err := reader.ReadAt(content, start); err != nil {
		return nil, errNothingAttached
	}
	return content, nil
}
