package fourier_test

import (
	"fmt"

	"peel/models/numeric/fourier"
	"peel/models/numeric/matrix"
)

func ExampleRealFFT() {
	stripes := matrix.View(2, 4, []float32{1, 0, -1, 0, 1, 0, -1, 0})
	half := fourier.RealFFT(stripes)
	fmt.Println(half.Re.Row(0))
	// Output: [0 4 0]
}
