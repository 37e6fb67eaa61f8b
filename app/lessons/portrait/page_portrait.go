package portrait

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/colour/opponent"
	"peel/models/signal/plane"
)

// A wide photo has the map and the filters stacked beside it, and a panorama has them below.
const (
	wideAspect     = 1.2
	panoramaAspect = 2.6
)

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
	if s.others == nil {
		return fmt.Sprintf("Measuring *{%s}, and the photos to compare it with.", s.photo.Name())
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
			"It is *{a typical photo}: beside %d others, it is at neither extreme in any of these five ways.",
			len(s.others),
		)
	}
	answer := fmt.Sprintf("It %s other photos", s.claim(special[0]))
	if len(special) > 1 {
		answer += ", and " + s.claim(special[1])
	}
	return answer + "."
}

// claim words a standing, up to the count of the others.
func (s *snapshot) claim(place standing) string {
	does := place.side.does
	if place.side == traits[orientation].high {
		does = strings.Replace(does, "direction", "direction ("+strings.ToLower(direction(s.own.degrees))+")", 1)
	}
	return fmt.Sprintf("*{%s} than %s", does, place.count())
}

func (s *snapshot) links() (links []lesson.Link) {
	for t, about := range traits {
		if trait(t) != colour || !s.photo.Grey {
			links = append(links, lesson.Link{Text: about.link, Lesson: about.lesson, Page: about.page})
		}
	}
	filters := lesson.Link{Text: "Filters", Lesson: "colour-bases", Page: "basis"}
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
	if photo.Aspect > panoramaAspect {
		return figure.Column(photo.Weighted(1.4), figure.Row(surprise.Weighted(1.5), s.filters(12)))
	}
	if photo.Aspect > wideAspect {
		beside := figure.Column(surprise.Weighted(1.5), s.filters(12))
		return figure.Row(photo.Weighted(min(1.3*photo.Aspect, 2.3)), beside)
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
	grey := s.basis.Counts[opponent.LightDark]
	const gaussian, within = 3, 0.2
	switch {
	case math.Abs(s.own.values[kurtosis]-gaussian) < within:
		grid.Caption = "Arbitrary, since it is like noise"
	case grey == count:
		grid.Caption = "All are mostly light and dark"
	default:
		grid.Caption = fmt.Sprintf("%d mainly shade, %d mainly hue", grey, count-grey)
	}
	return grid
}

// placeholder holds the place of a picture that is not ready.
func placeholder(id, title string, aspect float64) *figure.Figure {
	f := figure.Picture(id, title, plane.New(1, 1), -1, 1)
	f.Aspect = aspect
	f.Caption = "…"
	return f
}
