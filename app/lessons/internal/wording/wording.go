// Package wording writes numbers for the lessons' answers.
package wording

import (
	"fmt"
	"math"
)

// TwoDecimals writes a number that may be on either side of zero, and never as −0.00.
func TwoDecimals(v float64) string {
	rounded := math.Round(100*v) / 100
	return fmt.Sprintf("%.2f", rounded+0) // Adding zero turns −0 into 0.
}

// Percent writes a share as a whole percentage.
func Percent(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }
