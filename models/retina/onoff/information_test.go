package onoff

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/diff/fd"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"peel/models/numeric/matrix"
	"peel/models/numeric/random"
	"peel/models/statistics/stats"
)

// flatten lists a population's filters, then its centres, then its widths.
func flatten(p Population) []float64 {
	return stats.Float64s(slices.Concat(p.V.Data, p.Centres, p.Widths))
}

// unflatten returns the three parts of such a list.
func unflatten(flat []float64) (filters, centres, widths []float64) {
	cells := len(flat) / (Pixels + 2)
	filters, ramps := flat[:cells*Pixels], flat[cells*Pixels:]
	return filters, ramps[:cells], ramps[cells:]
}

func softplus(x float64) float64 { return math.Log1p(math.Exp(x)) }

func logistic(x float64) float64 { return 1 / (1 + math.Exp(-x)) }

// textbookGains turns one cell's filter outputs into its slopes over the output noise.
func textbookGains(m Model, outputs []float64, centre, width float64) {
	var unit float64
	for k, z := range outputs {
		a := 3 * (z - centre + width/2)
		b := 3 * (z - centre - width/2)
		unit += (softplus(a) - softplus(b)) / 3 / float64(len(outputs))
		outputs[k] = logistic(a) - logistic(b)
	}
	if m.Cost == PeakRate {
		unit = width / 20
	}
	floats.Scale(1/(unit*m.OutputNoise), outputs)
}

// textbookLogDeterminant returns ln|1 + G·gram·G|.
func textbookLogDeterminant(gains []float64, gram *mat.Dense) float64 {
	g := mat.NewDiagDense(len(gains), gains)
	var k mat.Dense
	k.Product(g, gram, g)
	k.Add(&k, matrix.Identity(len(gains)).Dense())
	return math.Log(mat.Det(&k))
}

// textbookNats is J, straight from its definition, of a flattened population.
func textbookNats(m Model, x *mat.Dense, flat []float64) (nats float64) {
	filters, centres, widths := unflatten(flat)
	cells := len(centres)
	v := mat.NewDense(cells, Pixels, slices.Clone(filters))
	for cell := range cells {
		filter := v.RawRowView(cell)
		floats.Scale(1/floats.Norm(filter, 2), filter)
	}
	var gains, signal, noise mat.Dense
	gains.Mul(v, x.T())
	signal.Mul(v, v.T())
	noise.Product(v, m.noise.Dense(), v.T())
	for cell := range cells {
		textbookGains(m, gains.RawRowView(cell), centres[cell], widths[cell])
	}
	batch, _ := x.Dims()
	for patch := range batch {
		g := mat.Col(nil, patch, &gains)
		logRatio := textbookLogDeterminant(g, &signal) - textbookLogDeterminant(g, &noise)
		nats += logRatio / 2 / float64(batch)
	}
	return nats
}

func TestTheObjectiveAndItsGradientMatchTheDefinition(t *testing.T) {
	const (
		cells = 4
		batch = 37
	)
	rng := random.New(1, "gradient")
	data := cloudData(2000)
	x := data.Train.RowRange(0, batch)
	p := data.Start(RandomFilters(rng, cells))
	for i := range cells {
		p.Centres[i] = 2 * rng.Float32()
		p.Widths[i] = 2 + 2*rng.Float32()
	}
	for _, cost := range []Cost{MeanRate, PeakRate} {
		m := Model{Data: data, OutputNoise: 1.5, Cost: cost}
		textbook := func(flat []float64) float64 { return textbookNats(m, x.Dense(), flat) }
		o := newObjective(m, cells, batch, false)
		got := o.value(t.Context(), p, x)
		want := textbook(flatten(p))
		if math.Abs(got/want-1) > 1e-5 {
			t.Errorf("cost %d: J = %.6f, want %.6f", cost, got, want)
		}

		gradient := p.Clone()
		o.gradient(gradient, p, x)
		numerical := fd.Gradient(nil, textbook, flatten(p), &fd.Settings{Formula: fd.Central})
		byFilter, byCentre, byWidth := unflatten(numerical)
		check := func(name string, got []float32, want []float64) {
			off := floats.Distance(stats.Float64s(got), want, 2) / floats.Norm(want, 2)
			if off > 1e-4 {
				t.Errorf("cost %d: ∂%s is off by %.2g", cost, name, off)
			}
		}
		check("V", gradient.V.Data, byFilter)
		check("c", gradient.Centres, byCentre)
		check("w", gradient.Widths, byWidth)
	}
}

func TestSkippingQuietCellsLosesAlmostNothing(t *testing.T) {
	const cells = 16
	m := cloudModel()
	start := m.Start(RandomFilters(random.New(1, "quiet"), cells))
	p, err := m.Refit(t.Context(), start, Options{})
	if err != nil {
		t.Fatal(err)
	}
	exact := m.Bits(t.Context(), p, m.Test)
	skipping := newObjective(m, cells, m.Test.Rows, true)
	skipped := skipping.value(t.Context(), p, m.Test) / math.Ln2
	if skipped >= exact || skipped < 0.98*exact {
		t.Errorf("skipping gives %.4f bits of %.4f", skipped, exact)
	}
}
