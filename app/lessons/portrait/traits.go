package portrait

import (
	"fmt"
	"math"

	"gonum.org/v1/gonum/stat"

	"peel/app/lessons/internal/colours"
	"peel/app/lessons/internal/wording"
)

// traitInfo is what the page says of one trait.
type traitInfo struct {
	// id names its figure, and link the button to a page of its lesson.
	id     string
	link   string
	lesson string
	page   string
	// place spreads its values evenly, for plotting and for judging what is far out.
	place func(value float64) float64
	// number words a photo's value.
	number func(m measures) string
	// usual is its title for a photo in the middle of the others.
	usual string
	low   end
	high  end
}

// end is the words for one end of a trait.
type end struct {
	// word labels the end of the rail, and title a photo that is near it.
	word  string
	title string
	// more completes "… than 9 of 12", and does completes "This photo … than all the others".
	more string
	does string
}

var traits = [traitCount]traitInfo{
	slope: {
		id:     "slope",
		link:   "Slope",
		lesson: "spectrum",
		page:   "power",
		place:  func(alpha float64) float64 { return alpha },
		number: func(m measures) string { return "Slope α = " + wording.TwoDecimals(m.values[slope]) },
		usual:  "Usual detail",
		low: end{
			word:  "fine",
			title: "Fine detail",
			more:  "finer",
			does:  "leans more on fine detail",
		},
		high: end{
			word:  "broad",
			title: "Broad shapes",
			more:  "broader",
			does:  "leans more on broad shapes",
		},
	},
	kurtosis: {
		id:     "kurtosis",
		link:   "Kurtosis",
		lesson: "marginals",
		page:   "tails",
		place:  math.Log,
		number: func(m measures) string { return fmt.Sprintf("Kurtosis %.1f", m.values[kurtosis]) },
		usual:  "Usual edges",
		low: end{
			word:  "even",
			title: "Even texture",
			more:  "more even",
			does:  "spreads its contrast more evenly",
		},
		high: end{
			word:  "sparse",
			title: "Sparse edges",
			more:  "sparser",
			does:  "has sparser edges",
		},
	},
	bits: {
		id:     "bits",
		link:   "Bits",
		lesson: "overview",
		page:   "peel",
		place:  func(bits float64) float64 { return bits },
		number: func(m measures) string { return fmt.Sprintf("%.2f bits a pixel", m.values[bits]) },
		usual:  "Usual surprise",
		low: end{
			word:  "calm",
			title: "Predictable",
			more:  "calmer",
			does:  "is easier to predict",
		},
		high: end{
			word:  "busy",
			title: "Hard to predict",
			more:  "busier",
			does:  "is harder to predict",
		},
	},
	orientation: {
		id:     "orientation",
		link:   "Orientation",
		lesson: "spectrum",
		page:   "orientation",
		place:  math.Log,
		number: func(m measures) string {
			return fmt.Sprintf("%s %.1f× average", direction(m.degrees), m.values[orientation])
		},
		usual: "Usual directions",
		low: end{
			word:  "any way",
			title: "All directions",
			more:  "less",
			does:  "favours any one direction less",
		},
		high: end{
			word:  "aligned",
			title: "Lined up",
			more:  "more",
			does:  "favours one direction more",
		},
	},
	colour: {
		id:     "colour",
		link:   "Colour",
		lesson: "colour",
		page:   "channels",
		place:  func(share float64) float64 { return math.Log(share + 0.003) },
		number: func(m measures) string { return "Hue: " + colours.Percent(m.values[colour]) + " of variance" },
		usual:  "Shade and hue",
		low: end{
			word:  "shade",
			title: "Light and shade",
			more:  "less",
			does:  "owes less of its contrast to colour",
		},
		high: end{
			word:  "hue",
			title: "Colour contrast",
			more:  "more",
			does:  "owes more of its contrast to colour",
		},
	},
}

// direction names the stripes at an angle anticlockwise from vertical.
func direction(degrees float64) string {
	const within = 10
	switch {
	case math.Abs(degrees-90) < within:
		return "Horizontal"
	case math.Abs(degrees-90) > 90-within:
		return "Vertical"
	}
	return "Slanted"
}

// standing is a photo's place among the others, in one trait.
type standing struct {
	trait trait
	// side is the end that it is nearer to, and beyond how many of the others it passes on the way there.
	side   end
	beyond int
	others int
	// distance is from the others' mean, in their standard deviations.
	distance float64
}

// standingOf is false if the photo does not have the trait, or no other does.
func (s *snapshot) standingOf(t trait) (standing, bool) {
	about := traits[t]
	own := about.place(s.own.values[t])
	var places []float64
	var below, above int
	for _, o := range s.others {
		place := about.place(o.values[t])
		if o.has(t) {
			places = append(places, place)
		}
		if place < own {
			below++
		}
		if place > own {
			above++
		}
	}
	if !s.own.has(t) || places == nil {
		return standing{}, false
	}
	mean, deviation := stat.MeanStdDev(places, nil)
	result := standing{
		trait:    t,
		side:     about.high,
		beyond:   below,
		others:   len(places),
		distance: math.Abs(own-mean) / deviation,
	}
	if above > below {
		result.side = about.low
		result.beyond = above
	}
	return result, true
}

// farOut reports whether the photo is beyond four fifths of the others.
func (s standing) farOut() bool { return 5*s.beyond >= 4*s.others }

// count words how many of the others it is beyond, without a line break.
func (s standing) count() string {
	if s.beyond == s.others {
		return fmt.Sprint("all\u00a0", s.others)
	}
	return fmt.Sprintf("%d\u00a0of\u00a0%d", s.beyond, s.others)
}
