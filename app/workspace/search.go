package workspace

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"
	"unicode"

	"peel/app/figure/typeset"
	"peel/app/lesson"
)

func init() { register(Search{}, CloseSearch{}, OpenFound{}) }

// SearchView is the search box and what it has found, the best first.
type SearchView struct {
	Query string
	Found []FoundPage
}

// FoundPage is one page of the course.
type FoundPage struct {
	Lesson   string
	Page     string
	Question string
	// Place names its tab, lesson and page.
	Place string
}

type search struct {
	// view is nil unless the box is open.
	view *SearchView
	// index is made by the first search.
	index []indexedPage
}

type indexedPage struct {
	FoundPage
	// weights says how much each of its words counts.
	weights map[string]float64
	// words are in order.
	words []string
}

func indexPages(course lesson.Course) (index []indexedPage) {
	for _, tab := range course {
		for _, l := range tab.Lessons {
			for _, page := range l.Pages {
				index = append(index, indexPage(tab, l, page))
			}
		}
	}
	return index
}

func indexPage(tab lesson.Tab, l *lesson.Lesson, page lesson.PageInfo) indexedPage {
	weights := map[string]float64{}
	add := func(weight float64, texts ...string) {
		counts := map[string]float64{}
		for _, word := range searchWords(strings.Join(texts, " ")) {
			counts[word]++
			weights[word] += weight / counts[word] // Each repeat adds less.
		}
	}
	add(6, page.Question)
	add(5, page.Title)
	add(5, l.Title, l.ID)
	add(2, tab.Title, page.Physiology)
	add(1, lesson.WithoutTries(l.Prose))
	for _, output := range l.Outputs {
		add(1/float64(len(l.Outputs)), output.Label)
	}
	for _, p := range l.PageParams(page) {
		add(0.5, p.Label, p.Help)
	}
	found := FoundPage{
		Lesson:   l.ID,
		Page:     page.ID,
		Question: typeset.Plain(page.Question),
		Place:    strings.Join(slices.Compact([]string{tab.Title, l.Title, page.Title}), " › "),
	}
	return indexedPage{FoundPage: found, weights: weights, words: slices.Sorted(maps.Keys(weights))}
}

// spellingsAlike lets British and American spellings find each other.
var spellingsAlike = strings.NewReplacer("our", "or", "iz", "is", "centre", "center", "grey", "gray")

// searchWords returns a text's words in lower case, with plurals made singular.
func searchWords(text string) []string {
	apart := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	words := strings.FieldsFunc(spellingsAlike.Replace(strings.ToLower(text)), apart)
	for i, word := range words {
		switch {
		case len(word) <= 3:
		case strings.HasSuffix(word, "ies"):
			words[i] = strings.TrimSuffix(word, "ies") + "y"
		case strings.HasSuffix(word, "ou"): // "Colour", as it is being typed.
			words[i] = strings.TrimSuffix(word, "u")
		default:
			words[i] = strings.TrimSuffix(word, "s")
		}
	}
	return words
}

// weight is that of the page's best word that starts with the letters. Half a word counts for less.
func (p indexedPage) weight(letters string) float64 {
	best := p.weights[letters]
	first, _ := slices.BinarySearch(p.words, letters)
	for _, word := range p.words[first:] {
		if !strings.HasPrefix(word, letters) {
			break
		}
		best = max(best, 0.7*p.weights[word])
	}
	return best
}

// find ranks the pages that hold any word of the query. A rare word counts for
// more than a common one. An empty query finds every page.
func find(index []indexedPage, query string) (found []FoundPage) {
	words := searchWords(query)
	scores := map[FoundPage]float64{}
	for _, word := range words {
		weights := map[FoundPage]float64{}
		for _, page := range index {
			weight := page.weight(word)
			if weight > 0 {
				weights[page.FoundPage] = weight
			}
		}
		rarity := math.Log1p(float64(len(index)) / float64(len(weights)))
		for page, weight := range weights {
			scores[page] += rarity * math.Log1p(weight)
		}
	}
	for _, page := range index {
		if len(words) == 0 || scores[page.FoundPage] > 0 {
			found = append(found, page.FoundPage)
		}
	}
	slices.SortStableFunc(found, func(a, b FoundPage) int { return cmp.Compare(scores[b], scores[a]) })
	return found
}

// Search opens the search box, and finds pages by their questions and topics.
type Search struct{ Query string }

func (i Search) apply(w *Workspace) {
	const mostLetters = 200
	s := &w.search
	if s.index == nil {
		s.index = indexPages(w.config.Course)
	}
	s.view = &SearchView{Query: i.Query, Found: find(s.index, i.Query[:min(len(i.Query), mostLetters)])}
}

// CloseSearch closes the search box.
type CloseSearch struct{}

func (CloseSearch) apply(w *Workspace) { w.search.view = nil }

// OpenFound closes the search box, and goes to a page.
type OpenFound struct {
	Lesson string
	Page   string
}

func (i OpenFound) apply(w *Workspace) {
	w.search.view = nil
	Visit{Lesson: i.Lesson}.apply(w)
	ShowPage{Page: i.Page}.apply(w)
}
