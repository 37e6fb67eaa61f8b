package loops

import "math"

// These are the innermost loops in plain Go. They define what the generated
// ones do, and run where there are none.

func tanhGo(dst, x []float32) {
	for i, v := range x {
		dst[i] = float32(math.Tanh(float64(v)))
	}
}

func expGo(dst, x []float32) {
	for i, v := range x {
		dst[i] = float32(math.Exp(float64(v)))
	}
}

func lnGo(dst, x []float32) {
	for i, v := range x {
		dst[i] = float32(math.Log(float64(v)))
	}
}

func sqrtGo(dst, x []float32) {
	for i, v := range x {
		dst[i] = float32(math.Sqrt(float64(v)))
	}
}

func absGo(dst, x []float32) {
	for i, v := range x {
		dst[i] = float32(math.Abs(float64(v)))
	}
}

func addGo(dst, x, y []float32) {
	for i, v := range x {
		dst[i] = v + y[i]
	}
}

func subGo(dst, x, y []float32) {
	for i, v := range x {
		dst[i] = v - y[i]
	}
}

func mulElemGo(dst, x, y []float32) {
	for i, v := range x {
		dst[i] = v * y[i]
	}
}

func divGo(dst, x, y []float32) {
	for i, v := range x {
		dst[i] = v / y[i]
	}
}

func mulAddGo(dst, x, y []float32) {
	for i, v := range x {
		dst[i] = dst[i] + v*y[i]
	}
}

func largerGo(dst, x, y []float32) {
	for i, v := range x {
		dst[i] = max(v, y[i])
	}
}

func affineGo(dst, x []float32, scale, offset float32) {
	for i, v := range x {
		dst[i] = scale*v + offset
	}
}

func addScaledGo(dst, x []float32, scale float32) {
	for i, v := range x {
		dst[i] = dst[i] + scale*v
	}
}

func clampGo(dst, x []float32, lo, hi float32) {
	for i, v := range x {
		dst[i] = min(max(v, lo), hi)
	}
}

func shrinkGo(dst, x []float32, lo, hi float32) {
	for i, v := range x {
		dst[i] = v - min(max(v, lo), hi)
	}
}

// peaksGo leaves in dst the largest magnitude that each lane of x meets.
func peaksGo(dst, x []float32) {
	var peak float32
	for _, v := range x {
		peak = max(peak, v, -v)
	}
	dst[0] = peak
}

func sumGo(x []float32) (total float64) {
	for _, v := range x {
		total += float64(v)
	}
	return total
}

func dotGo(x, y []float32) (total float64) {
	for i, v := range x {
		total += float64(v) * float64(y[i])
	}
	return total
}

// panelProductGo sets c to alpha·a·b, plus beta·c if keep is 1. Element (i, k)
// of a is at i·aStride + k·aStep. cols is from one vector to panelVectors.
func panelProductGo(
	c, a, b []float32, rows, cols, depth, cStride, aStride, aStep, bStride, keep int, alpha, beta float32,
) {
	for i := 0; i < rows; i += 2 {
		pair := min(2, rows-i)
		second := (pair - 1) * aStride
		sums := tileGo(a[i*aStride:], b, second, cols, depth, aStep, bStride)
		for r := range pair {
			row := c[(i+r)*cStride:][:cols]
			for j, old := range row {
				row[j] = alpha * sums[r][j]
				if keep == 1 {
					row[j] += beta * old
				}
			}
		}
	}
}

// tileGo multiplies two rows of a, the second at a[second], by up to four
// columns of b. Its eight sums fit the registers of any processor.
func tileGo(a, b []float32, second, cols, depth, aStep, bStride int) (sums [2][4]float32) {
	if cols < 4 {
		for k := range depth {
			for j, v := range b[k*bStride:][:cols] {
				sums[0][j] += a[k*aStep] * v
				sums[1][j] += a[k*aStep+second] * v
			}
		}
		return sums
	}
	var s0, s1, s2, s3, t0, t1, t2, t3 float32
	i, j := 0, 0
	for range depth {
		u, v := a[i], a[i+second]
		row := b[j : j+4 : j+4]
		i += aStep
		j += bStride
		s0, t0 = s0+u*row[0], t0+v*row[0]
		s1, t1 = s1+u*row[1], t1+v*row[1]
		s2, t2 = s2+u*row[2], t2+v*row[2]
		s3, t3 = s3+u*row[3], t3+v*row[3]
	}
	return [2][4]float32{{s0, s1, s2, s3}, {t0, t1, t2, t3}}
}

// copyRowsGo copies a block, times scale. srcStride may be negative.
func copyRowsGo(dst, src []float32, rows, cols, dstStride, srcStart, srcStride int, scale float32) {
	for i := range rows {
		row := src[srcStart+i*srcStride:][:cols]
		affineGo(dst[i*dstStride:], row, scale, 0)
	}
}

// transposeSquaresGo transposes a block of src. The generated versions take
// only as many rows and columns as fill whole vectors.
func transposeSquaresGo(dst, src []float32, rows, cols, dstStride, srcStride int) {
	for i := range rows {
		for j, v := range src[i*srcStride:][:cols] {
			dst[j*dstStride+i] = v
		}
	}
}

// rotateRunsGo multiplies each of groups runs by its own complex factor.
func rotateRunsGo(dstRe, dstIm, srcRe, srcIm, factors []float32, groups, run int) {
	for j := range groups {
		cos, sin := factors[2*j], factors[2*j+1]
		for i := j * run; i < (j+1)*run; i++ {
			re, im := srcRe[i], srcIm[i]
			dstRe[i] = re*cos - im*sin
			dstIm[i] = re*sin + im*cos
		}
	}
}

// passGo is one pass of Stockham's transform. For each group j it transforms
// runs j, j+groups, j+2·groups, … of src to runs radix·j, radix·j+1, … of dst,
// and multiplies all but the first of them by the next factors.
func passGo(dstRe, dstIm, srcRe, srcIm, factors []float32, groups, run, radix int) {
	const largestRadix = 5
	roots := make([]float32, 0, 2*largestRadix)
	roots = AppendRoots(roots, radix, radix, func(i int) int { return i })
	for j := range groups {
		for k := range radix {
			to := (radix*j + k) * run
			re := dstRe[to:][:run]
			im := dstIm[to:][:run]
			copy(re, srcRe[j*run:])
			copy(im, srcIm[j*run:])
			for q := 1; q < radix; q++ {
				power := q * k % radix
				cos, sin := roots[2*power], roots[2*power+1]
				from := (j + q*groups) * run
				for i := range re {
					re[i] += srcRe[from+i]*cos - srcIm[from+i]*sin
					im[i] += srcRe[from+i]*sin + srcIm[from+i]*cos
				}
			}
			if k > 0 {
				factor := (radix-1)*j + k - 1
				rotateRunsGo(re, im, re, im, factors[2*factor:], 1, run)
			}
		}
	}
}

// AppendRoots appends exp(−2πi·power(j)/n) for j from 0 to count−1, as the
// pairs that Pass and RotateRuns take.
func AppendRoots(pairs []float32, count, n int, power func(j int) int) []float32 {
	for j := range count {
		angle := -2 * math.Pi * float64(power(j)%n) / float64(n)
		sin, cos := math.Sincos(angle)
		pairs = append(pairs, float32(cos), float32(sin))
	}
	return pairs
}
