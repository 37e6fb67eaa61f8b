package workspace

import (
	"maps"
	"slices"

	"peel/app/experiment"
	"peel/app/lesson"
)

// savedComparison is the user's choices in Compare Photos. Without columns it stands for the defaults.
type savedComparison struct {
	Columns []savedColumn   `json:"columns"`
	Up      int             `json:"up"`
	Across  int             `json:"across"`
	Shown   map[string]bool `json:"shown"`
}

type savedColumn struct {
	Lesson string            `json:"lesson"`
	Value  string            `json:"value"`
	Short  string            `json:"short"`
	Values map[string]string `json:"values"`
}

func (s *photoStudy) saved() savedComparison {
	saved := savedComparison{Up: s.up, Across: s.across, Shown: s.shown}
	for _, c := range s.columns {
		column := savedColumn{
			Lesson: c.Lesson.ID,
			Value:  c.Value,
			Short:  c.Short,
			Values: spelled(c.Lesson, c.Settings),
		}
		saved.Columns = append(saved.Columns, column)
	}
	return saved
}

func (r *restoration) restoreComparison(saved savedComparison) {
	s := r.photoStudy
	maps.Copy(s.shown, saved.Shown)
	var columns []experiment.Column
	for i, c := range saved.Columns {
		l, err := r.config.Course.Find(c.Lesson)
		if err == nil {
			_, err = l.Output(c.Value)
		}
		if !r.note(err) {
			continue
		}
		if i == saved.Up {
			s.up = len(columns)
		}
		if i == saved.Across {
			s.across = len(columns)
		}
		settings := r.settingsOf(l, c.Values)
		columns = append(columns, experiment.Column{Lesson: l, Value: c.Value, Settings: settings, Short: c.Short})
	}
	if columns != nil {
		s.columns = columns
	}
}

// savedSweeps has the choices of each sweep that the user has steered, by "LESSON/PAGE".
type savedSweeps map[string]savedSweep

type savedSweep struct {
	Value  string `json:"value"`
	Param  string `json:"parameter"`
	Points string `json:"points"`
	Seeds  int    `json:"seeds"`
	Each   bool   `json:"each"`
}

// place is the sweep's key among savedSweeps.
func (s *sweepStudy) place() string {
	l := s.request.Lesson
	return l.ID + "/" + l.Page(s.request.Settings).ID
}

func (s *sweepStudy) saved() savedSweep {
	p := s.params[s.choices.param]
	saved := savedSweep{
		Param:  p.Name,
		Points: experiment.FormatPoints(p, s.choices.points),
		Seeds:  seedCounts[s.choices.seeds],
		Each:   s.choices.each,
	}
	if s.outputChosen {
		saved.Value = s.request.Lesson.Outputs[s.output].Name
	}
	return saved
}

// recall takes up earlier choices, and reports whether they can still be run.
func (s *sweepStudy) recall(saved savedSweep) bool {
	output := slices.IndexFunc(s.request.Lesson.Outputs, func(o lesson.Output) bool { return o.Name == saved.Value })
	param := slices.IndexFunc(s.params, func(p *lesson.Param) bool { return p.Name == saved.Param })
	seeds := slices.Index(seedCounts, saved.Seeds)
	if min(param, seeds) < 0 {
		return false
	}
	s.output, s.outputChosen = max(output, 0), output >= 0
	points, err := experiment.ParsePoints(s.params[param], saved.Points)
	choices := sweepChoices{param: param, points: points, seeds: seeds, each: saved.Each && s.several != nil}
	return err == nil && s.choose(choices) == nil
}
