package wire

import (
	"fmt"
	"image"
	"maps"
	"reflect"
	"slices"
	"strings"

	"peel/app/workspace"
)

// Declarations returns the view and the intents as the page gets and sends them, in TypeScript.
func Declarations() string {
	d := declarations{}
	d.typeOf(reflect.TypeFor[workspace.View]())
	intents := "export interface Intents {\n"
	kinds := workspace.Intents()
	for _, name := range slices.Sorted(maps.Keys(kinds)) {
		intents += fmt.Sprintf("  %s: Partial<%s>;\n", name, d.typeOf(kinds[name]))
	}
	text := "// Generated from app/workspace. Do not edit.\n" +
		"export interface Envelope { Intent: keyof Intents; With?: object }\n" + intents + "}\n"
	for _, name := range slices.Sorted(maps.Keys(d)) {
		text += fmt.Sprintf("export interface %s {%s}\n", name, d[name])
	}
	return text
}

// declarations holds the members of each struct, by its name.
type declarations map[string]string

func (d declarations) typeOf(kind reflect.Type) string {
	switch kind {
	case reflect.TypeFor[*image.RGBA]():
		return "ImageData | null"
	case reflect.TypeFor[workspace.Envelope]():
		return "Envelope | null"
	case reflect.TypeFor[[]byte]():
		return "string | null"
	}
	switch kind.Kind() {
	case reflect.Bool:
		return "boolean"
	case reflect.String:
		return "string"
	case reflect.Pointer:
		return d.typeOf(kind.Elem()) + " | null"
	case reflect.Slice, reflect.Array:
		return "Array<" + d.typeOf(kind.Elem()) + ">"
	case reflect.Map:
		return "Record<string, " + d.typeOf(kind.Elem()) + ">"
	case reflect.Struct:
		d.declare(kind)
		return kind.Name()
	}
	return "number"
}

func (d declarations) declare(kind reflect.Type) {
	if _, known := d[kind.Name()]; known {
		return
	}
	d[kind.Name()] = "" // A menu holds menus.
	var members []string
	for _, field := range reflect.VisibleFields(kind) {
		if !field.Anonymous {
			members = append(members, jsonName(field)+": "+d.typeOf(field.Type))
		}
	}
	d[kind.Name()] = strings.Join(members, "; ")
}
