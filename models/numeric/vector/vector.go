package vector

import "peel/models/numeric/kernel"

var Tanh = kernel.Tanh
var Exp = kernel.Exp
var Log = kernel.Log
var Sqrt = kernel.Sqrt
var Abs = kernel.Abs
var Add = kernel.Add
var Sub = kernel.Sub
var MulElem = kernel.MulElem
var Div = kernel.Div
var MulAdd = kernel.MulAdd
var Max = kernel.Max
var Affine = kernel.Affine
var AddScaled = kernel.AddScaled
var Clamp = kernel.Clamp
var SoftThreshold = kernel.SoftThreshold
var Scale = kernel.Scale
var Sum = kernel.Sum
var Dot = kernel.Dot
var MaxAbs = kernel.MaxAbs
var Variant = kernel.Variant
