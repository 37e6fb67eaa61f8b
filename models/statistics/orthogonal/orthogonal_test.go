package orthogonal

import (
	"context"
	"errors"
	"math"
	"testing"

	"gonum.org/v1/gonum/mat"

	"peel/models/numeric/matrix"
	"peel/models/numeric/random"
	"peel/models/numeric/vector"
)

// scaled returns m with row i multiplied by by(i).
func scaled(m matrix.Matrix, by func(i float64) float64) matrix.Matrix {
	m = m.Clone()
	for i := range m.Rows {
		vector.Scale(m.Row(i), m.Row(i), float32(by(float64(i))))
	}
	return m
}

func TestNearestKeepsTheSingularVectors(t *testing.T) {
	rng := random.New(1, "nearest")
	for range 30 {
		rows := 1 + rng.IntN(30)
		decades := 4 * rng.Float64()
		u := Random(rng, rows, rows)
		v := Random(rng, rows, rows+rng.IntN(20))
		singular := func(i float64) float64 { return 50 * math.Pow(10, -decades*i/float64(rows)) }
		m := matrix.Product(u, scaled(v, singular))
		want := matrix.Product(u, v)
		if !mat.EqualApprox(Nearest(m).Dense(), want.Dense(), 1e-3) {
			t.Errorf("%d×%d, with singular values over %.1f decades, is not UVᵀ", m.Rows, m.Cols, decades)
		}
	}
}

func TestNearestCompletesAMatrixThatLacksRank(t *testing.T) {
	rng := random.New(1, "deficient")
	u := Random(rng, 12, 20)
	v := Random(rng, 12, 30)
	q := Nearest(matrix.Product(u.T(), v))
	gram := matrix.Product(q, q.T())
	if !mat.EqualApprox(gram.Dense(), matrix.Identity(20).Dense(), 1e-4) {
		t.Error("the rows are not orthonormal")
	}
}

func TestMoreRoundsResolveAFlatSpectrum(t *testing.T) {
	rng := random.New(1, "flat")
	axes := Random(rng, 40, 40)
	law := func(i float64) float64 { return 1 - i/50 }
	c := matrix.Product(axes.T(), scaled(axes, law))
	few, _, _ := Options{Rounds: 1}.Leading(t.Context(), rng, c, 4)
	many, _, _ := Options{Rounds: 200}.Leading(t.Context(), rng, c, 4)
	if few[0] > 0.99 || math.Abs(many[0]-1) > 1e-4 {
		t.Errorf("the largest eigenvalue is %g after one round and %g after many, want 1", few[0], many[0])
	}
}

func TestLeadingFindsAKnownSpectrum(t *testing.T) {
	rng := random.New(1, "leading")
	axes := Random(rng, 90, 90)
	law := func(i float64) float64 { return 100 / ((i + 1) * (i + 1)) }
	c := matrix.Product(axes.T(), scaled(axes, law))
	values, vectors, err := Leading(t.Context(), rng, c, 20)
	if err != nil {
		t.Fatal(err)
	}
	for i, v := range values {
		cosine := math.Abs(vector.Dot(vectors.Row(i), axes.Row(i)))
		if math.Abs(v/law(float64(i))-1) > 1e-3 || cosine < 0.999 {
			t.Errorf("eigenvalue %d is %g, want %g; its vector's cosine is %.4f", i, v, law(float64(i)), cosine)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, _, err = Leading(ctx, rng, c, 20)
	if !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled search gave %v", err)
	}
}
