package typeset

import (
	"image/color"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	opentype "github.com/go-text/typesetting/font"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
)

var tenPoint = Regular.Font(10)

// scriptA is a letter that the embedded fonts lack, and DejaVu Math has.
const scriptA = '\U0001d49c'

// withoutSystemFonts leaves the embedded fonts alone, as in a browser. It counts the calls for others.
func withoutSystemFonts(t *testing.T) (calls *int) {
	calls = new(int)
	before := fonts
	t.Cleanup(func() { fonts = before })
	fonts = newLibrary(func(rune, bool) *opentype.Face {
		*calls++
		return nil
	}, nil)
	return calls
}

// textCanvas notes the strings that it is given.
type textCanvas struct {
	vg.Canvas
	texts []string
}

func (*textCanvas) SetColor(color.Color) {}

func (c *textCanvas) FillString(_ font.Face, _ vg.Point, text string) {
	c.texts = append(c.texts, text)
}

// shapeCanvas notes letters as they are seen, from left to right.
type shapeCanvas struct{ textCanvas }

func (c *shapeCanvas) FillRun(run *Run, _ vg.Length, _ vg.Point) {
	letters := []rune(run.Text)
	if run.RightToLeft {
		slices.Reverse(letters)
	}
	c.texts = append(c.texts, string(letters))
}

func seen(line Line) string {
	var c shapeCanvas
	line.Draw(&c, vg.Point{}, color.Black, color.Black)
	return strings.ReplaceAll(strings.Join(c.texts, ""), " ", "")
}

func TestOrdinaryTextNeedsNoShaperAndNoSystemFont(t *testing.T) {
	calls := withoutSystemFonts(t)
	line := Set("σ^{2} ≈ *{-2.04}, x̂ → Größe, Привет", tenPoint)
	if slices.ContainsFunc(line.letters, isShaped) || len(fonts.embedded) > 0 {
		t.Error("ordinary text was shaped")
	}
	seen(Set("שלום طيف", tenPoint))
	if *calls > 0 {
		t.Error("the system was asked for letters that are embedded")
	}
}

func TestLettersAreSeenInUnicodesOrder(t *testing.T) {
	withoutSystemFonts(t)
	for text, want := range map[string]string{
		"אבג דה?":                          "?הדגבא",
		"ab אב גד cd":                      "abדגבאcd",
		"ab אב 12.5% גד":                   "abדג12.5%בא",
		"ab אב 12 cd":                      "ab12באcd",
		"אב ab cd גד":                      "דגabcdבא",
		"אב *{גד} הו":                      "והדגבא",
		Literal("אב") + " has 3":           "באhas3",
		Literal("אב") + ": 3 of 4":         "בא:3of4",
		"in " + Literal("אב ab גד") + " 2": "inדגabבא2",
		"אב " + Literal("ab גד") + " הו":   "והabדגבא",
	} {
		got := seen(Set(text, tenPoint))
		if got != want {
			t.Errorf("%+q is seen as %+q, want %+q", text, got, want)
		}
	}
}

func TestArabicLettersJoin(t *testing.T) {
	withoutSystemFonts(t)
	glyphs := func(text string) (all []*Glyph) {
		for _, g := range fonts.shape(runKey{text, Regular, true}).Glyphs {
			all = append(all, g.Glyph)
		}
		return all
	}
	// Unicode encodes the initial, medial and final forms of beh, and the ligature of lam and alef.
	for text, forms := range map[string]string{"ببب": "\ufe91\ufe92\ufe90", "لا": "\ufefb"} {
		if !slices.Equal(glyphs(text), glyphs(forms)) {
			t.Errorf("%+q is not drawn as %+q", text, forms)
		}
	}
}

func TestADecomposedAccentIsDrawnAsItsLetter(t *testing.T) {
	withoutSystemFonts(t)
	line := Set("E\u0301", tenPoint)
	got := line.run(line.letters).Glyphs
	want := fonts.shape(runKey{"É", Regular, false}).Glyphs
	if !line.letters[0].shaped || !slices.Equal(got, want) {
		t.Error("the accent is drawn apart from its letter")
	}
}

func TestALetterThatNoFontHasIsAVisibleBox(t *testing.T) {
	withoutSystemFonts(t)
	box := fonts.shape(runKey{string(scriptA), Regular, false}).Glyphs[0]
	if len(box.Outline(10)) == 0 || draws(fonts.find(scriptA, Regular), scriptA) {
		t.Error("a missing letter is not shown as such")
	}
}

func TestChineseWrapsBetweenLettersButNotBeforeAFullStop(t *testing.T) {
	withoutSystemFonts(t)
	width := Set("a 自然图像", tenPoint).Width() + 0.1
	var got []string
	for _, line := range Set("a 自然图像的功率谱。自然", tenPoint).Wrap(width) {
		got = append(got, line.text())
	}
	if len(got) < 3 || got[0] != "a 自然图像" || strings.HasPrefix(got[2], "。") {
		t.Errorf("the lines are %q", got)
	}
	lines := Set("自然图像。", tenPoint).Wrap(Set("自然图像", tenPoint).Width() + 0.1)
	if len(lines) != 2 || lines[1].text() != "像。" {
		t.Errorf("a full stop was parted from its word")
	}
}

func TestRightToLeftLinesEndTogetherOnTheRight(t *testing.T) {
	withoutSystemFonts(t)
	lines := Set("אבג אבג אבג ד", tenPoint).Wrap(Set("אבג אבג אבג", tenPoint).Width() + 1)
	if len(lines) != 2 || math.Abs(float64(lines[0].Width()-lines[1].Width())) > 1e-9 {
		t.Error("the short line is not flush right")
	}
}

func TestAViewerIsGivenWholePhrasesInTheOrderOfReading(t *testing.T) {
	withoutSystemFonts(t)
	for text, want := range map[string]string{
		"写真1.png 자연":           "写真1.png 자연",
		"אב ab גד?":            "\u2067אב ab גד?\u2069",
		Literal("אב") + " has": "\u2067אב\u2069 has",
		"a\x01b\uffff\tc":      "a\ufffdb\ufffd c",
	} {
		var c textCanvas
		Set(text, tenPoint).Draw(&c, vg.Point{}, color.Black, color.Black)
		if !slices.Equal(c.texts, []string{want}) {
			t.Errorf("%+q is given as %+q", text, c.texts)
		}
	}
}

func TestAnyTextWrapsWithinItsWidthAndLosesNoLetter(t *testing.T) {
	withoutSystemFonts(t)
	alphabet := []rune("ab 1.(){}*^\n\x00\u0085אבطيفَ自。ภั्चि\u0301\u200d\u202e\u2067\u2068\u2069\u2060😀\ufe0f")
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		letters := make([]rune, random.IntN(60))
		for i := range letters {
			letters[i] = alphabet[random.IntN(len(alphabet))]
		}
		text := strings.ReplaceAll(string(letters), "\n", " ")
		if Plain(Literal(string(letters))) != text {
			t.Fatalf("%+q does not come back from Literal", text)
		}
		whole := Set(string(letters), tenPoint)
		var drawn []rune
		for _, line := range whole.Wrap(60) {
			drawn = append(drawn, []rune(seen(line))...)
			if line.Width() > 60.001 {
				t.Fatalf("a line of %+q is %v wide", letters, line.Width())
			}
		}
		want := []rune(strings.NewReplacer(" ", "", "\n", "").Replace(whole.text()))
		slices.Sort(drawn)
		slices.Sort(want)
		if !slices.Equal(drawn, want) {
			t.Fatalf("%+q is drawn with %+q", letters, drawn)
		}
	}
}
