package retinamosaic

import (
	"math"

	"gonum.org/v1/gonum/spatial/r2"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/receptive"
	"peel/models/numeric/matrix"
	"peel/models/numeric/vector"
	"peel/models/retina/mosaic"
	"peel/models/signal/plane"
)

const (
	// reach is half the width of a picture of the patch, in degrees.
	reach = 1.06 * mosaic.Radius
	// The sides, in pixels, of a picture of the cones and of the grid that outlines are traced on.
	pictureSide = 400
	grid        = 48
)

// patchView draws weights on a patch's irregular cones.
type patchView struct {
	*mosaic.Patch
	// discs lists the pixels that each cone covers.
	discs [][]portion
	// sources lists the cones that each point of the grid is interpolated from.
	sources [][]portion
	dots    figure.Series
}

type portion struct {
	index int32
	share float32
}

// place returns the centre of a pixel of a square picture of the patch.
func place(x, y, side int) r2.Vec {
	middle := float64(side-1) / 2
	return r2.Scale(2*reach/float64(side), r2.Vec{X: float64(x) - middle, Y: float64(y) - middle})
}

func viewOf(j *lesson.Job, patch *mosaic.Patch) (*patchView, error) {
	type key struct{ seed uint64 }
	return lesson.Cached(j, key{j.Seed()}, func(*lesson.Job) (*patchView, error) {
		const perDegree = pictureSide / (2 * reach)
		v := &patchView{
			Patch: patch,
			dots:  figure.Series{Mark: figure.Cloud, Ink: figure.Muted, Size: 0.7, Guide: true},
		}
		radius := 0.43 * mosaic.Spacing(mosaic.ConeCount) * perDegree
		for _, cone := range patch.Cones {
			var disc []portion
			cx, cy := (cone.X+reach)*perDegree-0.5, (cone.Y+reach)*perDegree-0.5
			for y := max(int(cy-radius), 0); y < min(int(cy+radius)+2, pictureSide); y++ {
				for x := max(int(cx-radius), 0); x < min(int(cx+radius)+2, pictureSide); x++ {
					cover := min(radius+0.5-math.Hypot(float64(x)-cx, float64(y)-cy), 1)
					if cover > 0 {
						disc = append(disc, portion{int32(y*pictureSide + x), float32(cover)})
					}
				}
			}
			v.discs = append(v.discs, disc)
			v.dots.X = append(v.dots.X, cone.X)
			v.dots.Y = append(v.dots.Y, cone.Y)
		}
		v.sources = make([][]portion, grid*grid)
		shares := make([]float32, mosaic.ConeCount)
		for i := range v.sources {
			at := place(i%grid, i/grid, grid)
			if r2.Norm(at) < reach-0.02 {
				patch.Gaussian(shares, at, 0.45*mosaic.Spacing(mosaic.ConeCount))
				for cone, share := range shares {
					if share > 0.005 {
						v.sources[i] = append(v.sources[i], portion{int32(cone), share})
					}
				}
			}
		}
		return v, nil
	})
}

func frame(id, title string) *figure.Figure {
	return &figure.Figure{
		ID:     id,
		Title:  title,
		Bare:   true,
		Aspect: 1,
		X:      figure.Axis{Min: -reach, Max: reach},
		Y:      figure.Axis{Min: reach, Max: -reach},
	}
}

// chosenPlace returns the point that the user chose, in degrees.
func chosenPlace(j *lesson.Job) r2.Vec {
	x, y := cellPlace.Of(j)
	return r2.Scale(reach, r2.Vec{X: 2*x - 1, Y: 2*y - 1})
}

// weights shows the chosen cell of the chosen type.
func (v *patchView) weights(j *lesson.Job, id, title string, w matrix.Matrix) *figure.Figure {
	return v.field(j, id, title, w.Row(v.Nearest(cellType.Of(j), chosenPlace(j))))
}

// centres marks some cells, so that each can be hovered over.
func centres(places []r2.Vec, tip func(i int) string) figure.Series {
	dots := figure.Series{Mark: figure.Dots, Ink: figure.Muted, Size: 0.35}
	for i, at := range places {
		dots.X = append(dots.X, at.X)
		dots.Y = append(dots.Y, at.Y)
		dots.Tips = append(dots.Tips, tip(i))
	}
	return dots
}

// field shows one cell's weight on every cone.
func (v *patchView) field(j *lesson.Job, id, title string, cell []float32) *figure.Figure {
	picture := plane.New(pictureSide, pictureSide)
	for cone, disc := range v.discs {
		for _, pixel := range disc {
			picture.Pix[pixel.index] += pixel.share * (cell[cone] - picture.Pix[pixel.index])
		}
	}
	// The colours saturate early, so that the weak surround shows.
	limit := 0.5 * float64(vector.MaxAbs(cell))
	f := frame(id, title)
	f.Images = []figure.Image{{
		Plane:   picture,
		Lo:      -limit,
		Hi:      limit,
		Palette: figure.Diverging,
		Box:     figure.Box{Left: -reach, Right: reach, Top: -reach, Bottom: reach},
	}}
	f.Series, f.Pointers = []figure.Series{v.dots}, cellPlace.Pick(j)
	return f
}

// outlines traces every cell of a type at half of its peak.
func (v *patchView) outlines(w matrix.Matrix, t mosaic.Type, ink figure.Ink) figure.Series {
	byCone, byPoint := w.RowRange(t.First, t.First+t.Count).Transposed(), matrix.New(len(v.sources), t.Count)
	for point, sources := range v.sources {
		for _, cone := range sources {
			vector.AddScaled(byPoint.Row(point), byCone.Row(int(cone.index)), t.Sign*cone.share)
		}
	}
	s, fields := figure.Series{Ink: ink, Size: 0.6}, byPoint.Transposed()
	for i := range fields.Rows {
		receptive.AddHalfHeight(&s, plane.Plane{W: grid, H: grid, Pix: fields.Row(i)}, 2*reach/grid)
	}
	return s
}
