// Package wire carries the workspace's views to a web page: as JSON, only the parts
// that have changed, and with each picture's pixels beside it, once.
package wire

import (
	"cmp"
	"encoding/json"
	"fmt"
	"image"
	"maps"
	"reflect"
	"strings"

	"peel/app/workspace"
)

// Part is one field of the view. In its JSON, a picture is {"Picture": ID}, and a nil slice is empty.
type Part struct {
	Name string
	JSON string
	// Pictures are those that the part did not hold last time, by their IDs.
	Pictures map[int]*image.RGBA
}

// picture tells pictures apart. Only a surface draws in the same memory again, and it has a revision.
type picture struct {
	image    *image.RGBA
	revision int
}

// Encoder remembers what one page has been sent. The zero Encoder has sent nothing.
type Encoder struct {
	last *workspace.View
	// held has the IDs of each part's pictures.
	held   map[string]map[picture]int
	lastID int
}

// Changes returns the parts in which a view differs from the last one. Effects are news each time.
func (e *Encoder) Changes(view workspace.View) (parts []Part, err error) {
	if e.last == nil {
		e.held = map[string]map[picture]int{}
	}
	for field, value := range reflect.ValueOf(view).Fields() {
		if e.last != nil && e.same(field, value) {
			continue
		}
		w := walk{Encoder: e, before: e.held[field.Name], now: map[picture]int{}, fresh: map[int]*image.RGBA{}}
		text, err := json.Marshal(w.plain(value, 0))
		if err != nil {
			return nil, fmt.Errorf("the view's %s cannot be sent: %w", field.Name, err)
		}
		e.held[field.Name] = w.now
		parts = append(parts, Part{Name: field.Name, JSON: string(text), Pictures: w.fresh})
	}
	e.last = &view
	return parts, nil
}

func (e *Encoder) same(field reflect.StructField, value reflect.Value) bool {
	if field.Type == reflect.TypeFor[workspace.Effects]() {
		return value.IsZero()
	}
	return reflect.DeepEqual(value.Interface(), reflect.ValueOf(*e.last).FieldByIndex(field.Index).Interface())
}

// walk turns one part into maps and slices.
type walk struct {
	*Encoder
	before map[picture]int
	now    map[picture]int
	fresh  map[int]*image.RGBA
}

func (w walk) plain(value reflect.Value, revision int) any {
	switch v := value.Interface().(type) {
	case *image.RGBA:
		return w.reference(picture{image: v, revision: revision})
	case workspace.Envelope, []byte:
		return v
	case workspace.SurfaceView:
		revision = v.Revision
	}
	switch value.Kind() {
	case reflect.Pointer:
		if value.IsNil() {
			return nil
		}
		return w.plain(value.Elem(), revision)
	case reflect.Slice:
		items := make([]any, value.Len())
		for i := range items {
			items[i] = w.plain(value.Index(i), revision)
		}
		return items
	case reflect.Struct:
		return w.object(value, revision)
	}
	return value.Interface()
}

func (w walk) object(value reflect.Value, revision int) map[string]any {
	object := map[string]any{}
	for field, member := range value.Fields() {
		plain := w.plain(member, revision)
		if field.Anonymous {
			maps.Copy(object, plain.(map[string]any))
		} else {
			object[jsonName(field)] = plain
		}
	}
	return object
}

func jsonName(field reflect.StructField) string {
	name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
	return cmp.Or(name, field.Name)
}

func (w walk) reference(p picture) any {
	if p.image == nil {
		return nil
	}
	id := cmp.Or(w.now[p], w.before[p])
	if id == 0 {
		w.lastID++
		id = w.lastID
		w.fresh[id] = p.image
	}
	w.now[p] = id
	return struct{ Picture int }{id}
}
