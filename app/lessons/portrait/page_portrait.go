package portrait

import (
	"cmp"
	"fmt"
	"slices"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/colour/opponent"
	"peel/models/signal/plane"
)

// A photo wider than this has the map and the filters stacked beside it.
const wideAspect = 1.2

func drawPortrait(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	key := "The large dot is this photo, and grey dots are the built-in ones."
	if slices.ContainsFunc(s.others, other.isYours) {
		key = "The large dot is this photo, blue dots are your others, and grey ones are built in."
	}
	j.Notef("%s", key)

	var rails figure.Group
	for t := range traitCount {
		rails.Items = append(rails.Items, s.rail(t))
	}
	return lesson.Scene{
		Answer:  s.answer(),
		Links:   s.links(),
		Figures: figure.Column(s.pictures().Weighted(2.8), rails),
	}, nil
}

// answer names the one or two traits in which the photo is furthest out.
func (s *snapshot) answer() string {
	name := s.photo.Name()
	if s.others == nil {
		return fmt.Sprintf("Measuring *{%s}, and the photos to compare it with.", name)
	}
	var special []standing
	for t := range traitCount {
		place, ok := s.standingOf(t)
		if ok && place.farOut() && (t != colour || !s.own.grey) {
			special = append(special, place)
		}
	}
	slices.SortStableFunc(special, func(a, b standing) int { return cmp.Compare(b.distance, a.distance) })
	if special == nil {
		return fmt.Sprintf(
			"%s is *{a typical photo}: beside %d others, it is at neither extreme in anything measured here.",
			name, len(s.others),
		)
	}
	first := special[0]
	answer := fmt.Sprintf("%s *{%s} than %s other photos", name, first.side.does, first.count())
	if len(special) > 1 {
		answer += fmt.Sprintf(", and *{%s} than %s", special[1].side.does, special[1].count())
	}
	return answer + "."
}

func (s *snapshot) links() (links []lesson.Link) {
	for t, about := range traits {
		if trait(t) != colour || !s.photo.Grey {
			links = append(links, lesson.Link{Text: about.link, Lesson: about.lesson})
		}
	}
	filters := lesson.Link{Text: "Filters", Lesson: "colour-bases"}
	if s.photo.Grey {
		filters.Lesson = "ica"
	}
	return append(links, filters)
}

func (s *snapshot) pictures() figure.Group {
	photo := figure.ColourPicture("photo", "", s.display)
	photo.Hint = "Right-click to save the page as a picture"
	const title = "Where it surprises"
	surprise := placeholder("surprise", title, photo.Aspect)
	if s.own != nil {
		surprise = s.own.surprise.picture(title, s.own.values[bits])
	}
	if photo.Aspect > wideAspect {
		return figure.Row(photo.Weighted(1.7), figure.Column(surprise.Weighted(1.5), s.filters(12)))
	}
	photo.Title = s.photo.Name()
	return figure.Row(photo, surprise, s.filters(6).Weighted(0.75/photo.Aspect))
}

func (s *snapshot) filters(columns int) *figure.Figure {
	const title = "The filters that it teaches"
	if s.basis == nil {
		empty := placeholder("filters", title, float64(columns*columns)/components)
		if s.finished {
			empty.Caption = "It has too little detail to teach any"
		}
		return empty
	}
	grid := s.basis.Grid("filters", title)
	grid.Tiles.Columns = columns
	count := s.basis.Tiles.Rows
	grid.Caption = fmt.Sprintf("%d of the %d are mostly colour", count-s.basis.Counts[opponent.LightDark], count)
	return grid
}

// placeholder holds the place of a picture that is not ready.
func placeholder(id, title string, aspect float64) *figure.Figure {
	f := figure.Picture(id, title, plane.New(1, 1), -1, 1)
	f.Aspect = aspect
	f.Caption = "…"
	return f
}
