package lesson

import (
	"peel/app/figure"
	"peel/app/input"
	"peel/models/numeric/matrix"
	"peel/models/signal/plane"
)

// Info is what the front ends know of a lesson before it runs.
type Info struct {
	ID    string
	Title string
	// Medium and Count say what it works on.
	Medium input.Medium
	Count  Count
	// Encoding is the default encoding of its photos. Empty means display.
	Encoding plane.Encoding
	// FixedEncoding offers no choice, for models whose constants assume one.
	FixedEncoding bool
	// MinSide is the smallest photo that it can use, in pixels.
	MinSide int
	// Sharp has a soft photo reduced until it is sharp, for models that learn from small patches.
	Sharp bool
	// Gridless has a JPEG reduced only if its blocks show, so that they are not measured.
	Gridless bool
	// EveryPixel leaves no blank area out, for a model that must account for the whole picture.
	EveryPixel bool
	// Slow is true if Compute takes so long that even the first figure should be a Preview.
	Slow bool
	// Portrays is true of the lesson that sums up its first photo in plain words, among
	// the user's others. A first drop on the opening page leads to it.
	Portrays bool
	// Caveats name its synthetic stand-ins, assumed constants and departures
	// from the paper. They are shown with every result, so keep them short.
	Caveats []string
	// Outputs declares every value that Measure gives, the main one first.
	Outputs []Output
	// Prose is the explanation, things to try and references, in Markdown.
	Prose string
}

// PageInfo describes one screenful of a lesson: one idea.
type PageInfo struct {
	// ID is the page's name for --set page=ID.
	ID string
	// Title is one or two words.
	Title    string
	Question string
	Equation string
	// Params lists the view's parameters that this page reads.
	Params []Parameter
	// Physiology says, with a citation, what was found in real neurons.
	Physiology string
	// Overlay is the ID of the plot over which instructors can lay their own data.
	Overlay string
	// OverlayGain is true if that plot's unit of response is arbitrary, so that the data are scaled to it.
	OverlayGain bool
	// Animated pages are redrawn as Job.Time advances.
	Animated bool
	// Slow pages take so long to draw the first time that they open as a Preview.
	Slow bool
	// Synthetic pages do not use the input, and do not claim to.
	Synthetic bool
	// UsesPin pages read PinnedState, and are not set beside the pin's own page.
	UsesPin bool
}

// Page draws one screenful from a snapshot of type S.
type Page[S any] struct {
	PageInfo
	Draw func(*Job, S) (Scene, error)
}

// Spec declares a lesson whose model yields snapshots of type S. Snapshots are
// shared between goroutines, so nothing may change one once it is yielded.
type Spec[S any] struct {
	Info
	// Model lists the parameters that Compute or Learn reads. Changing one
	// restarts it; changing a page's parameter only redraws.
	Model []Parameter
	// Compute yields the one snapshot. A lesson has either this or Learn.
	Compute func(*Job) (S, error)
	// Learn yields snapshots as it goes, from the untrained start to the result,
	// with progress from 0 to 1. All are kept for replay, so yield about forty.
	Learn func(j *Job, yield func(snapshot S, progress float64)) error
	// Measure returns the numbers and arrays. It may read any parameter.
	Measure func(*Job, S) (Findings, error)
	Pages   []Page[S]
}

// Findings are a lesson's results apart from its figures.
type Findings struct {
	// Values maps the names of Outputs to finite numbers. Fractions are 0 to 1.
	Values map[string]float64
	Arrays map[string]matrix.Matrix
}

// Scene is what a page shows.
type Scene struct {
	// Answer answers the page's question in one sentence, with the number just
	// measured in *{emphasis}. It follows the data.
	Answer string
	// Equation, if set, replaces the page's.
	Equation string
	Figures  figure.Layout
	Links    []Link
	Sounds   []Clip
	Stills   []Still
}

// Link is a button that opens a lesson, or sets a value.
type Link struct {
	Text   string
	Lesson string
	// Page may be empty, for the one that was last on show.
	Page string
	// Sets is empty, or NAME=VALUE as on the command line.
	Sets string
}

// Clip is a sound that the user can save or play.
type Clip struct {
	Name string
	WAV  func() ([]byte, error)
}

// Still is a result picture, such as a cleaned photo, that the user can save at its own pixels.
type Still struct {
	// Name is snake_case and unique within a lesson. It names the file.
	Name string
	// Image is called only on saving, so it may do slow work. Take it from the
	// Images of figure.Picture or figure.ColourPicture.
	Image func() (figure.Image, error)
}
