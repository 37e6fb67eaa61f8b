// Generate writes docs/lessons from the lessons' declarations. Run it with `make docs`.
package main

import (
	"context"
	"fmt"
	"image/png"
	"io"
	"log"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"gonum.org/v1/plot/vg"

	"peel/app/export"
	"peel/app/figure/render"
	"peel/app/input"
	"peel/app/lesson"
	"peel/app/lessons"
)

func main() {
	if err := write("docs/lessons"); err != nil {
		log.Fatal(err)
	}
}

func write(dir string) error {
	pages, pictures, err := manual(context.Background())
	if err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	for name, text := range pages {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			return err
		}
	}
	for name, picture := range pictures {
		encode := func(w io.Writer) error { return png.Encode(w, picture.Image(1)) }
		if err := export.NewGuard(nil).Save(filepath.Join(dir, name), encode); err != nil {
			return err
		}
	}
	return nil
}

// manual returns the pages and the pictures, by file name.
func manual(ctx context.Context) (map[string]string, map[string]export.Picture, error) {
	pages := map[string]string{}
	pictures := map[string]export.Picture{}
	cache := lesson.NewCache(256 << 20)
	index := "# Lessons\n\n`make docs` writes these pages from the lessons' declarations.\n\n"
	index += "| Tab | Lesson | Question |\n|---|---|---|\n"
	for _, tab := range lessons.Course() {
		for _, l := range tab.Lessons {
			request := lesson.Request{Lesson: l, Seed: lesson.DefaultSeed}
			snapshot, result, err := request.Measure(ctx, cache)
			if err != nil {
				return nil, nil, err
			}
			drawing, err := snapshot.Draw(ctx, lesson.View{Request: request})
			if err != nil {
				return nil, nil, err
			}
			index += fmt.Sprintf("| %s | [`%s`](%[2]s.md) | %s |\n", tab.Title, l.ID, markdown(l.Pages[0].Question))
			pages[l.ID+".md"] = page(l, result.Findings)
			pictures[l.ID+".png"] = export.PagePicture(drawing.Sheet, vg.Point{X: 900, Y: 580}, render.Light)
		}
	}
	pages["README.md"] = index
	return pages, pictures, nil
}

// takes says in words what a lesson works on.
func takes(l *lesson.Lesson) string {
	switch {
	case l.Medium == input.None:
		return "no input"
	case l.Medium == input.Sound:
		return "one sound or several, joined (the built-in speech by default)"
	case l.Count == lesson.One:
		return "one photo (`builtin:mountain` by default)"
	case l.Count == lesson.Several:
		return "one photo or several, pooled (`builtin:mountain` by default)"
	}
	return "a pool of photos (the built-in set by default)"
}

func page(l *lesson.Lesson, findings lesson.Findings) string {
	var text strings.Builder
	say := func(format string, args ...any) { fmt.Fprintf(&text, format+"\n", args...) }
	say("# %s\n\n`peel run %s` takes %s.", l.Title, l.ID, takes(l))
	if l.TakesPhotos() {
		unlessChosen := " by default"
		if l.FixedEncoding {
			unlessChosen = ""
		}
		say(
			"A photo needs at least %d×%[1]d pixels, and is read in `%s` encoding%s.",
			l.MinSide,
			l.Encoding,
			unlessChosen,
		)
	}
	say("\n![%s](%s.png)\n\n%s", l.Pages[0].Title, l.ID, l.PrintedProse())
	if len(l.Caveats) > 0 {
		say("## Shown with every result\n\n%s\n", strings.Join(l.Caveats, " "))
	}
	say("## Pages\n\n| `page` | Question | Equation |\n|---|---|---|")
	for _, p := range l.Pages {
		say("| `%s` | %s | %s |", p.ID, markdown(p.Question), markdown(p.Equation))
	}
	say("\n## Parameters\n\n| Name | Default | Values | Meaning |\n|---|---|---|---|")
	for _, p := range l.Params {
		if p.Name != lesson.PageParam {
			say(
				"| `%s` | %s | %s | %s |",
				p.Name,
				p.Format(lesson.Settings{}.Get(p)),
				strings.TrimSpace(p.Domain()+" "+p.Unit),
				markdown(p.Help),
			)
		}
	}
	say("\n## Results\n\n| Value | Meaning | Unit |\n|---|---|---|")
	for _, o := range l.Outputs {
		meaning := o.Label
		if o.Only != "" {
			meaning += "; only " + o.Only
		}
		unit := o.Unit
		if o.Scale == lesson.Fraction {
			unit = "fraction"
		}
		say("| `%s` | %s | %s |", o.Name, markdown(meaning), markdown(unit))
	}
	if len(findings.Arrays) > 0 {
		say("\nArrays: `%s`.", strings.Join(slices.Sorted(maps.Keys(findings.Arrays)), "`, `"))
	}
	return text.String()
}

var innermostMarkup = regexp.MustCompile(`([_^*])\{([^{}]*)\}`)

// markdown turns a figure's markup into text for a table's cell.
func markdown(text string) string {
	tags := map[byte]string{'_': "sub", '^': "sup", '*': "b"}
	text = strings.NewReplacer("|", `\|`, "<", "&lt;").Replace(text)
	for innermostMarkup.MatchString(text) {
		text = innermostMarkup.ReplaceAllStringFunc(text, func(m string) string {
			return fmt.Sprintf("<%s>%s</%[1]s>", tags[m[0]], m[2:len(m)-1])
		})
	}
	return text
}
