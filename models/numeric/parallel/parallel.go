package parallel

import "peel/models/numeric/kernel"

var Ranges = kernel.Parallel
var Each = kernel.Each
