package format

import (
	"fmt"
	"image"
	"math"
	"slices"
	"sync"

	"peel/app/input/array"
)

// axis is one index of an array: how far it runs, and how many numbers apart its steps lie.
type axis struct {
	length int
	stride int
}

var noAxis = axis{length: 1}

// stack is an array whose axes have been given their parts.
type stack struct {
	array    array.Array
	values   func() (values, error)
	images   axis
	rows     axis
	columns  axis
	channels axis
}

func (s stack) size() image.Point { return image.Pt(s.columns.length, s.rows.length) }

func newStack(a array.Array) stack {
	read := sync.OnceValues(func() (values, error) {
		numbers, err := a.Read()
		if err != nil {
			return values{}, err
		}
		return summarise(numbers), nil
	})
	return stack{array: a, values: read, images: noAxis, channels: noAxis}
}

func axesOf(a array.Array) []axis {
	axes := make([]axis, len(a.Shape))
	stride := 1
	for step := range axes {
		i := len(axes) - 1 - step
		if a.ColumnMajor {
			i = step
		}
		axes[i] = axis{length: a.Shape[i], stride: stride}
		stride *= a.Shape[i]
	}
	return axes
}

// layOut decides which axis of an array is which.
func layOut(a array.Array, numberLast bool) (stack, error) {
	if a.Unreadable != nil {
		return stack{}, a.Unreadable
	}
	if slices.Contains(a.Shape, 0) {
		return stack{}, refusal(fmt.Sprintf("its array has shape %v, and so no pixels", a.Shape))
	}
	s := newStack(a)
	axes := axesOf(a)
	batchInColour := len(axes) == 4 && a.Shape[1] == 3
	if len(axes) > 2 && !batchInColour {
		axes = slices.DeleteFunc(axes, func(a axis) bool { return a.length == 1 })
	}
	colour := func(i int) bool { return axes[i].length == 3 || axes[i].length == 4 }
	switch {
	case len(axes) == 2 && min(axes[0].length, axes[1].length) == 1 && numberLast:
		return s, refusal("it has only vectors and single numbers")
	case len(axes) == 2:
		s.rows, s.columns = axes[0], axes[1]
	case len(axes) == 3:
		return s.withThree(axes, numberLast)
	case len(axes) == 4 && colour(2): // MATLAB's H×W×C×N.
		s.rows, s.columns, s.channels, s.images = axes[0], axes[1], axes[2], axes[3]
	case len(axes) == 4 && colour(3): // N×H×W×C.
		s.images, s.rows, s.columns, s.channels = axes[0], axes[1], axes[2], axes[3]
	case len(axes) == 4 && colour(1): // PyTorch's N×C×H×W.
		s.images, s.channels, s.rows, s.columns = axes[0], axes[1], axes[2], axes[3]
	default:
		return s, refusal(fmt.Sprintf(
			"its array has shape %v; save one image as H×W or H×W×3, or several as H×W×N or N×H×W", a.Shape,
		))
	}
	return s, nil
}

// withThree tells a colour image from H×W×N and N×H×W. Of the last two, it takes the squarer images.
func (s stack) withThree(axes []axis, numberLast bool) (stack, error) {
	oblong := func(a, b axis) float64 { return math.Abs(math.Log(float64(a.length) / float64(b.length))) }
	last := axes[2]
	mayBeColour := last.length == 3 || last.length == 4 && !numberLast
	if !numberLast && !mayBeColour && oblong(axes[1], last) <= oblong(axes[0], axes[1]) {
		s.images, s.rows, s.columns = axes[0], axes[1], last
		return s, nil
	}
	s.rows, s.columns, s.images = axes[0], axes[1], last
	if !mayBeColour {
		return s, nil
	}
	v, err := s.values()
	if err != nil {
		return s, err
	}
	if !v.signed() && (last.length == 3 || s.lastIsOpacity(v)) {
		s.images, s.channels = noAxis, last
	}
	return s, nil
}

// lastIsOpacity reports whether most of the fourth plane is 0, 1 or the highest value, as alpha is.
func (s stack) lastIsOpacity(v values) bool {
	extreme := 0
	for y := range s.rows.length {
		for x := range s.columns.length {
			value := v.At(alphaChannel*s.images.stride + y*s.rows.stride + x*s.columns.stride)
			if value == 0 || value == 1 || value == v.highest {
				extreme++
			}
		}
	}
	return 2*extreme > s.rows.length*s.columns.length
}
