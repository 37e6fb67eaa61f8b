package mt

import (
	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/circuits/motion"
)

type testedCell struct {
	motion.Cell
	motion.PlaidTest
	id   string
	name string
	ink  figure.Ink
}

type cells struct {
	// grating moves at 0°.
	grating   motion.Grating
	halfAngle float64
	v1        testedCell
	mt        testedCell
}

func compute(j *lesson.Job) (*cells, error) {
	s := &cells{
		grating:   motion.Grating{Velocity: motion.Velocity{Speed: speed.Of(j)}, Contrast: contrast.Of(j)},
		halfAngle: halfAngle.Of(j),
	}
	tested := func(id, name string, ink figure.Ink, cell motion.Cell) testedCell {
		return testedCell{cell, motion.NewPlaidTest(cell, s.grating, s.halfAngle), id, name, ink}
	}
	preferred := motion.Velocity{Speed: preferredSpeed.Of(j)}
	s.v1 = tested("v1", "V1 cell", figure.Blue, motion.V1{Preferred: preferred})
	s.mt = tested("mt", "MT cell", figure.Orange, motion.MT{Preferred: preferred, Inhibited: inhibition.Of(j)})
	return s, nil
}
