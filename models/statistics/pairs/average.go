package pairs

import "sync"

// Average is the mean of many Maps, as far as the smallest of them reaches. It is
// safe for concurrent use, and its sums are integers, so that the result does
// not depend on the order in which maps arrive. The zero value is empty.
type Average struct {
	mu    sync.Mutex
	sums  []int64
	side  int
	reach int
	count int
}

// unit is the integer that stands for a correlation of 1.
const unit = 1 << 30

// Add includes one more map.
func (a *Average) Add(m Map) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.count == 0 {
		a.sums = make([]int64, len(m.Pix))
		a.side = m.W
		a.reach = m.Reach()
	}
	a.count++
	a.reach = min(a.reach, m.Reach())
	for y := -a.reach; y <= a.reach; y++ {
		sums := a.row(y)
		row := m.Row(m.Reach() + y)
		for x, r := range row[m.Reach()-a.reach:][:len(sums)] {
			sums[x] += int64(r * unit)
		}
	}
}

// row returns the sums at a vertical offset, within the present reach.
func (a *Average) row(dy int) []int64 {
	middle := (a.side/2+dy)*a.side + a.side/2
	return a.sums[middle-a.reach : middle+a.reach+1]
}

// Map returns the mean. At least one map must have been added.
func (a *Average) Map() Map {
	a.mu.Lock()
	defer a.mu.Unlock()
	m := newMap(a.reach)
	for y := range m.H {
		for x, sum := range a.row(y - a.reach) {
			mean := float64(sum) / unit / float64(a.count)
			m.Set(x, y, float32(mean))
		}
	}
	return m
}
