package wavelet

import "math"

// stream is a binary arithmetic coder. The same calls write and read, so the
// encoder and the decoder share one description of the code.
type stream struct {
	// The message is a number from low to high, after the bytes that both have in common.
	low  uint64
	high uint64
	// window holds the next eight bytes, when reading.
	window  uint64
	bytes   []byte
	reading bool
	read    int
}

func newWriter(header []byte) stream { return stream{high: math.MaxUint64, bytes: header} }

func newReader(bytes []byte) stream {
	s := stream{high: math.MaxUint64, bytes: bytes, reading: true}
	for range 8 {
		s.take()
	}
	return s
}

// take reads a byte. Beyond the end they are 0.
func (s *stream) take() {
	s.window <<= 8
	if s.read < len(s.bytes) {
		s.window |= uint64(s.bytes[s.read])
	}
	s.read++
}

// code writes an answer, or reads one, whose chance of being yes is chance/2¹⁶.
func (s *stream) code(yes bool, chance uint32) bool {
	yes = s.narrow(yes, chance)
	if settled(s.low, s.high) {
		s.shift()
	}
	return yes
}

func (s *stream) narrow(yes bool, chance uint32) bool {
	middle := divide(s.low, s.high, chance)
	if s.reading {
		yes = s.window <= middle
	}
	low, high := middle+1, s.high
	if yes {
		low, high = s.low, middle
	}
	s.low, s.high = low, high
	return yes
}

// divide returns the last number that means yes.
func divide(low, high uint64, chance uint32) uint64 { return low + (high-low)>>16*uint64(chance|1) }

// settled reports whether low and high start with the same byte.
func settled(low, high uint64) bool { return (low^high)>>56 == 0 }

// shift moves past the bytes that are settled.
func (s *stream) shift() {
	for settled(s.low, s.high) {
		if s.reading {
			s.take()
		} else {
			s.bytes = append(s.bytes, byte(s.low>>56))
		}
		s.low <<= 8
		s.high = s.high<<8 | 0xff
	}
}

// finish returns all that was written. One more byte puts the number between low and high.
func (s *stream) finish() []byte { return append(s.bytes, byte(s.low>>56)+1) }

// position returns the bits that have been read, fractions included, plus a constant.
func (s *stream) position() float64 {
	return 8*float64(s.read) - math.Log2E*math.Log(float64((s.high-s.low)>>1+1))
}

// even is the chance of a coin toss.
const even = 1 << 15

// odds learns how often the answer to one question is yes.
type odds struct {
	// yes is the chance, out of 2³².
	yes  uint32
	seen uint32
}

// memory is about how many answers count, at most.
const memory = 1 << 8

// shares holds the weight of the newest answer, out of 2¹⁶, when some have been seen.
var shares = func() (table [memory]uint32) {
	for seen := range table {
		table[seen] = 1 << 16 / uint32(seen+2)
	}
	return table
}()

// newOdds starts from a guess that is worth some answers.
func newOdds(chance float64, worth uint32) odds {
	return odds{yes: uint32(min(chance, 0.999) * math.MaxUint32), seen: worth}
}

// learn moves the chance towards an answer.
func (o *odds) learn(yes bool) {
	share := shares[o.seen%memory]
	o.yes -= uint32(uint64(o.yes) * uint64(share) >> 16)
	if yes {
		o.yes += share<<16 - 1
	}
	o.seen = min(o.seen+1, memory-1)
}

// ask codes an answer, and learns from it.
func (s *stream) ask(yes bool, o *odds) bool {
	yes = s.narrow(yes, o.yes>>16)
	o.learn(yes)
	if settled(s.low, s.high) {
		s.shift()
	}
	return yes
}

// costs holds −log₂ of evenly spaced chances.
var costs = func() (table [1 << 12]float32) {
	for i := range table {
		table[i] = float32(-math.Log2((float64(i) + 0.5) / float64(len(table))))
	}
	return table
}()

func (o odds) bitsOfYes() float32 { return costs[o.yes>>20] }
func (o odds) bitsOfNo() float32  { return costs[^o.yes>>20] }
