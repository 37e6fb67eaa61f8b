package fourier

import "peel/models/numeric/kernel"

type Complex = kernel.Complex

var NewComplex = kernel.NewComplex
var FFT = kernel.FFT
var InverseFFT = kernel.InverseFFT
var RealFFT = kernel.RealFFT
var InverseRealFFT = kernel.InverseRealFFT
var Frequency = kernel.Frequency
var SmoothSize = kernel.SmoothSize
