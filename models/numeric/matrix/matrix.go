package matrix

import "peel/models/numeric/kernel"

type Matrix = kernel.Matrix

var New = kernel.NewMatrix
var View = kernel.AsMatrix
var Identity = kernel.Identity
var FromDense = kernel.FromDense

type Operand = kernel.Operand

var Product = kernel.Product
var Mul = kernel.Mul
var Gemm = kernel.Gemm
