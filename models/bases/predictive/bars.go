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
const ShortestBar, LongestBar = 2, 30

// barRows is the number of heights at which each bar is shown. Single ones vary.
const barRows = 5

// bars holds dark horizontal bars, 2 pixels thick and filtered like the photos:
// barRows strips for each length. The longest have an RMS of 2.
var bars = sync.OnceValue(func() matrix.Matrix {
	const w, h, rms = 64, 32, 2
	strips := matrix.New((LongestBar-ShortestBar+1)*barRows, Side*Width)
	for i := 0; i < strips.Rows; i += barRows {
		length := float64(ShortestBar + i/barRows)
		bar := patches.Filter(plane.FromFunc(w, h, func(x, y int) float64 {
			if y != h/2 && y != h/2+1 {
				return 0
			}
			return -min(max(length/2+0.5-math.Abs(float64(x)+0.5-w/2), 0), 1)
		}), Cutoff)
		for row := range barRows {
			copy(strips.Row(i+row), bar.Matrix().Block(h/2-1-row, (w-Width)/2, Side, Width).Clone().Data)
		}
	}
	vector.Scale(
		strips.Data, strips.Data, float32(rms/stats.RMS(strips.RowRange(strips.Rows-barRows, strips.Rows).Data)),
	)
	return strips
})

// Bar returns the one strip that has a bar of this length along its middle.
func Bar(length int) matrix.Matrix {
	middle := (length-ShortestBar)*barRows + barRows/2
	return bars().RowRange(middle, middle+1).Clone()
}

// LengthTuning returns the size of the centre module's error, |r − Q·q|, for
// bars of each length from ShortestBar to LongestBar.
func (m Model) LengthTuning(feedback bool) []float64 {
	errors := byModule(m.Settle(bars(), feedback).Error)
	tuning := make([]float64, bars().Rows/barRows)
	for i := range bars().Rows {
		centre := errors.Row(i*Modules + Modules/2)
		tuning[i/barRows] += math.Sqrt(vector.Dot(centre, centre)) / barRows
	}
	return tuning
}

// EndStopping returns 1 − longest/peak: 0 if the longest bar does best, and 1 if it does nothing.
func EndStopping(tuning []float64) float64 { return 1 - tuning[len(tuning)-1]/slices.Max(tuning) }
