package render

import (
	"image"
	"testing"

	"peel/app/figure"
	"peel/models/signal/plane"
)

func TestChosenPicturesTakeTheGridThatMakesThemLargestAndEqual(t *testing.T) {
	ids := []string{"a", "b", "c", "d"}
	var page figure.Group
	for _, id := range ids {
		picture := figure.Picture(id, "", plane.New(8, 8), 0, 1)
		picture.TitleAlone = "Close up"
		page.Items = append(page.Items, picture)
	}
	sheet := figure.Sheet{Figures: figure.Only(page, ids)}
	for size, want := range map[image.Point]int{{1600, 300}: 1, {800, 700}: 2, {300, 1600}: 4} {
		rows := map[int]bool{}
		for _, view := range Raster(image.NewRGBA(image.Rectangle{Max: size}), 1, sheet, Light) {
			rows[int(view.Data.Max.Y)] = true
			if view.Figure.Title != "Close up" {
				t.Errorf("%s has the title %q", view.Figure.ID, view.Figure.Title)
			}
		}
		if len(rows) != want {
			t.Errorf("at %v there are %d rows, want %d", size, len(rows), want)
		}
	}
	page.Figures()[1].Caption = "32 kB"
	views := Raster(image.NewRGBA(image.Rect(0, 0, 1600, 300)), 1, figure.Sheet{Figures: page}, Light)
	if views[0].Data.Size().Y != views[1].Data.Size().Y {
		t.Errorf("a caption makes a picture %v beside %v", views[1].Data.Size(), views[0].Data.Size())
	}
}
