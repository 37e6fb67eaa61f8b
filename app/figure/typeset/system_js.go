package typeset

import (
	"fmt"
	"image"
	"math"
	"syscall/js"

	opentype "github.com/go-text/typesetting/font"
)

// A page cannot read the system's fonts. It can draw with them, though.
var fonts = newLibrary(func(rune, bool) *opentype.Face { return nil }, browserInk)

func browserInk(key runKey) (*image.NRGBA, float64) {
	const margin, baseline, height = tracedEm / 2, 3 * tracedEm / 2, 9 * tracedEm / 4
	font := fmt.Sprintf("%dpx sans-serif", tracedEm)
	if key.typeface == Bold {
		font = "bold " + font
	}
	newPen := func(width int) js.Value {
		canvas := js.Global().Get("OffscreenCanvas").New(width, height)
		pen := canvas.Call("getContext", "2d")
		pen.Set("font", font)
		pen.Set("textAlign", "left")
		if key.rightToLeft {
			pen.Set("direction", "rtl")
		}
		return pen
	}
	advance := newPen(1).Call("measureText", key.text).Get("width").Float()
	width := int(math.Ceil(advance)) + 2*margin
	pen := newPen(width)
	pen.Call("fillText", key.text, margin, baseline)
	ink := image.NewNRGBA(image.Rect(-margin, -baseline, width-margin, height-baseline))
	js.CopyBytesToGo(ink.Pix, pen.Call("getImageData", 0, 0, width, height).Get("data"))
	return ink, advance
}
