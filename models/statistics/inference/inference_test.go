package inference

import (
	"math"
	"testing"

	"peel/models/numeric/random"
)

var (
	first  = Summarize([]float64{27.5, 21.0, 19.0, 23.6, 17.0, 17.9, 16.9, 20.1})
	second = Summarize([]float64{27.1, 22.0, 20.8, 23.4, 23.4, 23.5, 25.8, 22.0, 24.8, 20.2, 21.9})
	third  = Summarize([]float64{30, 31, 35})
	pair   = Summarize([]float64{1, 2})
	twins  = Summarize([]float64{1, 1})
)

// The values are SciPy 1.18's: stats.t.interval(0.95, n-1, mean, stats.sem(x)), and the p of
// stats.ttest_ind and stats.f_oneway with equal_var=False.
func TestIntervalsAndTestsMatchSciPy(t *testing.T) {
	low, high := first.Interval()
	pairLow, pairHigh := pair.Interval()
	for name, c := range map[string]struct{ got, want float64 }{
		"low":            {low, 17.325855896829353},
		"high":           {high, 23.424144103170647},
		"low of two":     {pairLow, -4.853102368087347},
		"high of two":    {pairHigh, 7.853102368087347},
		"t test":         {Welch(first, second), 0.07903732925878074},
		"tiny samples":   {Welch(pair, third), 0.00113996523568005},
		"one is uniform": {Welch(twins, third), 0.00241921902695357},
		"three samples":  {Welch(first, second, third), 0.005044201483334574},
	} {
		if !(math.Abs(c.got/c.want-1) < 1e-9) {
			t.Errorf("%s: got %v, want %v", name, c.got, c.want)
		}
	}
}

func TestTooLittleGivesNoVerdict(t *testing.T) {
	lone := Summarize([]float64{3})
	low, _ := lone.Interval()
	for i, v := range []float64{low, Welch(lone, first), Welch(first), Welch(twins, Summarize([]float64{2, 2}))} {
		if !math.IsNaN(v) {
			t.Errorf("case %d gives %v", i, v)
		}
	}
	tenths := Welch(Summarize([]float64{0.1, 0.1, 0.1}), Summarize([]float64{0.1, 0.1}))
	if tenths != 1 {
		t.Errorf("the same value throughout gives p = %v", tenths)
	}
}

func TestChanceIsWrongOneTimeInTwenty(t *testing.T) {
	const trials = 4000
	rng := random.New(1, "chance")
	draw := func(n int, deviation float64) Sample {
		values := make([]float64, n)
		for i := range values {
			values[i] = deviation * rng.NormFloat64()
		}
		return Summarize(values)
	}
	var missed, alarms float64
	for range trials {
		few, many := draw(6, 3), draw(20, 1)
		low, high := few.Interval()
		if low > 0 || high < 0 {
			missed++
		}
		if Welch(few, many) < 0.05 {
			alarms++
		}
	}
	if math.Abs(missed/trials-0.05) > 0.012 || math.Abs(alarms/trials-0.05) > 0.012 {
		t.Errorf("of %d trials, %v intervals miss the mean and %v tests find a difference", trials, missed, alarms)
	}
}
