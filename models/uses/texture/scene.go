package texture

import (
	"image"

	"peel/models/signal/mask"
)

// SceneBox returns the largest part of a w×h image that is nearly all kept, with no
// side under leastSide: a blank area is no texture. If there is none, it returns the whole.
func SceneBox(kept mask.Mask, w, h, leastSide int) (box image.Rectangle, found bool) {
	const (
		steps     = 32
		mostBlank = 0.01
	)
	whole := image.Rect(0, 0, w, h)
	if kept.Share() >= 1-mostBlank {
		return whole, true
	}
	corner := func(col, row int) image.Point { return image.Pt(col*w/steps, row*h/steps) }
	// blank[row][col] counts the pixels that are left out above and to the left of a corner.
	var blank [steps + 1][steps + 1]int
	for row := range steps {
		for col := range steps {
			count := countLeftOut(kept, image.Rectangle{corner(col, row), corner(col+1, row+1)})
			blank[row+1][col+1] = count + blank[row][col+1] + blank[row+1][col] - blank[row][col]
		}
	}
	largest := 0
	box = whole
	for start := range steps * steps {
		left, top := start%steps, start/steps
		for bottom := top + 1; bottom <= steps; bottom++ {
			for right := left + 1; right <= steps; right++ {
				r := image.Rectangle{corner(left, top), corner(right, bottom)}
				area := r.Dx() * r.Dy()
				count := blank[bottom][right] - blank[top][right] - blank[bottom][left] + blank[top][left]
				if area > largest && min(r.Dx(), r.Dy()) >= leastSide && float64(count) <= mostBlank*float64(area) {
					largest = area
					box = r
				}
			}
		}
	}
	return box, largest > 0
}

func countLeftOut(kept mask.Mask, r image.Rectangle) (count int) {
	if kept.Holds(r) {
		return 0
	}
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			if !kept.Keeps(x, y) {
				count++
			}
		}
	}
	return count
}
