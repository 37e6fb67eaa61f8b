package retinamosaic

import (
	"testing"

	"peel/app/lessons/internal/trial"
)

func TestMatchesNumPyForFiveSeeds(t *testing.T) {
	tolerances := trial.Tolerances{
		"bits_optimum":         {Absolute: 4.5},
		"explained_closest":    {Absolute: 0.075},
		"explained_gaussian":   {Absolute: 0.025},
		"efficiency":           {Absolute: 0.045},
		"efficiency_gaussian":  {Absolute: 0.06},
		"redundancy_synthetic": {Absolute: 0.05},
		"redundancy_closest":   {Absolute: 0.05},
		"wired_radius":         {Absolute: 0.05},
		"wired_surround_cells": {Absolute: 10},
		"modes_used":           {Absolute: 6},
	}
	trial.EachReference(t, tolerances, func(t *testing.T, ref trial.Reference) {
		for seed := range uint64(5) {
			r := trial.Request(t, Lesson, ref.Words(Lesson)...)
			r.Seed += seed
			result := trial.ResultOf(t, r)
			ref.Check(t, result, tolerances)
			trial.Between(t, result, "explained_random", 0, 0.01)
			trial.Near(t, result, "bits_closest", result.Values["bits_optimum"], 0.005)
			trial.Near(t, result, "bits_wired", result.Values["bits_optimum"], 0.005)
			trial.Near(t, result, "bits_random", result.Values["bits_optimum"], 0.005)
		}
	})
}
