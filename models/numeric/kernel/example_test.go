package kernel_test

import (
	"fmt"

	"peel/models/numeric/kernel"
)

func ExampleProduct() {
	samples := kernel.AsMatrix(3, 2, []float32{1, 2, 3, 4, 5, 6})
	fmt.Println(kernel.Product(samples.T(), samples).Data)
	// Output: [35 44 44 56]
}

func ExampleRealFFT() {
	stripes := kernel.AsMatrix(2, 4, []float32{1, 0, -1, 0, 1, 0, -1, 0})
	fmt.Println(kernel.RealFFT(stripes).Re.Row(0))
	// Output: [0 4 0]
}
