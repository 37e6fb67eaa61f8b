package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"peel/app/workspace"
	"peel/widgets"
)

// stage is the picture, and the buttons that play a run.
type stage struct {
	content *fyne.Container
	figures *widgets.FigureView
	// revision is that of the picture on show.
	revision int
	// awaited is true if the next painting should wait for a newer one.
	awaited bool

	transport *fyne.Container
	play      *widgets.Button
	learning  *fyne.Container
	replay    *widgets.Slider
	progress  *widgets.Text
}

func newStage(w wires) *stage {
	s := &stage{
		figures:  widgets.NewFigureView(w.send, workspace.OnStage),
		play:     w.button("", theme.MediaPauseIcon(), workspace.PlayOrPause{}),
		progress: widgets.NewText("", theme.ColorNamePlaceHolder, fyne.TextAlignLeading, 1),
	}
	s.figures.OnMenu = func(at workspace.Point, menuAt fyne.Position) {
		w.openMenu(workspace.OpenFigureMenu{At: at}, menuAt)
	}
	s.replay = widgets.NewSlider(w.keys, func(position float64, _ bool) {
		w.send(workspace.Seek{Position: position})
	})
	newSeed := w.button("New seed", theme.ViewRefreshIcon(), workspace.NewSeed{})
	s.learning = flanked(nil, s.replay, container.NewHBox(emWide(10, s.progress), newSeed))
	step := w.button("", theme.MediaSkipNextIcon(), workspace.NextFrame{})
	s.transport = flanked(container.NewHBox(gap(), s.play, step), s.learning, nil)
	s.content = container.NewBorder(nil, s.transport, nil, nil, s.figures)
	return s
}

func (s *stage) display(view workspace.StageView, playback workspace.PlaybackView) {
	s.awaited = !view.Latest
	s.figures.Display(view.SurfaceView)
	s.figures.SetBadge(view.Badge, view.Veiled)
	learningChanged := setVisible(s.learning, playback.Learns)
	transportChanged := setVisible(s.transport, playback.Plays)
	if learningChanged || transportChanged {
		s.content.Refresh()
	}
	// The knob stays where the user put it until its frame arrives.
	if view.Revision != s.revision {
		s.revision = view.Revision
		s.displayPlayback(playback)
	}
}

func (s *stage) displayPlayback(playback workspace.PlaybackView) {
	icon := theme.MediaPlayIcon()
	if playback.Playing {
		icon = theme.MediaPauseIcon()
	}
	if s.play.Icon.Name() != icon.Name() {
		s.play.SetIcon(icon)
	}
	if playback.Learns {
		s.replay.KeyStep = playback.KeyStep
		s.replay.Display(playback.Position)
		s.progress.SetText(playback.Text)
	}
}
