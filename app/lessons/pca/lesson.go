// Package pca is the lesson "Principal components".
package pca

import (
	_ "embed"
	"fmt"
	"math"
	"slices"

	"peel/app/figure"
	"peel/app/input"
	"peel/app/lesson"
	"peel/app/lessons/internal/bases"
	"peel/models/numeric/matrix"
	"peel/models/numeric/vector"
	"peel/models/statistics/pca"
	"peel/models/statistics/stats"
	"peel/models/uses/codec"
)

var (
	pcaChosen = lesson.NewInt(lesson.Param{
		Name:    "component",
		Label:   "Component",
		Max:     codec.Size - 1,
		Default: 4,
		Help:    "The component to enlarge, counted from 0. Click a tile to choose it.",
	})
	pcaKept = lesson.NewInt(lesson.Param{
		Name:    "components",
		Label:   "Components kept",
		Min:     1,
		Max:     codec.Size,
		Default: 6,
		Log:     true,
		Help:    "How many of the 64 components of each patch to keep.",
	})
)

//go:embed lesson.md
var prose string

// Lesson is the declaration.
var Lesson = lesson.Define(lesson.Spec[*patches]{
	Info: lesson.Info{
		ID:      "pca",
		Title:   "Principal components",
		Prose:   prose,
		Medium:  input.Photo,
		Count:   lesson.Many,
		MinSide: 4 * codec.Side,
	},
	Compute: compute,
	Measure: func(j *lesson.Job, s *patches) (lesson.Findings, error) {
		return lesson.Findings{
			Values: map[string]float64{
				"explained":         s.principal.Explained(pcaKept.Of(j)),
				"explained_first":   s.principal.Explained(1),
				"explained_cosines": s.cosines.Explained(pcaKept.Of(j)),
				"fourier_overlap":   s.overlap(),
			},
			Arrays: map[string]matrix.Matrix{"basis": s.principal.Axes},
		}, nil
	},
	Pages: []lesson.Page[*patches]{
		{
			Draw: drawPair,
			PageInfo: lesson.PageInfo{
				ID:       "pair",
				Title:    "Two pixels",
				Params:   []lesson.Parameter{rotation, whitening, distance},
				Question: "Can a change of axes remove the correlation?",
				Equation: "C = E Λ E^{T}        rotate: y = E^{T} x        whiten: z = Λ^{−1/2} y",
			},
		},
		{
			Draw: drawComponents,
			PageInfo: lesson.PageInfo{
				ID:       "components",
				Title:    "Components",
				Params:   []lesson.Parameter{pcaChosen},
				Question: "What are the principal axes of image patches?",
				Equation: "C(x, x′) = c(x − x′)   ⇒   the eigenvectors are sinusoids",
			},
		},
		{
			Draw: drawVariances,
			PageInfo: lesson.PageInfo{
				ID:       "variances",
				Title:    "Eigenvalues",
				Params:   []lesson.Parameter{pcaKept},
				Question: "How is the variance shared among them?",
				Equation: "C e_{i} = λ_{i} e_{i}",
			},
		},
		{
			Draw: drawRebuilt,
			PageInfo: lesson.PageInfo{
				ID:       "rebuild",
				Title:    "Rebuild",
				Params:   []lesson.Parameter{pcaKept},
				Question: "How many components does a photo need?",
				Equation: "x ≈ Σ_{i ≤ k} (e_{i} · x) e_{i}",
			},
		},
	},
})

// patches is two bases for the photos' patches, and a few of the patches.
type patches struct {
	principal, cosines pca.Components
	few                matrix.Matrix
}

func compute(j *lesson.Job) (*patches, error) {
	const count, dots = 60000, 3000
	x, err := bases.PatchRecipe{W: codec.Side, H: codec.Side, Count: count}.Draw(j)
	if err != nil {
		return nil, err
	}
	principal, err := pca.Fit(j, x)
	if err != nil {
		return nil, fmt.Errorf("patches of %s: %w", j.PhotosName(), err)
	}
	return &patches{principal, principal.Compared(codec.DCT()), x.RowRange(0, min(dots, x.Rows)).Clone()}, nil
}

// compared is how many leading axes of the two bases are compared. Single
// axes would not do: those of equal variance mix freely.
const compared = 15

func (s *patches) overlap() float64 { return s.principal.Overlap(s.cosines, compared) }

func drawComponents(j *lesson.Job, s *patches) (lesson.Scene, error) {
	chosen := pcaChosen.Of(j)
	axis := s.principal.Axes.RowRange(chosen, chosen+1)
	likeness := matrix.Product(axis, s.cosines.Axes.T()).Data
	vector.Abs(likeness, likeness)
	nearest := slices.Index(likeness, slices.Max(likeness))

	grid := func(id, title, caption string, basis pca.Components, outlined int) *figure.Figure {
		f := figure.TileGrid(id, title, basis.Axes, codec.Side)
		f.Tiles.Columns, f.Tiles.Outlined, f.Caption = codec.Side, []int{outlined}, caption
		return f.Weighted(2.8)
	}
	learned := grid("components", "Principal components", "From the patches, by falling variance", s.principal, chosen)
	learned.Pointers = pcaChosen.PickIndex()
	match := s.cosines.Axes.RowRange(nearest, nearest+1).Clone()
	if vector.Dot(match.Data, axis.Data) < 0 { // An axis has no sign of its own.
		vector.Scale(match.Data, match.Data, -1)
	}
	cosine := figure.TileGrid("nearest", "Nearest cosine", match, codec.Side)
	cosine.Caption = fmt.Sprintf("Likeness %.2f", likeness[nearest])

	verdict := "Nearly Fourier components"
	if s.overlap() < 0.75 {
		verdict = "Here, not Fourier components"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf("%s: the first %d overlap the first %[2]d cosines by *{%.0f%%}, where unrelated axes would by about %.0f%%.",
			verdict, compared, 100*s.overlap(), 100.0*compared/codec.Size),
		Figures: figure.Row(learned,
			figure.Column(figure.TileGrid("chosen", fmt.Sprint("Component ", chosen), axis, codec.Side), cosine),
			grid("cosines", "Fourier components", "Cosines, in order of their variance", s.cosines, nearest)),
	}, nil
}

func rankAxis(label string) figure.Axis {
	return figure.Axis{
		Label: label,
		Log:   true,
		Min:   0.9,
		Max:   1.1 * codec.Size,
		Ticks: figure.TicksAt("%g", 1, 4, 16, 64),
	}
}

// cumulative plots the variance kept against the number of components.
func (s *patches) cumulative(id string, kept int) *figure.Figure {
	share := func(k float64) float64 { return 100 * s.principal.Explained(int(math.Round(k))) }
	return &figure.Figure{
		ID:       id,
		Title:    "Variance kept",
		Pointers: pcaKept.PickX(),
		X:        rankAxis("Components"),
		Y:        figure.Axis{Label: "Of all patches", Unit: "%", Max: 104},
		Series: []figure.Series{
			figure.Curve("", figure.Linspace(1, codec.Size, codec.Size), share),
			figure.Marker(float64(kept), share(float64(kept))),
		},
	}
}

func drawVariances(j *lesson.Job, s *patches) (lesson.Scene, error) {
	kept, ranks, variances := pcaKept.Of(j), figure.Linspace(1, codec.Size, codec.Size), s.principal.Variances
	smallest := variances[s.principal.Rank()-1]
	spectrum := &figure.Figure{
		ID:       "eigenvalues",
		Title:    "Eigenvalue spectrum",
		X:        rankAxis("Rank"),
		Pointers: pcaKept.PickX(),
		Y: figure.Axis{
			Label: "Variance",
			Log:   true,
			Min:   min(smallest/2, variances[0]/100),
			Max:   2 * variances[0],
		},
		Series: []figure.Series{
			{Name: "cosines", X: ranks, Y: s.cosines.Variances, Ink: figure.Orange},
			{Name: "principal components", X: ranks, Y: variances, Mark: figure.Dots, Ink: figure.Blue},
		},
		Spans: []figure.Span{{Name: "kept", Lo: 0.9, Hi: float64(kept) + 0.5}},
	}
	cumulative := s.cumulative("explained", kept)
	cumulative.Series[0].Name = "principal components"
	cumulative.Series = append(cumulative.Series, figure.Curve("if all were equal", ranks, func(k float64) float64 {
		return 100 * k / codec.Size
	}).Styled(figure.Dashed, figure.Muted))
	verdict := "Very unequally"
	if variances[0] < 4*variances[codec.Size/2] {
		verdict = "Almost equally"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf("%s: keeping %d of the %d components keeps *{%.1f%%} of the variance. As many cosines keep %.1f%%.",
			verdict, kept, codec.Size, 100*s.principal.Explained(kept), 100*s.cosines.Explained(kept)),
		Figures: figure.Row(spectrum, cumulative),
	}, nil
}

func drawRebuilt(j *lesson.Job, s *patches) (lesson.Scene, error) {
	type key struct{}
	photo, err := j.Photo()
	if err != nil {
		return lesson.Scene{}, err
	}
	blocks, err := lesson.Derived(j, key{}, func(*lesson.Job) (codec.Blocks, error) {
		return codec.Cut(photo.Plane), nil
	})
	if err != nil {
		return lesson.Scene{}, err
	}
	if len(j.Inputs()) > 1 {
		j.Notef("The components come from all the photos; the first is rebuilt.")
	}
	kept := pcaKept.Of(j)
	blocks.Matrix = s.principal.Project(blocks.Matrix, kept)
	rebuilt := blocks.Image()
	lost := rebuilt.Clone()
	vector.Sub(lost.Pix, photo.Pix, rebuilt.Pix)
	black, white := photo.Range()
	rms := stats.RMS(lost.Pix)
	missed := rms / stats.Describe(photo.Pix).Deviation()
	// Beyond this gain, the picture of what is lost would show only rounding.
	const mostGain = 50
	gain := min(math.Ceil((white-black)/(4*rms)), mostGain)
	limit := (white - black) / (2 * gain)
	return lesson.Scene{
		Answer: fmt.Sprintf("With *{%d} of the %d numbers in each %d×%[3]d block, the rebuilt image keeps *{%.1f%%} of the original's variance.",
			kept, codec.Size, codec.Side, 100*(1-missed*missed)),
		Figures: figure.Row(
			figure.Column(
				photo.Picture("original", photo.Name(), photo.Plane),
				figure.Picture("lost", fmt.Sprintf("What is lost, ×%.0f", gain), lost, -limit, limit),
			),
			photo.Picture("rebuilt", fmt.Sprintf("Rebuilt from %d of %d", kept, codec.Size), rebuilt).Weighted(2),
			figure.Column(keptTiles(s.principal, kept), s.cumulative("kept_variance", kept))),
	}, nil
}

// keptTiles shows the components in use, and leaves the others blank.
func keptTiles(c pca.Components, kept int) *figure.Figure {
	tiles := matrix.New(codec.Size, codec.Size)
	copy(tiles.Data, c.Axes.RowRange(0, kept).Data)
	f := figure.TileGrid("kept", "Components kept", tiles, codec.Side)
	f.Tiles.Columns = codec.Side
	return f
}
