package kernel

import (
	"log"
	"os"
	"runtime"
	"slices"

	"golang.org/x/sys/cpu"
)

//go:generate go run -C gen .

// variant is one version of the innermost loops.
type variant int

const (
	portable variant = iota
	neon
	avx2
	avx512
)

// mostLanes is the widest vector of any variant.
const mostLanes = 16

var variants = [...]struct {
	name         string
	lanes        int // floats in a vector
	panelVectors int // the most vectors across one panelProduct
}{portable: {"go", 1, 4}, neon: {"neon", 4, 4}, avx2: {"avx2", 8, 2}, avx512: {"avx512", 16, 4}}

func (v variant) String() string { return variants[v].name }

var active = choose(os.Getenv("PEEL_KERNEL"))

// Variant names the instructions in use: avx512, avx2, neon or go. It is the
// fastest that the processor has, unless PEEL_KERNEL names another.
func Variant() string { return active.String() }

// supported lists the variants that run here, the fastest last.
func supported() []variant {
	list := []variant{portable}
	if runtime.GOARCH == "arm64" {
		list = append(list, neon)
	}
	if runtime.GOARCH == "amd64" && cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		list = append(list, avx2)
		if cpu.X86.HasAVX512F && cpu.X86.HasAVX512DQ {
			list = append(list, avx512)
		}
	}
	return list
}

func choose(name string) variant {
	list := supported()
	i := slices.IndexFunc(list, func(v variant) bool { return v.String() == name })
	if i >= 0 {
		return list[i]
	}
	if name != "" {
		log.Printf("ignoring PEEL_KERNEL=%s: this processor runs %v", name, list)
	}
	return list[len(list)-1]
}
