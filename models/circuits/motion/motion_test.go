package motion

import (
	"fmt"
	"math"
	"testing"

	"peel/models/numeric/random"
)

func TestMTDriveDependsOnlyOnDistanceFromItsPlane(t *testing.T) {
	rng := random.New(1, "plane")
	anyVelocity := func() Velocity {
		return Velocity{Direction: 360 * rng.Float64(), Speed: 2 * rng.Float64()}
	}
	for range 200 {
		cell := MT{Preferred: anyVelocity()}
		g := Grating{Velocity: anyVelocity(), Contrast: rng.Float64()}

		p := cell.Preferred.Speed
		angle := (cell.Preferred.Direction - g.Direction) * math.Pi / 180
		miss := p*math.Cos(angle) - g.Speed
		inPlane := 1 - miss*miss/((1+p*p)*(1+g.Speed*g.Speed))
		energy := g.Contrast * g.Contrast
		// The mean of cos⁶ around a circle is 5/16.
		want := 5.0 / 16 * inPlane * inPlane * inPlane * energy / (energy + 0.01)
		got := cell.Drive(Stimulus{g})
		if math.Abs(got-want) > 1e-12 {
			t.Fatalf("%+v is driven by %+v to %g, want %g", cell, g, got, want)
		}
	}
}

func TestAPlaidBestDrivesTheCellAtItsIntersectionOfConstraints(t *testing.T) {
	grating := Grating{Velocity: Velocity{Direction: 30, Speed: 0.5}, Contrast: 0.5}
	plaid := Plaid(grating, 60)
	driveAt := func(v Velocity) float64 { return MT{Preferred: v, Inhibited: true}.Drive(plaid) }
	best := driveAt(Velocity{Direction: 30, Speed: 1})
	others := []Velocity{
		{Direction: 28, Speed: 1},
		{Direction: 32, Speed: 1},
		{Direction: 30, Speed: 0.95},
		{Direction: 30, Speed: 1.05},
		{Direction: 90, Speed: 0.5},
	}
	for _, v := range others {
		drive := driveAt(v)
		if drive >= best {
			t.Errorf("the cell for %+v has drive %g, above %g", v, drive, best)
		}
	}
}

func TestHalfWidthOfACosine(t *testing.T) {
	var curve Tuning
	for _, d := range Directions() {
		cos := math.Cos(d * math.Pi / 180)
		curve = append(curve, max(cos, 0))
	}
	got := curve.HalfWidth()
	if math.Abs(got-60) > 0.01 || curve.Peak() != 0 {
		t.Errorf("the half-width is %g and the peak at %g, want 60 and 0", got, curve.Peak())
	}
}

func ExampleNewPlaidTest() {
	rightwards := Velocity{Direction: 0, Speed: 0.5}
	grating := Grating{Velocity: rightwards, Contrast: 0.5}
	cells := []Cell{
		V1{Preferred: rightwards},
		MT{Preferred: rightwards, Inhibited: true},
	}
	for _, cell := range cells {
		test := NewPlaidTest(cell, grating, 60)
		fmt.Printf("%T prefers plaids at ±%g°\n", cell, test.Plaid.Peak())
	}
	// Output:
	// motion.V1 prefers plaids at ±60°
	// motion.MT prefers plaids at ±0°
}
