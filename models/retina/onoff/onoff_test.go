package onoff

import (
	"context"
	"fmt"
	"math"
	"testing"

	"gonum.org/v1/gonum/diff/fd"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"peel/models/numeric/matrix"
	"peel/models/numeric/random"
	"peel/models/signal/plane"
	"peel/models/signal/spectrum"
	"peel/models/statistics/pca"
	"peel/models/statistics/stats"
)

// cloudData returns patches of Gaussian 1/f² noise.
func cloudData(count int) *Data {
	rng, clean := random.New(1, "clouds"), matrix.New(count, Pixels)
	Draw(rng, clean, spectrum.Colour(spectrum.Forward(spectrum.WhiteNoise(rng, 384, 384)), 2), true)
	data, err := NewData(context.Background(), rng, clean, 0.3, false)
	if err != nil {
		panic(err)
	}
	return data
}

func ExampleModel_Refit() {
	model := Model{Data: cloudData(5000), OutputNoise: 3, Cost: MeanRate}
	start := model.Start(RandomFilters(random.New(1, "start"), 8))
	fitted, _ := model.Refit(context.Background(), start)
	fmt.Println(
		"silent for an average patch:",
		stats.Median(start.Thresholds()) > 0,
		"then",
		stats.Median(fitted.Thresholds()) > 0,
	)
	// Output: silent for an average patch: false then true
}

func TestTheDataAreWhite(t *testing.T) {
	_, covariance, err := pca.Covariance(t.Context(), cloudData(20000).Train)
	if err != nil || !mat.EqualApprox(covariance, matrix.Identity(Pixels).Dense(), 0.05) {
		t.Errorf("the covariance is not the identity: %v", err)
	}
}

func TestAStackInvertsAsGonumDoes(t *testing.T) {
	rng, s := random.New(1, "stack"), newStack(20)
	for _, n := range []int{20, 1, 7} {
		s.reset(n)
		var matrices [lanes]*mat.Dense
		for lane := range matrices {
			root, a := matrix.New(n, n), matrix.Identity(n)
			random.FillNormal(rng, root.Data, 1)
			matrix.Gemm(a, 1, root, root.T(), 1)
			for i := range n {
				for j := range i + 1 {
					s.at(i, j)[lane] = a.At(i, j)
				}
			}
			matrices[lane] = a.Dense()
		}
		s.invert()
		for lane, a := range matrices {
			var product mat.Dense
			inverse, det := mat.NewDense(n, n, nil), 1.0
			inverse.Apply(func(i, j int, _ float64) float64 {
				return -float64(s.at(max(i, j), min(i, j))[lane])
			}, inverse)
			for i := range n {
				det *= float64(elementOf(s.pivots, i)[lane])
			}
			product.Mul(a, inverse)
			if !mat.EqualApprox(&product, matrix.Identity(n).Dense(), 1e-4) || math.Abs(det/mat.Det(a)-1) > 1e-4 {
				t.Fatalf("lane %d of size %d has the wrong inverse or determinant", lane, n)
			}
		}
	}
}

func flatten(p Population) []float64 {
	return append(append(stats.Float64s(p.V.Data), stats.Float64s(p.Centres)...), stats.Float64s(p.Widths)...)
}

// textbookNats is J, straight from its definition, of a flattened population.
func textbookNats(m Model, x *mat.Dense, cells int, flat []float64) (nats float64) {
	v := mat.DenseCopyOf(mat.NewDense(cells, Pixels, flat[:cells*Pixels]))
	for i := range cells {
		floats.Scale(1/floats.Norm(v.RawRowView(i), 2), v.RawRowView(i))
	}
	var gains, signal, noise mat.Dense
	gains.Mul(v, x.T())
	signal.Mul(v, v.T())
	noise.Product(v, m.noise.Dense(), v.T())
	batch, _ := x.Dims()
	for i := range cells {
		centre, width, row, unit := flat[cells*Pixels+i], flat[cells*(Pixels+1)+i], gains.RawRowView(i), 0.0
		for k, z := range row {
			a, b := 3*(z-centre+width/2), 3*(z-centre-width/2)
			unit += (math.Log1p(math.Exp(a)) - math.Log1p(math.Exp(b))) / 3 / float64(batch)
			row[k] = 1/(1+math.Exp(-a)) - 1/(1+math.Exp(-b))
		}
		if m.Cost == PeakRate {
			unit = width / 20
		}
		floats.Scale(1/(unit*m.OutputNoise), row)
	}
	for k := range batch {
		logDet := func(gram *mat.Dense) float64 {
			var a mat.Dense
			g := mat.NewDiagDense(cells, mat.Col(nil, k, &gains))
			a.Product(g, gram, g)
			a.Add(&a, matrix.Identity(cells).Dense())
			return math.Log(mat.Det(&a))
		}
		nats += (logDet(&signal) - logDet(&noise)) / 2 / float64(batch)
	}
	return nats
}

func TestTheObjectiveAndItsGradientMatchTheDefinition(t *testing.T) {
	const cells, batch = 4, 37
	rng, data := random.New(1, "gradient"), cloudData(2000)
	p, x := data.Start(RandomFilters(rng, cells)), data.Train.RowRange(0, batch)
	for i := range cells {
		p.Centres[i], p.Widths[i] = 2*rng.Float32(), 2+2*rng.Float32()
	}
	for _, cost := range []Cost{MeanRate, PeakRate} {
		m, gradient := Model{data, 1.5, cost}, p.Clone()
		textbook := func(flat []float64) float64 { return textbookNats(m, x.Dense(), cells, flat) }
		o := newObjective(m, cells, batch, false)
		if got, want := o.value(t.Context(), p, x), textbook(flatten(p)); math.Abs(got/want-1) > 1e-5 {
			t.Errorf("cost %d: J = %.6f, want %.6f", cost, got, want)
		}
		o.gradient(gradient, p, x)
		got, want := flatten(gradient), fd.Gradient(nil, textbook, flatten(p), &fd.Settings{Formula: fd.Central})
		for name, span := range map[string][2]int{
			"V": {0, Pixels},
			"c": {Pixels, Pixels + 1},
			"w": {Pixels + 1, Pixels + 2},
		} {
			got, want := got[cells*span[0]:cells*span[1]], want[cells*span[0]:cells*span[1]]
			off := floats.Distance(got, want, 2) / floats.Norm(want, 2)
			if off > 1e-4 {
				t.Errorf("cost %d: ∂%s is off by %.2g", cost, name, off)
			}
		}
	}
}

func TestSkippingQuietCellsLosesAlmostNothing(t *testing.T) {
	m := Model{cloudData(5000), 3, MeanRate}
	p, err := m.Refit(t.Context(), m.Start(RandomFilters(random.New(1, "quiet"), 16)))
	exact := m.Bits(t.Context(), p, m.Test)
	skipped := newObjective(m, 16, m.Test.Rows, true).value(t.Context(), p, m.Test) / math.Ln2
	if err != nil || skipped >= exact || skipped < 0.98*exact {
		t.Errorf("skipping gives %.4f bits of %.4f: %v", skipped, exact, err)
	}
}

func TestEachCellsMeanRateIsOne(t *testing.T) {
	m := Model{cloudData(5000), 3, MeanRate}
	p := m.Start(RandomFilters(random.New(1, "rates"), 3))
	copy(p.Centres, []float32{-1, 0.5, 2.5})
	for cell := range p.V.Rows {
		outputs := m.Outputs(p).Row(cell)
		mean := stats.Mean(m.Rates(p, cell, outputs, outputs))
		if math.Abs(mean-1) > 1e-4 {
			t.Errorf("cell %d has mean rate %g", cell, mean)
		}
	}
}

func TestDescribeTellsASpotFromAGrating(t *testing.T) {
	spot, grating := make([]float32, Pixels), make([]float32, Pixels)
	for i, pixel := range disc {
		d := distance(pixel, 5, 4)
		spot[i] = float32(0.2*math.Exp(-d*d/8) - math.Exp(-d*d/2))
		grating[i] = float32(math.Cos(1.2*float64(pixel%Side) + 0.9*float64(pixel/Side)))
	}
	f := Describe(spot)
	if f.On || !f.Compact() || !f.Surround || f.Orientation > 0.02 || math.Hypot(f.X-5, f.Y-4) > 1e-6 {
		t.Errorf("an OFF spot at 5,4 is described as %+v", f)
	}
	on, off := Gap([]Field{f}, true), Gap([]Field{f}, false)
	if on != Side || math.Abs(off-math.Hypot(4, 4)) > 1e-6 {
		t.Errorf("its gaps are %g and %g", on, off)
	}
	// NumPy's FFT gives this index. It is below 1 because the disc cuts the grating short.
	if f := Describe(grating); f.Compact() || math.Abs(f.Orientation-0.83268) > 1e-4 {
		t.Errorf("a grating has compactness %.2f and orientation %.2f", f.Compactness, f.Orientation)
	}
}

func TestTheSameSceneInMorePixelsGivesTheSamePatches(t *testing.T) {
	scene := spectrum.WhiteNoise(random.New(1, "scene"), 510, 340)
	doubled := plane.FromFunc(1020, 680, func(x, y int) float64 { return float64(scene.At(x/2, y/2)) })
	want, got := matrix.New(50, Pixels), matrix.New(50, Pixels)
	Draw(random.New(1, "patches"), want, scene, false)
	Draw(random.New(1, "patches"), got, doubled, false)
	r := stats.Correlation(got.Data, want.Data)
	if r < 0.9999 {
		t.Errorf("the patches correlate %.4f", r)
	}
}
