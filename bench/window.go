package main

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"peel/app/lessons"
	"peel/bench/screen"
)

const mostMegabytes = 500

var (
	smallScreen = image.Pt(1024, 768)
	largeScreen = image.Pt(1920, 1080)
)

// timeWindow measures the real program on a virtual display, from the pointer to the pixels.
func (b *bench) timeWindow(ctx context.Context) error {
	if _, _, err := b.peel(ctx, "--version"); err != nil {
		return err
	}
	photos, err := b.jpegs(1, image.Pt(1024, 683), 1)
	if err != nil {
		return err
	}
	fmt.Println("\nThe window, under Xvfb (times include software OpenGL)")
	var starts []time.Duration
	for range 1 + b.rounds {
		err := b.onScreen(ctx, "starts", largeScreen, func(s *screen.Screen) {
			start := time.Now()
			s.Start(b.program)
			s.Changed(screen.Row{Y: 560, Left: 500, Right: 800}, nil)
			starts = append(starts, time.Since(start))
		})
		if err != nil {
			return err
		}
	}
	fmt.Printf("%-44s %8.0f ms\n", "first start ever, with no shaders compiled", milliseconds(starts[0]))
	best := slices.Min(starts[1:])
	fmt.Printf("%-44s %8.0f ms%s\n", "start to first figure", milliseconds(best), b.verdict(best <= firstFigure))
	for _, size := range []image.Point{smallScreen, largeScreen} {
		err := b.onScreen(ctx, fmt.Sprint("drag", size.X), size, func(s *screen.Screen) {
			process := s.Start(b.program, "--lesson", "spectrum", photos[0])
			if s.Err == nil {
				b.timeDrag(s, size, process.Pid)
			}
			if s.Err == nil && size == largeScreen {
				b.idleAndBrowse(s, process.Pid)
			}
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// onScreen gives each named user a home of their own, which keeps their session and caches.
func (b *bench) onScreen(ctx context.Context, user string, size image.Point, use func(*screen.Screen)) error {
	dir := filepath.Join(b.scratch, user)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	s := screen.New(ctx, dir, size)
	defer s.Close()
	use(s)
	return s.Err
}

func (b *bench) timeDrag(s *screen.Screen, size image.Point, pid int) {
	const sliderY, sliderWidth, frameHeight = 285, 120, 26
	sliderLeft := size.X - 200
	window := s.Window("jpg.*Peel$")
	picture := screen.Row{Y: size.Y * 46 / 100, Left: size.X / 10, Right: size.X * 3 / 10}
	time.Sleep(2 * time.Second) // The toolkit would undo a resizing that came before its first painting.
	s.Do("windowsize %s %d %d windowmove %[1]s 0 0", window, size.X, size.Y-frameHeight)
	s.Do("sleep 1 key Next Next Next Next sleep 1")
	s.Do(
		"mousemove --window %s %d %d sleep 0.3 mousedown 1 sleep 0.3 mousemove_relative 8 0",
		window,
		sliderLeft,
		sliderY,
	)
	time.Sleep(3 * time.Second)
	shown := s.Settled(picture, nil)

	var times []time.Duration
	var halfway float64
	for start, i := time.Now(), 1; time.Since(start) < b.drag && s.Err == nil; i++ {
		moved := time.Now()
		s.Do("mousemove --window %s %d %d", window, sliderLeft+8+i*7%sliderWidth, sliderY)
		shown = s.Changed(picture, shown)
		times = append(times, time.Since(moved))
		time.Sleep(time.Duration(30+i%17) * time.Millisecond) // Out of step with the toolkit's clock.
		if time.Since(start) < b.drag/2 {
			halfway = processStatus(pid, "VmHWM") / 1024
		}
	}
	s.Do("mouseup 1 key Escape")
	if s.Err != nil {
		return
	}
	slices.Sort(times)
	p95 := times[len(times)*95/100]
	fmt.Printf(
		"%-44s %8.0f ms, p95 %.0f%s\n",
		fmt.Sprintf("pointer to pixels in a drag, %d×%d", size.X, size.Y),
		milliseconds(times[len(times)/2]),
		milliseconds(p95),
		b.verdict(p95 <= redraw),
	)
	fmt.Printf(
		"%-44s %8.0f MB halfway, %.0f at the end\n",
		"peak memory in a drag of "+b.drag.String(),
		halfway,
		processStatus(pid, "VmHWM")/1024,
	)
}

func (b *bench) idleAndBrowse(s *screen.Screen, pid int) {
	time.Sleep(2 * time.Second)
	const idle = 5 * time.Second
	before := cpuTime(pid)
	time.Sleep(idle)
	fmt.Printf("%-44s %8.1f %% of one core\n", "idle", 100*float64(cpuTime(pid)-before)/float64(idle))

	for range lessons.Course().Lessons() {
		s.Do("key ctrl+Next")
		time.Sleep(1500 * time.Millisecond)
	}
	peak := processStatus(pid, "VmHWM") / 1024
	fmt.Printf("%-44s %8.0f MB%s\n", "peak memory after every lesson", peak, b.verdict(peak < mostMegabytes))
}

// processStatus returns a number from Linux's account of a process, or 0.
func processStatus(pid int, name string) float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	_, rest, _ := bytes.Cut(status, []byte(name+":"))
	number, _ := strconv.ParseFloat(append(strings.Fields(string(rest)), "")[0], 64)
	return number
}

// cpuTime adds up the time that a process's threads have run.
func cpuTime(pid int) (total time.Duration) {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", pid))
	for _, thread := range threads {
		var ran time.Duration
		account, _ := os.ReadFile(thread)
		if _, err := fmt.Sscan(string(account), &ran); err == nil {
			total += ran
		}
	}
	return total
}
