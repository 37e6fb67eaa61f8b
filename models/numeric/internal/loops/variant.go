// Package loops holds the innermost float32 loops of matrix, vector and fourier.
// Each is generated for AVX-512, AVX2, NEON and WebAssembly, and has a twin in plain
// Go that says what it does. The generated ones check no bounds: their callers must.
package loops

import (
	"log"
	"os"
	"slices"

	"golang.org/x/sys/cpu"
)

//go:generate go run -C gen .

// Variant is one version of the loops.
type Variant int

const (
	portable Variant = iota
	simd128
	neon
	avx2
	avx512
)

// MostLanes is the widest vector of any variant.
const MostLanes = 16

var variants = [...]struct {
	name         string
	lanes        int // floats in a vector
	panelVectors int // the most vectors across one PanelProduct
}{
	portable: {"go", 1, 4},
	simd128:  {"simd128", 4, 2},
	neon:     {"neon", 4, 4},
	avx2:     {"avx2", 8, 2},
	avx512:   {"avx512", 16, 4},
}

func (v Variant) String() string { return variants[v].name }

var active = choose(os.Getenv("PEEL_KERNEL"))

// Active is the fastest variant that the processor has, unless PEEL_KERNEL names another.
func Active() Variant { return active }

// Use switches to a supported variant, for a test. No loop may be running.
func Use(v Variant) { active = v }

// Lanes is the number of floats in a vector.
func Lanes() int { return variants[active].lanes }

// PanelWidth is the most columns that PanelProduct takes.
func PanelWidth() int { return Lanes() * variants[active].panelVectors }

// Supported lists the variants that run here, the fastest last.
func Supported() []Variant {
	list := []Variant{portable}
	for _, v := range slices.Backward(built) {
		if v.runsHere() {
			list = append(list, v)
		}
	}
	return list
}

func (v Variant) runsHere() bool {
	switch v {
	case avx2:
		return cpu.X86.HasAVX2 && cpu.X86.HasFMA
	case avx512:
		return avx2.runsHere() && cpu.X86.HasAVX512F && cpu.X86.HasAVX512DQ
	}
	return true
}

func choose(name string) Variant {
	list := Supported()
	i := slices.IndexFunc(list, func(v Variant) bool { return v.String() == name })
	if i >= 0 {
		return list[i]
	}
	if name != "" {
		log.Printf("ignoring PEEL_KERNEL=%s: this processor runs %v", name, list)
	}
	return list[len(list)-1]
}
