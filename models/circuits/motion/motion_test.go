package motion

import (
	"fmt"
	"math"
	"testing"

	"peel/models/numeric/random"
)

func TestMTDriveDependsOnlyOnDistanceFromItsPlane(t *testing.T) {
	rng := random.New(1, "plane")
	for range 200 {
		cell := MT{Preferred: Velocity{360 * rng.Float64(), 2 * rng.Float64()}}
		g := Grating{Velocity{360 * rng.Float64(), 2 * rng.Float64()}, rng.Float64()}
		p, s := cell.Preferred.Speed, g.Speed
		miss := p*math.Cos((cell.Preferred.Direction-g.Direction)*math.Pi/180) - s
		inPlane := 1 - miss*miss/((1+p*p)*(1+s*s))
		// The mean of cos⁶ around a circle is 5/16.
		want := 5.0 / 16 * inPlane * inPlane * inPlane * g.Contrast * g.Contrast / (g.Contrast*g.Contrast + 0.01)
		got := cell.Drive(Stimulus{g})
		if math.Abs(got-want) > 1e-12 {
			t.Fatalf("%+v is driven by %+v to %g, want %g", cell, g, got, want)
		}
	}
}

func TestAPlaidBestDrivesTheCellAtItsIntersectionOfConstraints(t *testing.T) {
	plaid := Plaid(Grating{Velocity{30, 0.5}, 0.5}, 60)
	best := MT{Velocity{30, 1}, true}.Drive(plaid)
	for _, v := range []Velocity{{28, 1}, {32, 1}, {30, 0.95}, {30, 1.05}, {90, 0.5}} {
		drive := (MT{v, true}).Drive(plaid)
		if drive >= best {
			t.Errorf("the cell for %+v has drive %g, above %g", v, drive, best)
		}
	}
}

func TestHalfWidthOfACosine(t *testing.T) {
	var curve Tuning
	for _, d := range Directions() {
		curve = append(curve, max(math.Cos(d*math.Pi/180), 0))
	}
	got := curve.HalfWidth()
	if math.Abs(got-60) > 0.01 || curve.Peak() != 0 {
		t.Errorf("the half-width is %g and the peak at %g, want 60 and 0", got, curve.Peak())
	}
}

func ExampleNewPlaidTest() {
	rightwards := Velocity{Direction: 0, Speed: 0.5}
	for _, cell := range []Cell{V1{rightwards}, MT{rightwards, true}} {
		test := NewPlaidTest(cell, Grating{rightwards, 0.5}, 60)
		fmt.Printf("%T prefers plaids at ±%g°\n", cell, test.Plaid.Peak())
	}
	// Output:
	// motion.V1 prefers plaids at ±60°
	// motion.MT prefers plaids at ±0°
}
