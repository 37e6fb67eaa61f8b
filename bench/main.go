// Bench times Peel against its Python peers, and times every lesson and control.
// bench/run installs the peers and starts it, from the repository's root.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"regexp"
	"runtime"
	"runtime/pprof"
	"slices"
	"strings"
	"time"

	"peel/models/numeric/vector"
)

// bench is one run: its flags, and a folder for what it generates.
type bench struct {
	parts, photos, profile   string
	lessons, pages, controls *regexp.Regexp
	steps, rounds            int
	drag                     time.Duration

	scratch, program string
	targets, misses  int
}

type part struct {
	name string
	run  func(*bench, context.Context) error
}

var parts = []part{
	{"ica", (*bench).raceICA},
	{"sparse", (*bench).raceSparse},
	{"pyramid", (*bench).racePyramid},
	{"spectrum", (*bench).raceSpectrum},
	{"small", (*bench).raceSmall},
	{"texture", (*bench).timeTexture},
	{"codec", (*bench).raceCodec},
	{"lessons", (*bench).walkLessons},
	{"large", (*bench).walkLarge},
	{"window", (*bench).timeWindow},
}

// verdict counts a target, and marks it if it was missed.
func (b *bench) verdict(met bool) string {
	b.targets++
	if met {
		return ""
	}
	b.misses++
	return "  MISS"
}

func partNames() (names []string) {
	for _, p := range parts {
		names = append(names, p.name)
	}
	return names
}

func parseFlags() *bench {
	b := new(bench)
	filter := func(target **regexp.Regexp, name, what string) {
		*target = regexp.MustCompile("")
		flag.Func(name, "time only the "+what+" that match this `regexp` in full", func(text string) (err error) {
			*target, err = regexp.Compile("^(" + text + ")$")
			return err
		})
	}
	flag.StringVar(
		&b.parts,
		"parts",
		"",
		"time only this `list` of "+strings.Join(partNames(), ",")+"; -lesson, -page and -control imply lessons",
	)
	filter(&b.lessons, "lesson", "lessons")
	filter(&b.pages, "page", "pages")
	filter(&b.controls, "control", "controls")
	flag.IntVar(&b.steps, "steps", 20, "positions in one drag")
	flag.IntVar(&b.rounds, "rounds", 3, "times that each side runs; its best counts")
	flag.DurationVar(&b.drag, "drag", 20*time.Second, "how long to drag a slider in the real window")
	flag.StringVar(&b.photos, "photos", "", "use the JPEG photos in this `folder`, not mosaics of the built-in ones")
	flag.StringVar(&b.profile, "cpuprofile", "", "write a CPU profile to this `file`")
	flag.Parse()
	if b.parts == "" {
		b.parts = strings.Join(partNames(), ",")
		if b.lessons.String()+b.pages.String()+b.controls.String() != "" {
			b.parts = "lessons"
		}
	}
	return b
}

func (b *bench) run(ctx context.Context) (err error) {
	chosen := strings.Split(b.parts, ",")
	for _, name := range chosen {
		if !slices.Contains(partNames(), name) {
			return fmt.Errorf("there is no part %q; the parts are %s", name, strings.Join(partNames(), ", "))
		}
	}
	if b.steps < 2 || b.rounds < 1 {
		return errors.New("-steps must be at least 2, and -rounds at least 1")
	}
	if b.scratch, err = os.MkdirTemp("", "peel-bench"); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(b.scratch)) }()
	if b.profile != "" {
		file, err := os.Create(b.profile)
		if err == nil {
			err = pprof.StartCPUProfile(file)
		}
		if err != nil {
			return err
		}
		defer pprof.StopCPUProfile()
	}
	fmt.Printf(
		"%s/%s, %d cores, %s kernels, %s\n",
		runtime.GOOS,
		runtime.GOARCH,
		runtime.GOMAXPROCS(0),
		vector.Variant(),
		runtime.Version(),
	)
	for _, p := range parts {
		if slices.Contains(chosen, p.name) {
			if err := p.run(b, ctx); err != nil {
				return fmt.Errorf("%s: %w", p.name, err)
			}
		}
	}
	fmt.Printf("\n%d of %d targets met\n", b.targets-b.misses, b.targets)
	return nil
}

func main() {
	log.SetFlags(0)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	if err := parseFlags().run(ctx); err != nil {
		log.Fatal("bench: ", err)
	}
}
