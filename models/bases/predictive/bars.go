package predictive

import (
	"math"
	"slices"
	"sync"

	"peel/models/numeric/matrix"
	"peel/models/numeric/vector"
	"peel/models/signal/patches"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

// The lengths of the bars, in pixels.
const (
	ShortestBar = 2
	LongestBar  = 30
)

// barRows is the number of heights at which each bar is shown. Single ones vary.
const barRows = 5

// bars holds dark horizontal bars, 2 pixels thick and filtered like the photos:
// barRows strips for each length. The longest have an RMS of 2.
var bars = sync.OnceValue(func() matrix.Matrix {
	const (
		lengths = LongestBar - ShortestBar + 1
		rms     = 2
	)
	strips := matrix.New(lengths*barRows, Side*Width)
	for i := range lengths {
		bar := patches.Filter(paintBar(ShortestBar+i), Cutoff)
		left := (bar.W - Width) / 2
		for row := range barRows {
			top := bar.H/2 - 1 - row
			strip := bar.Matrix().Block(top, left, Side, Width).Clone()
			copy(strips.Row(i*barRows+row), strip.Data)
		}
	}
	longest := strips.RowRange(strips.Rows-barRows, strips.Rows)
	gain := rms / stats.RMS(longest.Data)
	vector.Scale(strips.Data, strips.Data, float32(gain))
	return strips
})

// paintBar returns an image with a dark bar in its middle.
func paintBar(length int) plane.Plane {
	const w, h = 64, 32
	return plane.FromFunc(w, h, func(x, y int) float64 {
		if y != h/2 && y != h/2+1 {
			return 0
		}
		fromMiddle := math.Abs(float64(x) + 0.5 - w/2)
		covered := float64(length)/2 + 0.5 - fromMiddle
		return -min(max(covered, 0), 1)
	})
}

// Bar returns the one strip that has a bar of this length along its middle.
func Bar(length int) matrix.Matrix {
	middle := (length-ShortestBar)*barRows + barRows/2
	return bars().RowRange(middle, middle+1).Clone()
}

// LengthTuning returns the size of the centre module's error, |r − Q·q|, for
// bars of each length from ShortestBar to LongestBar.
func (m Model) LengthTuning(feedback bool) []float64 {
	state := m.Settle(bars(), feedback)
	errors := byModule(state.Error)
	tuning := make([]float64, bars().Rows/barRows)
	for i := range bars().Rows {
		centre := errors.Row(i*Modules + Modules/2)
		tuning[i/barRows] += math.Sqrt(vector.Dot(centre, centre)) / barRows
	}
	return tuning
}

// EndStopping returns 1 − longest/peak: 0 if the longest bar does best, and 1 if it does nothing.
func EndStopping(tuning []float64) float64 {
	longest := tuning[len(tuning)-1]
	return 1 - longest/slices.Max(tuning)
}
