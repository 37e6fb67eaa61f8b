package typeset

import "gonum.org/v1/plot/vg"

// LetterAt returns the line's text, and the offset in it of the letter at a distance from its start.
func (l Line) LetterAt(distance vg.Length) (text string, offset int, found bool) {
	for i := range l.letters {
		if distance >= 0 && distance < l.part(0, i+1).Width() {
			return l.text(), len(l.part(0, i).text()), true
		}
	}
	return "", 0, false
}
