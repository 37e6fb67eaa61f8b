package onion

import (
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

// errorMap fills a plane, row by row, from the residuals and the sizes that a step expects of them.
func (m *Message) errorMap(step Step, fill func(dst, residuals, sizes []float32)) plane.Plane {
	ones := plane.FromFunc(m.Grey.W, 1, func(int, int) float64 { return 1 }).Pix
	return byRows(m.Grey.W, m.Grey.H, func(row []float32, y int) {
		if step == Normalization {
			fill(row, m.Residual.Row(y), m.Deviation.Row(y))
		} else {
			fill(row, m.Residual.Row(y), ones)
		}
	})
}

// levelMap looks each pixel up in a table.
func (m *Message) levelMap(table []float32) plane.Plane {
	return byRows(m.Grey.W, m.Grey.H, func(row []float32, y int) {
		for x, level := range m.Grey.Row(y) {
			row[x] = table[int(level)]
		}
	})
}

// Costs returns the bits that a step spends on each pixel: −log₂ of the
// probability of its unit-wide bin.
func (m *Message) Costs(step Step) plane.Plane {
	if step < Correlation {
		table := make([]float32, Levels)
		for level, p := range m.code.levels[step] {
			table[level] = float32(p)
		}
		toBits(table)
		return m.levelMap(table)
	}
	d := m.code.errors[step]
	return m.errorMap(step, func(dst, residuals, sizes []float32) {
		d.masses(dst, residuals, sizes)
		toBits(dst)
	})
}

// Bits returns a step's mean cost per kept pixel.
func (m *Message) Bits(step Step) float64 {
	if step < Correlation {
		return stats.Entropy(m.code.levels[step])
	}
	return stats.Mean(m.kept.Select(m.Costs(step)))
}

// Every returns every step-th row and column of the message, in the same code, for a quick look.
func (m *Message) Every(step int) *Message {
	grey := m.Grey.Every(step)
	return &Message{
		code:      m.code,
		kept:      m.kept.Sample(grey.W, grey.H),
		Grey:      grey,
		Residual:  m.Residual.Every(step),
		Deviation: m.Deviation.Every(step),
	}
}

// Left returns what is left after a step: the middle of each pixel's bin, from 0
// to 1, in the cumulative distribution that was predicted for it. A code that knew
// every regularity would leave nearly uniform white noise (Rosenblatt 1952).
func (m *Message) Left(step Step) plane.Plane {
	if step < Correlation {
		table := make([]float32, Levels)
		below := 0.0
		for level, p := range m.code.levels[step] {
			table[level] = float32(below + p/2)
			below += p
		}
		return m.levelMap(table)
	}
	d := m.code.errors[step]
	return m.errorMap(step, func(dst, residuals, sizes []float32) {
		clear(dst) // Fresh memory that is read before it is written is mapped twice.
		d.addBelow(dst, 0.5, residuals, -0.5, sizes)
		d.addBelow(dst, 0.5, residuals, 0.5, sizes)
	})
}
