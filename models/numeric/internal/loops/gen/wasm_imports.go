package main

import (
	"fmt"
	"slices"
	"strings"
)

// flatParameter is a parameter of a WebAssembly function. A slice becomes two: its address and its length.
type flatParameter struct {
	name      string
	valueType byte
	goType    string
	// argument is the Go expression for it.
	argument string
}

func lengthOf(slice string) string { return slice + "Len" }

func (l loop) flatParameters() (flat []flatParameter) {
	kind := ""
	for _, param := range slices.Backward(strings.Split(l.params, ", ")) {
		name, ownKind, hasKind := strings.Cut(param, " ")
		if hasKind {
			kind = ownKind
		}
		flat = append(flatten(name, kind), flat...)
	}
	return flat
}

func flatten(name, kind string) []flatParameter {
	switch kind {
	case "float32":
		return []flatParameter{{name, f32, "float32", name}}
	case "int":
		return []flatParameter{{name, i32, "int32", "int32(" + name + ")"}}
	}
	return []flatParameter{
		{name, i32, "*float32", "unsafe.SliceData(" + name + ")"},
		{lengthOf(name), i32, "int32", "int32(len(" + name + "))"},
	}
}

// wasmImport declares the imported loop, and a function that hands it slices.
func wasmImport(l loop, variant string) string {
	var params, arguments []string
	for _, p := range l.flatParameters() {
		params = append(params, p.name+" "+p.goType)
		arguments = append(arguments, p.argument)
	}
	imported := l
	imported.params = strings.Join(params, ", ")
	call := l.name + "Import(" + strings.Join(arguments, ", ") + ")"
	if l.sums {
		call = "return " + call
	}
	source := fmt.Sprintf("\n//go:wasmimport loops %s\n//go:noescape\n", l.name)
	source += fmt.Sprintf("func %sImport%s\n", l.name, imported.signature())
	return source + fmt.Sprintf("\nfunc %s%s%s {\n%s\n}\n", l.name, variant, l.signature(), call)
}
