package main

import (
	"fmt"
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
	for _, param := range l.parameters() {
		flat = append(flat, param.flatten()...)
	}
	return flat
}

func (p parameter) flatten() []flatParameter {
	name := p.name
	switch p.goType {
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
	call := l.callWith("Import", arguments)
	source := fmt.Sprintf("\n//go:wasmimport loops %s\n//go:noescape\n", l.name)
	source += fmt.Sprintf("func %sImport%s\n", l.name, imported.signature())
	return source + fmt.Sprintf("\nfunc %s%s%s {\n%s\n}\n", l.name, variant, l.signature(), call)
}
