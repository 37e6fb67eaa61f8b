package lesson

import "reflect"

// footprint estimates the bytes that a value keeps alive. It does not look
// inside maps or functions.
func footprint(v reflect.Value, seen map[uintptr]bool) (bytes int) {
	switch v.Kind() {
	case reflect.Pointer, reflect.Slice:
		if v.IsNil() || seen[v.Pointer()] {
			return 0
		}
		seen[v.Pointer()] = true
		if v.Kind() == reflect.Pointer {
			return int(v.Type().Elem().Size()) + footprint(v.Elem(), seen)
		}
		bytes = v.Cap() * int(v.Type().Elem().Size())
		fallthrough
	case reflect.Array:
		if v.Type().Elem().Kind() <= reflect.Complex128 {
			return bytes // Numbers point to nothing.
		}
		for i := range v.Len() {
			bytes += footprint(v.Index(i), seen)
		}
	case reflect.Interface:
		return footprint(v.Elem(), seen)
	case reflect.Struct:
		for i := range v.NumField() {
			bytes += footprint(v.Field(i), seen)
		}
	}
	return bytes
}
