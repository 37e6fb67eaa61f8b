// Package figure describes figures as plain data. Package render draws them,
// the same way for the screen and for files.
//
// Every text may hold markup: x^{2}, L_{1}, and *{emphasis}. Pass text that
// comes from the user, such as a file name, through Literal.
package figure

import (
	"image"
	"strings"

	"peel/app/figure/typeset"
	"peel/models/numeric/matrix"
	"peel/models/signal/plane"
)

// Literal protects text from being read as markup.
func Literal(text string) string { return typeset.Literal(text) }

// Figure is one panel: a plot, a picture, a grid of tiles or a table. Images
// are drawn first, then spans, series and labels.
type Figure struct {
	// ID is stable and unique within a lesson. It names the figure's files.
	// A figure whose name an earlier page has taken has the ID "PAGE-NAME".
	ID    string
	Title string
	// TitleAlone stands in for an empty Title when the figure is shown without the one that explains it.
	TitleAlone string
	// Caption is a short line under the figure.
	Caption string
	// Hint says what the pointer can do. Only the window shows it.
	Hint string
	X    Axis
	Y    Axis
	// Bare hides the axes.
	Bare bool
	// Aspect fixes the data area's width over its height. Zero leaves it free.
	Aspect float64
	// Weight is the figure's share of its row or column. Zero means 1.
	Weight float64
	// Zoom is the part on show. The user sets it, not the lesson.
	Zoom Zoom
	// Pinned is the sentence of the pin whose curves the figure holds, or whose twin it is.
	Pinned string
	// zoomsWith is the ZoomGroup of a twin's live figure.
	zoomsWith string
	// revealed, if set, is the figure with the recordings that are being kept back.
	revealed *Figure

	Images []Image
	Spans  []Span
	Series []Series
	Labels []Label
	Tiles  *Tiles
	Table  *Table

	// Pointers bind gestures to parameters. With several, the one whose At is
	// nearest takes the gesture.
	Pointers []Pointer
}

// Name is the figure's name within its page, by which tours choose it.
func (f *Figure) Name() string { return f.ID[strings.Index(f.ID, "-")+1:] }

// Axis is a labelled scale. With Min equal to Max it fits the data. Min above
// Max reverses it.
type Axis struct {
	Label string
	Unit  string
	Min   float64
	Max   float64
	Log   bool
	// Least is the smallest range to fit, in decades if Log, so that flat data look flat.
	Least float64
	// Ticks replaces the automatic ones, for categories or angles.
	Ticks []Tick
	// Named is true if only the ticks' labels mean anything, not the numbers between.
	Named bool
}

// Title returns the label with its unit.
func (a Axis) Title() string {
	if a.Unit == "" {
		return a.Label
	}
	return a.Label + " (" + a.Unit + ")"
}

// Tick is a labelled place on an axis.
type Tick struct {
	At    float64
	Label string
}

// Mark is the way a series is drawn.
type Mark int

// The marks. A NaN, or a value off a log axis, breaks a line.
const (
	Line     Mark = iota
	Dashed        // a model or a reference
	Dots          // samples, or values computed from the input
	Joined        // dots on a line
	Cloud         // thousands of small translucent dots
	Bars          // from zero, or from the bottom of a log axis
	Area          // a line, filled below
	Polygon       // a closed, filled outline
	Arrow         // a line with a head at its end
	Recorded      // published measurements: hollow symbols, a shape for each series
	Yours         // the user's own data: crosses, a shape for each series
	Band          // shading from Low to High, and a line if there is a Y
)

// Series is a set of points. A named one appears in the legend.
type Series struct {
	Name string
	X    []float64
	Y    []float64
	Mark Mark
	Ink  Ink
	// Size scales the line width, dot radius or bar width. Zero means 1.
	Size float64
	// Guide marks decoration, which is not data to read out, export or pin.
	Guide bool
	// Pinned marks a ghost of an earlier result, which is drawn pale.
	Pinned bool
	// Unlisted keeps a named series out of the legend.
	Unlisted bool

	// Low and High, if set, are the ends of each point's error bar, or the edges of a Band.
	Low  []float64
	High []float64
	// Source credits measured data, as in "Ringach 2002", in the legend and in CSV.
	// With one, Bars are hollow, and a Line and the edges of a Band are dotted.
	Source string
	// Beside is the Name of the curve that this series belongs to, whose ink it takes.
	Beside string
	// Tips, if set, describes each point, for hovering.
	Tips []string
	// Thumbnails, if set, has a picture to draw on each point, or nil.
	Thumbnails []*image.RGBA
}

// Span shades Lo to Hi of the X axis, or of the Y axis if Horizontal. With Lo
// equal to Hi it is a rule.
type Span struct {
	Name       string
	Lo         float64
	Hi         float64
	Horizontal bool
	Ink        Ink
}

// Label is text centred on a point. Lift raises it by that many lines.
type Label struct {
	X    float64
	Y    float64
	Text string
	Ink  Ink
	Lift float64
	// Left starts the text at the point instead of centring it.
	Left bool
}

// Box is a rectangle in data coordinates.
type Box struct {
	Left   float64
	Right  float64
	Top    float64
	Bottom float64
}

// Image draws a plane over a box of linear axes, with row 0 at the box's Top.
type Image struct {
	Plane plane.Plane
	Box   Box
	// Lo and Hi are the values at the ends of the palette.
	Lo      float64
	Hi      float64
	Palette Palette
	// Scale names the values, and adds a colour bar to the legend.
	Scale string
	// Lit, if set, is a plane of 0 and 1 that lights up pixels.
	Lit plane.Plane
	// LeftOut, if set, is a plane of 0 and 1 that hatches the pixels that were not used.
	LeftOut plane.Plane
	// Colour, if set, is display-encoded red, green and blue, from Lo to Hi. It
	// is shown instead of Plane, which must have the same size.
	Colour [3]plane.Plane
}

// IsColour reports whether the image has three planes.
func (img Image) IsColour() bool { return img.Colour[0].Pix != nil }

// Planes returns what the image shows: its three colours, or its one plane.
func (img Image) Planes() []plane.Plane {
	if img.IsColour() {
		return img.Colour[:]
	}
	return []plane.Plane{img.Plane}
}

// Tiles is a grid of W×H patches, one per row of Patches. Each is scaled to its
// own largest magnitude, with zero in the middle of the palette.
type Tiles struct {
	Patches matrix.Matrix
	W       int
	H       int
	// Columns fixes the grid's width. Zero fits it to the space.
	Columns int
	// Limit, if set, is one magnitude for all the tiles.
	Limit   float64
	Palette Palette
	// Colour is true if each row holds a red, a green and a blue patch, one after another.
	Colour bool
	// Outlined lists the tiles to highlight.
	Outlined []int
	// Tips, if set, describes each tile, for hovering.
	Tips []string
}

// Table is text in columns; the first is aligned left and the others right.
type Table struct {
	Header []string
	Rows   [][]string
	// Outlined lists the rows to highlight.
	Outlined []int
	// Window, if set, is the most rows to draw, around the one that is outlined.
	// CSV holds them all. Such a table takes no pointer.
	Window int
}

// Drawn returns the part of the table that is drawn.
func (t *Table) Drawn() *Table {
	if t.Window == 0 || t.Window >= len(t.Rows) {
		return t
	}
	first := min(max(t.Outlined[0]-t.Window/2, 0), len(t.Rows)-t.Window)
	return &Table{Header: t.Header, Rows: t.Rows[first:][:t.Window], Outlined: []int{t.Outlined[0] - first}}
}

// Gesture is what the pointer does to a figure.
type Gesture int

// The gestures. On a Bare figure, points and boxes are fractions of its width
// and height from the top left; elsewhere they are in data coordinates.
const (
	PickX     Gesture = iota // one number
	PickPoint                // x, y
	PickIndex                // a tile or a table row
	SelectX                  // lo, hi; a click clears it
	SelectBox                // x, y, w, h; a click clears it
)

// Pointer binds a gesture to a parameter. Parameters make them.
type Pointer struct {
	Param   string
	Gesture Gesture
	At      [2]float64
}
