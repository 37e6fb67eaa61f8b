package colour

import (
	"math"
	"sync/atomic"
)

// Levels describes the integer codes 0 … Count−1. Those beyond Black and White are clipped.
type Levels struct {
	Count int
	Black int
	White int
}

// FullRange returns the levels of an image that uses all of its bits.
func FullRange(bits int) Levels { return Levels{Count: 1 << bits, White: 1<<bits - 1} }

func (l Levels) value(code int) float64 {
	return min(max(float64(code-l.Black)/float64(l.White-l.Black), 0), 1)
}

// Table gives the luminance of integer codes, or whichever component its space measures.
// It is safe for concurrent use.
type Table struct {
	// Red, Green and Blue hold each code's share of the luminance. They are nil
	// if the channels do not simply add.
	Red   []float32
	Green []float32
	Blue  []float32

	levels Levels
	mix    func([4]float64) float64
	// recent remembers results of mix, each as 8-bit codes above a float32.
	recent []atomic.Uint64
}

const recentBits = 17

// Table returns the table for codes with the given levels.
func (s Space) Table(levels Levels) *Table {
	if s.share == nil {
		mix := func(values [4]float64) float64 { return s.component.ofSRGB(s.mix(values)) }
		return &Table{levels: levels, mix: mix, recent: make([]atomic.Uint64, 1<<recentBits)}
	}
	shares := func(channel int) []float32 {
		table := make([]float32, levels.Count)
		for code := range table {
			table[code] = float32(s.share(s.component, channel, levels.value(code)))
		}
		return table
	}
	return &Table{Red: shares(0), Green: shares(1), Blue: shares(2)}
}

// Luminance returns the luminance of red, green and blue, or of four inks.
func (t *Table) Luminance(a, b, c, d int) float32 {
	if t.Red != nil {
		return t.Red[a] + t.Green[b] + t.Blue[c]
	}
	return t.mixed([4]int{a, b, c, d})
}

// mixed evaluates a look-up-table profile. That is slow, but a photo repeats its colours.
func (t *Table) mixed(codes [4]int) float32 {
	levels := t.levels
	evaluate := func() float32 {
		return float32(t.mix([4]float64{
			levels.value(codes[0]), levels.value(codes[1]), levels.value(codes[2]), levels.value(codes[3]),
		}))
	}
	if levels.White-levels.Black > math.MaxUint8 {
		return evaluate()
	}
	var key uint32
	for _, code := range codes {
		key = key<<8 | uint32(min(max(code, levels.Black), levels.White)-levels.Black)
	}
	const goldenRatio = 0x9e3779b1 // Fibonacci hashing.
	slot := &t.recent[key*goldenRatio>>(32-recentBits)]
	entry := slot.Load()
	if entry != 0 && uint32(entry>>32) == key {
		return math.Float32frombits(uint32(entry))
	}
	luminance := evaluate()
	slot.Store(uint64(key)<<32 | uint64(math.Float32bits(luminance)))
	return luminance
}
