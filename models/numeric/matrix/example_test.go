package matrix_test

import (
	"fmt"

	"peel/models/numeric/matrix"
)

func ExampleProduct() {
	samples := matrix.View(3, 2, []float32{1, 2, 3, 4, 5, 6})
	scatter := matrix.Product(samples.T(), samples)
	fmt.Println(scatter.Data)
	// Output: [35 44 44 56]
}
