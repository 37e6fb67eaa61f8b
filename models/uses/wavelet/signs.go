package wavelet

import (
	"math"

	"peel/models/numeric/vector"
	"peel/models/signal/plane"
)

// signModel predicts a sign from those of eight neighbours, by a regression that learns as they are
// sent. An edge gives a run of like signs along it, and of alternating signs across it.
type signModel struct {
	twoAbove triple
	above    triple
	// left has a third weight for the sign itself, which is still 0.
	left triple
	seen float32
}

type triple [3]float32

func (t *triple) dot(signs *triple) float32 { return t[0]*signs[0] + t[1]*signs[1] + t[2]*signs[2] }

func (t *triple) add(signs *triple, scale float32) {
	t[0] += scale * signs[0]
	t[1] += scale * signs[1]
	t[2] += scale * signs[2]
}

// code writes or reads whether the coefficient at an index is positive, and records that.
func (m *signModel) code(s *stream, positive bool, own *sent, index int) bool {
	const (
		firstRate = 0.1
		lastRate  = 0.008
		settling  = 100
	)
	w := own.sizes.W
	twoAbove := (*triple)(own.signs[index-2*w-1:])
	above := (*triple)(own.signs[index-w-1:])
	left := (*triple)(own.signs[index-2:])
	z := m.twoAbove.dot(twoAbove) + m.above.dot(above) + m.left.dot(left)
	lean := 0.98 * z / float32(math.Sqrt(float64(1+z*z))) // the expected sign
	positive = s.code(positive, uint32(even*(1+lean)))

	sign := signOf(positive)
	m.seen++
	change := (sign - lean) / 2 * (lastRate + firstRate*settling/(settling+m.seen))
	m.twoAbove.add(twoAbove, change)
	m.above.add(above, change)
	m.left.add(left, change)
	own.signs[index] = sign
	return positive
}

// refine moves each coefficient of a band that has been read, those rounded to 0 included, a little
// towards the sign that its neighbours on all sides predict. That costs no bits.
func (m *signModel) refine(band plane.Plane, own sent, step float32) {
	const pull = 0.03 // steps
	far, near, left := m.twoAbove, m.above, m.left
	taps := [5][5]float32{
		{0, far[0], far[1], far[2], 0},
		{0, near[0], near[1], near[2], 0},
		{left[0], left[1], 0, left[1], left[0]},
		{0, near[2], near[1], near[0], 0},
		{0, far[2], far[1], far[0], 0},
	}
	for i := range taps {
		vector.Scale(taps[i][:], taps[i][:], pull*step)
	}
	for y := range band.H {
		for i := range taps {
			vector.AddRuns(band.Row(y), own.signs[own.index(-2, y+i-2):], taps[i][:], 1)
		}
	}
}

// signOf returns ±1 with no branch, which would be mispredicted half the time.
func signOf(positive bool) float32 {
	sign := -1
	if positive {
		sign = 1
	}
	return float32(sign)
}
