package v1

import (
	"math"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/matched"
	"peel/models/circuits/circuit"
)

// experiment is a published recording, and the circuit's stimulus in each of its trials.
type experiment struct {
	// id is its page's.
	id string
	matched.Recording
	stimulus func(matched.Trial) circuit.V1
	// usual is the condition of a series of the user's whose name gives none.
	usual func(lesson.Reader) float64
}

var (
	saturationCell = experiment{
		id:        "saturation",
		Recording: matched.Saturation,
		stimulus: func(t matched.Trial) circuit.V1 {
			cos := math.Cos((t.Condition - t.Preferred) * math.Pi / 180)
			return circuit.V1{Contrast: t.Scale * t.X, Drive: cos * cos}
		},
		usual: func(lesson.Reader) float64 { return 0 },
	}
	maskingCell = experiment{
		id:        "masking",
		Recording: matched.Masking,
		stimulus: func(t matched.Trial) circuit.V1 {
			return circuit.V1{Contrast: t.Scale * t.X, Mask: t.Scale * t.Condition, Drive: 1}
		},
		usual: maskContrast.Of,
	}
)

// contest matches the circuit, with and without its shunt, to the published cell or to the user's.
func (e experiment) contest(j *lesson.Job, yours lesson.Yours) (matched.Contest, error) {
	type key struct {
		id    string
		yours lesson.Input
		usual float64
		hertz float64
	}
	k := key{id: e.id, yours: yours.File, hertz: frequency.Of(j)}
	recording := e.Recording
	if yours.Series != nil {
		k.usual = e.usual(j)
		recording = e.Repeated(yours, k.usual)
	}
	shunted := func(t matched.Trial) float64 {
		cell := e.stimulus(t)
		cell.Frequency = k.hertz
		return cell.Predicted().Amplitude
	}
	unshunted := func(t matched.Trial) float64 {
		cell := e.stimulus(t)
		input := cell.Drive * cell.Contrast
		return input * input
	}
	return lesson.Cached(j, k, func(*lesson.Job) (matched.Contest, error) {
		return recording.Contest(
			matched.Contender{Name: "This circuit", Model: shunted},
			matched.Contender{Name: "g held at 1", Model: unshunted},
		), nil
	})
}

// scene lays the circuit's plot beside the recorded cell. The user's data take the plot's place.
func (e experiment) scene(j *lesson.Job, answer string, live figure.Layout, plot *figure.Figure) (lesson.Scene, error) {
	const plotShare, cellShare = 1.4, 1.6
	published, err := e.contest(j, lesson.Yours{})
	if err != nil {
		return lesson.Scene{}, err
	}
	cell := published.Panel(j, e.id+"_cell").Weighted(cellShare)
	yours, err := j.Yours()
	if err != nil || yours.Series == nil {
		return lesson.Scene{Answer: answer, Figures: figure.Row(live, plot.Weighted(plotShare), cell)}, err
	}
	own, err := e.contest(j, yours)
	if err != nil {
		return lesson.Scene{}, err
	}
	return lesson.Scene{Answer: answer, Figures: figure.Row(live, own.Panel(j, e.id).Weighted(cellShare), cell)}, nil
}
