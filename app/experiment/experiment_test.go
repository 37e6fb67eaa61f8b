package experiment

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"peel/app/figure/typeset"
	"peel/app/input"
	"peel/app/lesson"
	"peel/app/lesson/lessontest"
)

// measured makes a comparison of groups a, b, … with the given values in one column.
func measured(groups ...[]float64) Comparison {
	c := Comparison{Columns: Columns(lessontest.Mean, nil)}
	for i, values := range groups {
		g := Group{Name: string(rune('a' + i))}
		for k, v := range values {
			in := lesson.Input{Ref: input.Ref(g.Name + string(rune('0'+k)))}
			g.Rows = append(g.Rows, Row{Input: in, Outcome: Outcome{Values: []float64{v}}})
		}
		c.Groups = append(c.Groups, g)
	}
	return c
}

func TestTheVerdictClaimsOnlyWhatTheTestSupports(t *testing.T) {
	dozen := slices.Repeat([]float64{1, 2, 3}, 4)
	nan := math.NaN()
	for want, c := range map[string]Comparison{
		"differ: “b” averages 12 and “a” 2 (p < 0.001)": measured([]float64{1, 2, 3}, []float64{11, 12, 13}),
		"too few photos to tell: “b” averages 15":       measured([]float64{1, 2, 3}, []float64{1, 4, 40}),
		"too few photos to tell: “b” has 2":             measured(dozen, []float64{50, 51, nan}),
		"too few photos to tell: “a” has 0":             measured([]float64{nan}, dozen),
		"no clear difference":                           measured(dozen, append([]float64{4}, dozen...)),
		"from 2 for “a” to 22 for “c”":                  measured(dozen, []float64{5, 6, 7}, []float64{21, 22, 23}),
		"the same: every photo gives 1":                 measured([]float64{1, 1, 1}, []float64{1, 1, 1}),
		"no spread":                                     measured([]float64{1, 1, 1}, []float64{2, 2, 2}),
		"is 2, with a 95% interval from -0.484":         measured([]float64{1, 2, 3}),
	} {
		got := typeset.Plain(c.Verdict(0))
		if !strings.Contains(strings.ReplaceAll(got, "−", "-"), want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestRoundingIsNoDifference(t *testing.T) {
	c := measured([]float64{4, 4 + 1e-12, 4 + 2e-12}, []float64{4 + 1e-10, 4 + 1.1e-10, 4 + 1.2e-10})
	_, odd := c.OddOneOut()
	if !strings.Contains(c.Verdict(0), "the same") || c.P(0) != 1 || odd {
		t.Errorf("%s, p = %g, an odd one: %v", c.Verdict(0), c.P(0), odd)
	}
}

func TestTheOddOneOutIsJudgedWithinItsGroup(t *testing.T) {
	odd, found := measured([]float64{1, 2, 9, 2, math.NaN()}, []float64{50, 51, 52}, []float64{999}).OddOneOut()
	if !found || odd.Input.Name() != "a2" {
		t.Errorf("got %+v", odd)
	}
	if odd, found := measured([]float64{1, 1, 1}, []float64{2, 7}).OddOneOut(); found {
		t.Errorf("got %+v, where nothing stands out", odd)
	}
}

func TestNamesKeepOnlyTheFoldersThatTellThemApart(t *testing.T) {
	got := DistinctNames([]string{"/home/ann/2024/city/", "/home/ann/2025/city", "/home/ann/wood", "/home/ann/wood"})
	want := []string{"2024/city", "2025/city", "wood", "wood (2)"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

var (
	slope  = lesson.NewNumber(lesson.Param{Name: "slope", Label: "Slope", Max: 10, Default: 1})
	offset = lesson.NewNumber(lesson.Param{Name: "offset", Label: "Offset", Max: 10})
)

// lineLesson gives slope × the length of its input's name + offset + seed, and counts its model's runs.
// It fails on the input "bad" if slope is above 1.
func lineLesson(runs *atomic.Int64) *lesson.Lesson {
	return lesson.Define(lesson.Spec[float64]{
		Info:  lesson.Info{ID: "line", Medium: input.Sound, Outputs: []lesson.Output{{Name: "y", Label: "Y"}}},
		Model: []lesson.Parameter{slope},
		Compute: func(j *lesson.Job) (float64, error) {
			runs.Add(1)
			name := j.Inputs()[0].Name()
			if name == "bad" && slope.Of(j) > 1 {
				return 0, errors.New("bad is bad")
			}
			return slope.Of(j)*float64(len(name)) + float64(j.Seed()), nil
		},
		Measure: func(j *lesson.Job, y float64) (lesson.Findings, error) {
			return lesson.Findings{Values: map[string]float64{"y": y + offset.Of(j)}}, nil
		},
		Pages: []lesson.Page[float64]{{PageInfo: lesson.PageInfo{ID: "y", Params: []lesson.Parameter{offset}}}},
	})
}

func swept(ctx context.Context, t *testing.T, l *lesson.Lesson, name string, inputs ...input.Ref) Runs {
	t.Helper()
	s := Sweep{Request: lesson.Request{Lesson: l, Seed: 1}, Seeds: 3, Each: true}
	for _, ref := range inputs {
		s.Inputs = append(s.Inputs, lesson.Input{Ref: ref})
	}
	s.Param, _ = l.Param(name)
	s.Points, _ = ParsePoints(s.Param, "1, 2,4")
	runs, err := s.Plan()
	if err != nil {
		t.Fatal(err)
	}
	runs.Measure(ctx, nil, func(i int, run Run) { runs.All[i] = run })
	return runs
}

func TestOnlyTheModelsParametersRelearn(t *testing.T) {
	for name, want := range map[string]int64{"offset": 2 * 3, "slope": 2 * 3 * 3} {
		var count atomic.Int64
		runs := swept(t.Context(), t, lineLesson(&count), name, "a", "ccc")
		runs.Measure(t.Context(), nil, func(int, Run) { t.Error("a run was done twice") })
		if count.Load() != want || len(runs.Cells(ByName)) != 1+18 {
			t.Errorf("%s: %d models, want %d: %v", name, count.Load(), want, runs.Cells(ByName))
		}
	}

	var count atomic.Int64
	l := lineLesson(&count)
	raised := lesson.Settings{"offset": lesson.Number(5)}
	got := Measure(t.Context(), append(Columns(l, nil), Columns(l, raised)...), lesson.Input{Ref: "a"}, 1)
	if count.Load() != 1 || !slices.Equal(got.Values, []float64{2, 7}) {
		t.Errorf("two columns took %d models, and gave %v", count.Load(), got)
	}
}

func TestTheBandRunsOverInputsThatHaveEveryPoint(t *testing.T) {
	l := lineLesson(new(atomic.Int64))
	runs := swept(t.Context(), t, l, "slope", "a", "bad", "ccccc")
	_, failures := runs.Remarks()
	for point, want := range []float64{3 + 2, 6 + 2, 12 + 2} {
		got := runs.Curve(0).Samples[point]
		if got.N != 2 || got.Mean != want || len(failures) != 1 {
			t.Errorf("point %d is %+v, want a mean of %v over 2; failures: %v", point, got, want, failures)
		}
	}
	overSeeds := swept(t.Context(), t, l, "slope", "a").Curve(0).Samples[0]
	if overSeeds.N != 3 || overSeeds.Variance != 1 {
		t.Errorf("seeds 1 to 3 give %+v", overSeeds)
	}
}

func TestAChangeIsJudgedWithinEachRepeat(t *testing.T) {
	steady := Curve{Repeats: [][]float64{{1, 2}, {50, 51.1}, {100, 100.9}}}
	mixed := Curve{Repeats: [][]float64{{1, 5}, {2, 1}, {3, 3}}}
	if steady.couldBeChance(0, 1) || !mixed.couldBeChance(0, 1) {
		t.Error("a steady change was called chance, or a mixed one was not")
	}
}

func TestACancelledSweepStartsNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	var count atomic.Int64
	runs := swept(ctx, t, lineLesson(&count), "slope", "a")
	if count.Load() != 0 || len(runs.Cells(ByName)) != 1 || runs.Sheet(0).Lead != "No run has given this value." {
		t.Errorf("%d models ran, and gave %v", count.Load(), runs.Cells(ByName))
	}
}

func TestAnIntervalStopsWhereItsValueMust(t *testing.T) {
	// The mean is 0.5 and the deviation 0.4, and t is 4.303.
	values := []float64{0.1, 0.5, math.NaN(), 0.9}
	for scale, want := range map[lesson.Scale][2]float64{
		lesson.Linear:   {-0.4937, 1.4937},
		lesson.Log:      {0, 1.4937},
		lesson.Whole:    {0, 1.4937},
		lesson.Fraction: {0, 1},
	} {
		l := *lessontest.Mean
		l.Outputs = []lesson.Output{{Name: "mean", Scale: scale}}
		c := measured(values)
		c.Columns = Columns(&l, nil)
		bar := c.mean(0, Plot{Across: ByGroup})[0]
		ends := c.Columns[0].plotted(want[:]...)
		if math.Abs(bar.Low[0]-ends[0])+math.Abs(bar.High[0]-ends[1]) > 1e-3 {
			t.Errorf("%v: the bar runs from %v to %v, want %v", scale, bar.Low, bar.High, ends)
		}
	}
}
