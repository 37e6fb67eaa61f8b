package export

import (
	"bytes"
	"encoding/xml"
	"errors"
	"image"
	"io"
	"strings"
	"testing"

	"gonum.org/v1/plot/vg"

	"peel/app/figure"
	"peel/app/figure/render"
)

// These hold with any installed fonts, or none: a missing letter is a box, and is still text.
var phrases = []string{
	"自然图像的功率谱",
	"写真1.png",
	"자연 영상",
	"ภาพถ่ายธรรมชาติ",
	"प्राकृतिक चित्र",
	"מהו הספקטרום של תמונה",
	"ما هو طيف الصورة",
	"𠮷田 😀",
}

func saying(text string) Picture {
	sheet := figure.Sheet{Heading: "Says", Lead: figure.Literal(text), Figures: &figure.Figure{Bare: true}}
	return Picture{Sheet: sheet, Size: vg.Point{X: 480, Y: 320}, Theme: render.Light}
}

func svgText(t *testing.T, picture Picture) string {
	t.Helper()
	var text strings.Builder
	decoder := xml.NewDecoder(bytes.NewReader(encoded(t, picture, SVG)))
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return text.String()
		}
		if err != nil {
			t.Fatal(err)
		}
		if letters, ok := token.(xml.CharData); ok {
			text.Write(letters)
		}
	}
}

func pdfText(t *testing.T, picture Picture) string {
	t.Helper()
	return string(poppler(t, encoded(t, picture, PDF), "pdftotext", "-", "-"))
}

func TestTextInAnyScriptCanBeSearched(t *testing.T) {
	for _, phrase := range phrases {
		picture := saying(phrase)
		for format, text := range map[Format]string{SVG: svgText(t, picture), PDF: pdfText(t, picture)} {
			if !strings.Contains(text, phrase) {
				t.Errorf("the %s has %q, not %q", format, text, phrase)
			}
		}
	}
}

func TestALongAnswerInChineseIsWholeInASmallPDF(t *testing.T) {
	answer := strings.Repeat("自然图像的功率谱随频率下降。", 20)
	picture := saying(answer)
	if !strings.Contains(strings.ReplaceAll(pdfText(t, picture), "\n", ""), answer) {
		t.Error("some of the answer is off the page")
	}
	size := len(encoded(t, picture, PDF))
	if size > 100_000 {
		t.Errorf("the PDF has %d bytes", size)
	}
}

func TestAControlCharacterLeavesAnSVGValid(t *testing.T) {
	text := svgText(t, saying("a\x01b\x1b\xff<&"))
	if !strings.Contains(text, "a\ufffdb\ufffd\ufffd<&") {
		t.Errorf("the SVG has %q", text)
	}
}

func TestPopplerAndTheRasterDrawShapedTextAlike(t *testing.T) {
	const density = 3
	picture := saying("שלום طيف الصورة 自然图像 चित्र")
	picture.Size.Y = 120
	own := picture.Image(density)
	printed := decoded(t, poppler(t, encoded(t, picture, PDF), "pdftoppm", "-png", "-r", "216", "-"))
	picture.Sheet.Lead = " "
	ink := solidStrays(own, picture.Image(density))
	wrong := solidStrays(own, printed) + solidStrays(printed, own)
	if ink < 500 || wrong > ink/20 {
		t.Errorf("%d of %d dark pixels differ", wrong, ink)
	}
}

// solidStrays counts the dark pixels of a that have only blank ones around them in b.
func solidStrays(a, b *image.RGBA) (count int) {
	for y := 1; y < a.Rect.Dy()-1; y++ {
		for x := 1; x < a.Rect.Dx()-1; x++ {
			darkest := uint8(255)
			for n := range 9 {
				darkest = min(darkest, b.RGBAAt(x+n%3-1, y+n/3-1).G)
			}
			if a.RGBAAt(x, y).G < 128 && darkest > 200 {
				count++
			}
		}
	}
	return count
}
