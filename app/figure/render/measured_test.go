package render

import (
	"slices"
	"testing"

	"gonum.org/v1/plot/vg"

	"peel/app/figure"
	"peel/models/numeric/matrix"
)

func TestRecordedDataTakeTheirCurvesInkAndAShapeEach(t *testing.T) {
	traces := Light.traces([]figure.Series{
		{Mark: figure.Recorded, Beside: "b"},
		{Name: "a"},
		{Mark: figure.Recorded},
		{Name: "b"},
	})
	orange := Light.colour(figure.Orange)
	if traces[0].colour != orange || traces[3].colour != orange || traces[2].colour != Light.Text {
		t.Errorf("the traces are %+v", traces)
	}
	if slices.Equal(traces[0].symbol.strokes[0], traces[2].symbol.strokes[0]) {
		t.Error("two recordings share a shape")
	}
}

func TestEachSourceIsNamedOnce(t *testing.T) {
	var got []string
	for _, item := range credited([]keyed{
		{name: "a", source: "X"},
		{name: "b", source: "X"},
		{name: "c", source: "Y"},
		{source: "Z"},
		{name: "model"},
	}) {
		got = append(got, item.name)
	}
	if !slices.Equal(got, []string{"a", "b", "c (Y)", "Z", "model", "X"}) {
		t.Errorf("the legend is %q", got)
	}
}

func TestFittedAxesHoldErrorBarsButNotRules(t *testing.T) {
	cell := figure.Recording("", "X", []float64{1}, []float64{0})
	_, y := scales(&figure.Figure{
		Series: []figure.Series{cell.WithErrors([]float64{2})},
		Spans:  []figure.Span{{Lo: 50, Hi: 50, Horizontal: true}},
	})
	if !y.holds(-2) || !y.holds(2) || y.holds(50) {
		t.Errorf("the axis runs from %g to %g", y.Min, y.Max)
	}
}

func TestHoveringShowsTips(t *testing.T) {
	tiles := figure.TileGrid("", "", matrix.New(2, 1), 1)
	tiles.Tiles.Tips = []string{"", "45°"}
	_, view := drawOne(tiles)
	got := view.Readout(centre(view.cell(1)))
	if got != "tile 1: 45°" {
		t.Errorf("the tile reads %q", got)
	}
	dots := figure.Series{X: []float64{1}, Y: []float64{2}, Tips: []string{"cat.jpg"}}
	_, view = drawOne(&figure.Figure{Series: []figure.Series{dots.WithErrors([]float64{1})}})
	at, _ := view.place(1, 2)
	got = view.Readout(at)
	if got != "cat.jpg: x 1, y 2 (1 to 3)" {
		t.Errorf("the dot reads %q", got)
	}
}

func TestEmptySpaceAmongCategoriesReadsNothing(t *testing.T) {
	dots := figure.Series{X: []float64{0, 1}, Y: []float64{0, 1}, Mark: figure.Dots}
	_, view := drawOne(&figure.Figure{X: figure.Categories("", "a", "b"), Series: []figure.Series{dots}})
	got := view.Readout(centre(view.Data))
	if got != "" {
		t.Errorf("empty space reads %q", got)
	}
}

func TestABasisStaysSquareInANearlySquareSpace(t *testing.T) {
	tiles := figure.TileGrid("", "", matrix.New(100, 1), 1).Tiles
	for _, space := range []vg.Point{{X: 230, Y: 300}, {X: 500, Y: 330}} {
		grid := tileGrid(tiles, space)
		if grid.X != 10 {
			t.Errorf("%v gives %v", space, grid)
		}
	}
}
