package mt

import (
	"peel/app/lesson"
	"peel/models/circuits/motion"
)

var outputs = []lesson.Output{
	{
		Name:  "v1_grating_peak",
		Label: "V1 cell's best direction for a grating",
		Unit:  "degrees",
	},
	{
		Name:  "v1_plaid_peak",
		Label: "V1 cell's best direction for a plaid",
		Unit:  "degrees",
	},
	{
		Name:  "v1_grating_halfwidth",
		Label: "V1 cell's half-width for a grating",
		Unit:  "degrees",
	},
	{
		Name:  "v1_plaid_halfwidth",
		Label: "V1 cell's half-width for a plaid",
		Unit:  "degrees",
	},
	{
		Name:  "v1_pattern_correlation",
		Label: "V1 cell's partial correlation with the pattern",
	},
	{
		Name:  "v1_component_correlation",
		Label: "V1 cell's partial correlation with the components",
	},
	{
		Name:  "v1_plaid_ahead",
		Label: "V1 cell's response to a plaid that moves its way",
		Scale: lesson.Fraction,
	},
	{
		Name:  "mt_grating_peak",
		Label: "MT cell's best direction for a grating",
		Unit:  "degrees",
	},
	{
		Name:  "mt_plaid_peak",
		Label: "MT cell's best direction for a plaid",
		Unit:  "degrees",
	},
	{
		Name:  "mt_grating_halfwidth",
		Label: "MT cell's half-width for a grating",
		Unit:  "degrees",
	},
	{
		Name:  "mt_plaid_halfwidth",
		Label: "MT cell's half-width for a plaid",
		Unit:  "degrees",
	},
	{
		Name:  "mt_pattern_correlation",
		Label: "MT cell's partial correlation with the pattern",
	},
	{
		Name:  "mt_component_correlation",
		Label: "MT cell's partial correlation with the components",
	},
	{
		Name:  "mt_plaid_ahead",
		Label: "MT cell's response to a plaid that moves its way",
		Scale: lesson.Fraction,
	},
}

func measure(_ *lesson.Job, s *cells) (lesson.Findings, error) {
	values := map[string]float64{}
	for name, test := range map[string]motion.PlaidTest{"v1": s.v1.PlaidTest, "mt": s.mt.PlaidTest} {
		values[name+"_grating_peak"] = test.Grating.Peak()
		values[name+"_plaid_peak"] = test.Plaid.Peak()
		values[name+"_grating_halfwidth"] = test.Grating.HalfWidth()
		values[name+"_plaid_halfwidth"] = test.Plaid.HalfWidth()
		values[name+"_pattern_correlation"] = test.Pattern
		values[name+"_component_correlation"] = test.Component
		values[name+"_plaid_ahead"] = test.Plaid.Relative().Ahead()
	}
	return lesson.Findings{Values: values}, nil
}
