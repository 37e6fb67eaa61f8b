// Package wording writes numbers for the lessons' answers.
package wording

import (
	"fmt"
	"math"
)

// TwoDecimals writes a number that may be on either side of zero, and never as −0.00.
func TwoDecimals(v float64) string { return decimals(v, 2) }

// ThreeDecimals is TwoDecimals with one more.
func ThreeDecimals(v float64) string { return decimals(v, 3) }

func decimals(v float64, places int) string {
	rounded := math.Round(math.Pow10(places)*v) / math.Pow10(places)
	return fmt.Sprintf("%.*f", places, rounded+0) // Adding zero turns −0 into 0.
}

// Percent writes a share as a whole percentage.
func Percent(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }
